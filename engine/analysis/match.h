#pragma once

// Seeded games between computer players, and what they add up to.

#include "engine/analysis/computer.h"
#include "engine/support/mean.h"

#include <functional>

namespace hiki {

inline constexpr int DefaultTurnCap = 300;

struct Contestant {
    enum class Kind : std::uint8_t { Computer, Brawler, LookAhead };

    Kind kind = Kind::Computer;
    /// For the computer only. Its seed comes from the game's.
    Thinking thinking;
};

enum class Ending : std::uint8_t { KingFell, DrawClaimed, TurnCap };

struct SimulatedGame {
    Game game;
    Ending ending = Ending::KingFell;
    int turns = 0;
    /// For each event, what the computer expected its side to score; a half for a baseline.
    std::vector<double> expectations;

    double scoreOf(Color side) const;
};

/// The dice follow from the seed, apart from all that the players decide. A step is an action.
Job<SimulatedGame> simulateGame(const Setup& start, ByColor<Contestant> players, std::uint64_t seed,
                                int turnCap = DefaultTurnCap);

/// The first player has White in the first game, and colours alternate.
struct Match {
    Setup start;
    Contestant first, second;
    int games = 100;
    std::uint64_t seed = 1;
    int turnCap = DefaultTurnCap;
};

struct MatchResult {
    Mean firstScore, whiteScore, turns;
    /// As shares of all games.
    Mean claimedDraws, capped;
};

/// The result does not depend on the number of threads. `progress` gets the number of games done,
/// from one thread at a time.
MatchResult playMatch(const Match& match, int threads,
                      const std::function<void(int)>& progress = {});

} // namespace hiki
