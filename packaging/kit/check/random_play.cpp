#include "packaging/kit/check/random_play.h"

#include "engine/rules/actions.h"

namespace hiki {

PlayedAction randomAction(const Rules& rules, const Position& position, std::mt19937& random) {
    const ActionList all(rules, position);
    const ActionList strikes(rules, position, ActionList::Scope::Strikes);
    const ActionList& pool = !strikes.empty() && random() % 2 == 0 ? strikes : all;
    const Action action = pool[random() % pool.size()];
    if (!action.isStrike())
        return {action, {}, false};
    const Need need = StrikeAssessor(rules, position).needOf(action);
    std::vector<int> faces(need.dice);
    std::ranges::generate(faces, [&] { return static_cast<int>(random() % DieFaces) + 1; });
    const Roll roll = Roll::of(need, faces);
    return roll.hit() ? PlayedAction{action, roll, false}
                      : rolledStrike(rules, position, action, roll);
}

Game randomGame(const SharedRules& rules, std::mt19937& random) {
    constexpr std::size_t MostActions = 300;
    Game game(rules);
    while (game.events().size() < MostActions && !ActionList(*rules, game.position()).empty())
        game.add(randomAction(*rules, game.position(), random));
    return game;
}

} // namespace hiki
