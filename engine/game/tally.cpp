#include "engine/game/tally.h"

namespace hiki {

StrikeTally tallyOf(const Game& game, Color side, std::size_t eventCount) {
    StrikeTally tally;
    for (std::size_t index = 0; index < eventCount; ++index) {
        const auto strike = game.strikeAt(index);
        if (!strike || strike->facts.side != side)
            continue;
        ++tally.strikes;
        tally.expectedHits += needOf(game.rules(), strike->facts).chance();
        if (strike->roll.hit()) {
            ++tally.hits;
            tally.victims.push_back(strike->facts.victim);
        }
    }
    std::ranges::sort(tally.victims);
    return tally;
}

} // namespace hiki
