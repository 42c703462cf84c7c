#include "engine/analysis/trial.h"

#include "engine/analysis/match.h"
#include "engine/house/effects.h"

namespace hiki {
namespace {

/// Many quick games tell more than a few good ones. The positions only keep its tables small.
constexpr Contestant QuickPlayer{
    .thinking = {.level = 4, .budget = {.positions = 2000, .turnsAhead = 1}}};

Job<SimulatedGame> gameUnder(const SharedRules& rules, int seed) {
    const Setup start{rules, startPosition(*rules)};
    co_return co_await simulateGame(start, {{QuickPlayer, QuickPlayer}}, seed);
}

int usesIn(const Game& game, const Rules& without) {
    int uses = 0;
    for (std::size_t index = 0; index < game.events().size(); ++index) {
        const Position& before = game.positionAfter(index);
        const Action played = std::get<PlayedAction>(game.events()[index]).action;
        const auto cameIntoPlay = [&](const Effect& effect) {
            if (effect.kind == Effect::Kind::Banned)
                return !before.inVolley();
            return effect.kind == Effect::Kind::Choice ? effect.strike == played
                                                       : effect.strike.bare() == played.bare();
        };
        uses += std::ranges::any_of(effectsIn(game.rules(), without, before), cameIntoPlay) ? 1 : 0;
    }
    return uses;
}

} // namespace

Job<> Trial::play(int morePairs) {
    for (; morePairs > 0; --morePairs) {
        const SimulatedGame changed = co_await gameUnder(with, pairs());
        const SimulatedGame usual = co_await gameUnder(without, pairs());
        whiteScore.add(changed.scoreOf(Color::White));
        usualWhiteScore.add(usual.scoreOf(Color::White));
        whiteGain.add(changed.scoreOf(Color::White) - usual.scoreOf(Color::White));
        turnsGained.add(changed.turns - usual.turns);
        uses.add(usesIn(changed.game, *without));
        undecided.add(changed.ending == Ending::KingFell ? 0 : 1);
        turns.add(changed.turns);
    }
}

} // namespace hiki
