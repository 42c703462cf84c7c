#pragma once

// The computer player. It shares nothing between calls, and never sees the dice that are to come.

#include "engine/analysis/budget.h"
#include "engine/game/game.h"
#include "engine/support/job.h"

namespace hiki {

struct Network;

inline constexpr int WeakestLevel = 1;
inline constexpr int StrongestLevel = 5;
/// With the frames that are drawn meanwhile, it comes to about a second.
inline constexpr std::chrono::milliseconds DefaultThinkingTime{900};

struct Thinking {
    int level = StrongestLevel;
    /// The weak levels need only a sliver of it. Even one of no positions gives a legal action.
    Budget budget{.time = DefaultThinkingTime};
    /// Decides the errors of the weak levels, and the choice between actions that are as good.
    std::uint64_t seed = 0;
    /// Weights other than the fitted ones, for the tool that fits them.
    const Network* network = nullptr;
};

struct Decision {
    Action action = Action::end();
    /// The expected score of the side to play, from 0 to 1; a draw is a half.
    double score = 0.5;
    /// Whether it may claim a draw by quiet turns, and would sooner do so than play the action.
    bool claimsDraw = false;
};

/// The best action on the position's own merits. Throws InputError if a king has fallen.
Job<Decision> decide(const Rules& rules, const Position& position, Thinking thinking = {});

/// The same in a real game, where it presses for a win and does not shuffle unless it is behind. At
/// full strength the action and the score also allow for the errors that the opponent has made. If
/// the game has an open hit, the action is the option to give to Game::choose().
Job<Decision> decide(const Game& game, Thinking thinking = {});

} // namespace hiki
