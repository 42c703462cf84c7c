#include "tests/benchmarks/analysis/self_play.h"

#include "engine/analysis/match.h"
#include "engine/analysis/search.h"
#include "tests/benchmarks/analysis/luck.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_house_rule.h"

#include <cmath>

namespace hiki {
namespace {

/// Where a king is all but sure to fall, the network has nothing to say.
constexpr float LeastRange = 0.05F;

/// Three games in five are on a plain board, long or short, as most real games are.
SharedRules drawRules(SeededChance& chance) {
    static const std::vector<SharedRules> combinations = test::allCombinations();
    const std::size_t lot = chance.below(20);
    if (lot < 12)
        return test::catalog().parseRules(lot < 7 ? "" : "tavern");
    if (lot < 17)
        return combinations[chance.below(combinations.size())];
    std::mt19937 random(chance.next());
    return test::randomRules(random);
}

Position afterRandomAction(const Rules& rules, const Position& position, SeededChance& chance) {
    const ActionList actions(rules, position);
    const Action action = actions[chance.below(actions.size())];
    const Position next =
        applied(rules, position, action, chance.below(2) == 0 ? Outcome::Hit : Outcome::Miss);
    return next.isOver() ? position : next;
}

/// A few random moves vary the games.
Setup drawStart(SeededChance& chance) {
    const SharedRules rules = drawRules(chance);
    Position position = startPosition(*rules);
    for (std::size_t left = chance.below(8); left > 0; --left)
        position = afterRandomAction(*rules, position, chance);
    return {rules, position};
}

} // namespace

/// Temporal-difference learning, backwards from the end. Taking the luck out of the hindsight makes
/// it far less noisy.
std::vector<Example> examplesFromSelfPlay(const Network& network, double hindsight,
                                          std::uint64_t seed) {
    SeededChance chance(seed);
    const Thinking thinking{.budget = {.positions = 1000, .turnsAhead = 1}, .network = &network};
    const Contestant player{.thinking = thinking};
    const Setup start = drawStart(chance);
    const SimulatedGame played = simulateGame(start, {player, player}, chance.next()).finish();
    const Game& game = played.game;
    const Rules& rules = game.rules();
    const Surveyor surveyor(rules);
    const Evaluator evaluator(rules, network);

    std::vector<Example> examples;
    const auto add = [&](const Position& position, double score) {
        if (const Outlook outlook = outlookOf(rules, surveyor, position);
            outlook.range >= LeastRange)
            examples.emplace_back(outlook, position, score);
    };
    double later = played.scoreOf(game.position().side);
    for (std::size_t index = game.events().size(); index-- > 0;) {
        const Position& position = game.positionAfter(index);
        if (position.side != game.positionAfter(index + 1).side)
            later = 0.5 + (0.5 - later) * TurnDiscount;
        later -= luckOf(evaluator, game, index);
        later = std::lerp(played.expectations[index], later, hindsight);
        add(position, later);
        // The search must also judge the bad actions that good play never shows.
        if (chance.below(2) == 0) {
            const Position aside = afterRandomAction(rules, position, chance);
            add(aside, decide(rules, aside, thinking).finish().score);
        }
    }
    return examples;
}

} // namespace hiki
