#pragma once

// Was it luck or skill? Chances, losses and luck are all in expected score, from 0 to 1.

#include "engine/game/game.h"

#include "engine/support/job.h"
#include <functional>

namespace hiki {

/// Grows whenever a review of the same game would come out differently, so that stored ones can be
/// told from fresh ones.
inline constexpr int ReviewVersion = 3;
inline constexpr std::uint64_t DefaultReviewPositions = 40'000;

/// Doubtful from a loss of 2 percentage points, bad from 4 and very bad from 8.
enum class Grade : std::uint8_t { Fine, Doubtful, Bad, VeryBad };

Grade gradeOf(double loss);
/// A smaller loss is a nuance, and not worth practising.
inline constexpr double BadLoss = 0.04;

struct EventReview {
    /// The side to play before the event.
    Color side = Color::White;
    /// White's, after the event.
    double whiteChance = 0.5;
    /// False where there was only one action, and for a correction.
    bool isDecision = false;
    /// What the side gave away against the best action; never below 0.
    double loss = 0;
    Grade grade = Grade::Fine;
    /// The best action, wherever the grade is not Fine.
    std::optional<Action> better;
    bool isRoll = false;
    /// For the side that rolled: (hit − odds) × (chance after a hit − chance after a miss).
    double luck = 0;

    /// Its side's chances: with the best action, with the one played, and after its roll.
    double chanceAtBest() const { return std::min(1.0, chanceAsPlayed() + loss); }
    double chanceAsPlayed() const {
        return std::max(0.0, std::min(chanceAfter() - luck, 1 - loss));
    }
    double chanceAfter() const { return side == Color::White ? whiteChance : 1 - whiteChance; }

    bool operator==(const EventReview&) const = default;
};

struct SideTotals {
    int decisions = 0;
    double loss = 0;
    int rolls = 0;
    double luck = 0;

    bool operator==(const SideTotals&) const = default;
};

enum class Edge : std::uint8_t { Neither, White, Black };

struct Verdict {
    Edge playedBetter = Edge::Neither;
    Edge rolledBetter = Edge::Neither;

    bool operator==(const Verdict&) const = default;
};

Verdict verdictOf(const SideTotals& white, const SideTotals& black);

struct Review {
    /// White's, before the first event.
    double startChance = 0.5;
    /// One for each event of the game.
    std::vector<EventReview> events;
    /// Indexes of the few events whose loss or luck was the greatest, in the order of the game.
    std::vector<std::size_t> turningPoints;
    ByColor<SideTotals> totals;
    Verdict verdict;

    bool operator==(const Review&) const = default;
};

struct Reviewing {
    /// The work for an event that looks like a mistake; others get less. The same game and work
    /// always give the same review.
    std::uint64_t positions = DefaultReviewPositions;
    /// Called after each event.
    std::function<void(std::size_t done, std::size_t total)> progress;
};

/// False for a game whose strikes were called with no board.
bool canReview(const Game& game);

/// Throws InputError unless canReview().
Job<Review> reviewOf(const Game& game, Reviewing reviewing = {});

/// One action by itself. `positions` is as in Reviewing.
Job<EventReview> reviewOf(const Rules& rules, const Position& position, const PlayedAction& played,
                          std::uint64_t positions = DefaultReviewPositions);

/// The whole review from its chances and events, which are thus all that need be stored.
Review summarised(double startChance, std::vector<EventReview> events);

} // namespace hiki
