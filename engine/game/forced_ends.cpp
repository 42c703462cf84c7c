#include "engine/game/forced_ends.h"

#include "engine/rules/actions.h"

namespace hiki {

bool onlyEndIsLegal(const Rules& rules, const Position& position) {
    const ActionList actions(rules, position);
    return actions.size() == 1 && actions[0].isEnd();
}

void playForcedEnds(Game& game) {
    const Rules& rules = game.rules();
    while (game.openHit() == nullptr && onlyEndIsLegal(rules, game.position())) {
        const Position& now = game.position();
        const bool bothAreStuck =
            !now.inVolley() && onlyEndIsLegal(rules, applied(rules, now, Action::end()));
        if (bothAreStuck)
            return;
        game.add(PlayedAction{});
    }
}

} // namespace hiki
