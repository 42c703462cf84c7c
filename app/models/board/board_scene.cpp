#include "app/models/board/board_scene.h"

#include "engine/rules/actions.h"

namespace hiki {

void BoardScene::markActions() {
    const StrikeAssessor assessor(*rules, position);
    for (const Action action : ActionList(*rules, position)) {
        if (action.isEnd() || !action.isUsualOption() ||
            selected.value_or(action.from()) != action.from())
            continue;
        if (action.isStrike()) {
            // A tap aims the ordinary strike, so a plugin's kind shows only where there is none.
            if (action.kind() && odds[action.to()] > 0)
                continue;
            addArrow(action, arrow_style::StrikeOn);
            odds[action.to()] = std::max(odds[action.to()], assessor.needOf(action).chance());
        } else if (selected) {
            moveTargets |= bitOf(action.to());
        }
    }
}

void BoardScene::markLastTurn(const Game& game, std::size_t eventCount,
                              arrow_style::Style lastMiss) {
    for (std::size_t index = startOfLastTurn(game, eventCount); index < eventCount; ++index) {
        const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
        if (played == nullptr || played->action.isEnd())
            continue;
        const auto miss = index + 1 == eventCount ? lastMiss : arrow_style::Missed;
        if (played->action.isStrike())
            addArrow(played->action, played->roll.hit() ? arrow_style::Hit : miss);
        if (played->action.isMove() || played->roll.hit())
            trail |= bitOf(played->action.from()) | bitOf(played->action.to());
    }
}

void BoardScene::addArrow(Action action, arrow_style::Style style) {
    if (!action.isEnd())
        arrows.push_back({action.from(), action.to(), style});
}

std::size_t startOfLastTurn(const Game& game, std::size_t eventCount) {
    std::size_t start = eventCount == 0 ? 0 : eventCount - 1;
    while (start > 0 && game.positionAfter(start).inVolley())
        --start;
    return start;
}

} // namespace hiki
