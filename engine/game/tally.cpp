#include "engine/game/tally.h"

namespace hiki {

StrikeTally tallyOf(const Game& game, Color side, std::size_t eventCount) {
    StrikeTally tally;
    for (std::size_t index = 0; index < eventCount; ++index) {
        const auto strike = game.strikeAt(index);
        if (!strike || strike->side != side)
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

int tokensLeft(const Game& game, Color side, int token, std::size_t eventCount) {
    const Rules& rules = game.rules();
    int left = countOf(game.start().tokens[token] & game.start().board.pieces(side));
    int holders = left;
    for (std::size_t index = 0; index < eventCount; ++index) {
        const auto strike = game.strikeAt(index);
        if (!strike)
            continue;
        if (strike->side == side) {
            left -= strike->facts.kind && rules.tokenUsedBy(*strike->facts.kind) == token ? 1 : 0;
        } else if (strike->roll.hit() &&
                   rules.tokens()[token].holders.contains(strike->facts.victim)) {
            left = std::min(left, --holders);
        }
    }
    return std::max(left, 0);
}

} // namespace hiki
