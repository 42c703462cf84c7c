#pragma once

#include "engine/analysis/budget.h"
#include "engine/analysis/network.h"
#include "engine/rules/actions.h"
#include "engine/rules/apply.h"
#include "engine/support/job.h"

namespace hiki {

/// The width of a window that only asks whether a score is beaten.
inline constexpr float NullWindowWidth = 1e-6F;

/// Depth is counted in parts of a turn, since an unlikely roll uses some of it up too.
inline constexpr int TurnDepth = 16;
inline constexpr int MostTurnsAhead = 40;

/// An outcome that is half as likely is searched 3/8 of a turn less deep.
int depthCostOf(float chance);

/// Each turn draws a score this much towards a half, so that a win is better soon than late.
inline constexpr float TurnDiscount = 0.999F;

/// The scores that matter. A search that ends outside them gives only a bound.
struct Window {
    float alpha = 0;
    float beta = 1;
};

/// Expectiminimax with Star1 pruning and a transposition table. Each strike and `end` is a decision
/// of the same player. Scores are for the side to play in the position that is passed. It answers
/// one question at a time.
class Search {
public:
    Search(const Rules& rules, const Network& network, const Budget& budget, float whiteEdge = 0);

    /// Once this holds, scores are rough guesses.
    bool isExhausted() const { return m_exhausted; }
    /// Whether the budget's positions are likely to last for a search that is one turn deeper.
    bool hasRoomToDeepen() const;
    float guess(const Position& position) { return guess(position, hashOf(position)); }

    /// Over both outcomes of a strike, unless one is given.
    Job<float> scoreOf(const Position& position, Action action, int depth, Window window = {},
                       std::optional<Outcome> outcome = {});

private:
    struct Entry {
        std::uint64_t key = 0;
        float least = 0;
        float most = 1;
        Action best = Action::end();
        int depth = 0;
    };
    struct Guess {
        /// The part of the key that the place in the table does not tell.
        std::uint32_t check = 0;
        float score = -1;
    };
    struct Ranked {
        Action action;
        float promise;
    };
    struct Best {
        Action action;
        float score;
    };

    /// A position that the search has come to.
    struct Visit {
        /// Nothing while its actions are being searched.
        std::optional<float> score;
        /// Where those are in `m_ranked`.
        std::uint32_t first = 0;
        std::uint32_t last = 0;
    };

    float guess(const Position& position, std::uint64_t key);
    float scoreOfAction(const Position& position, Action action, int depth, Window window);
    float scoreAfter(const Position& position, Action action, Outcome outcome, int depth,
                     Window window);
    float scoreIn(const Position& position, int depth, Window window);
    Visit enter(const Position& position, int depth, Window window);
    float leave(const Position& position, int depth, Window window, Best best);
    float scoreOfStrike(const Position& position, Action strike, int depth, Window window);
    Best bestIn(const Position& position, Visit visit, int depth, Window window);
    void rankActions(const Position& position, Action hint, int depth);
    float& meritOf(const Position& position, Action move);
    void countPosition();

    const Rules& m_rules;
    const Evaluator m_evaluator;
    const Budget m_budget;
    std::chrono::nanoseconds m_start;
    std::uint64_t m_positions = 0;
    bool m_exhausted = false;
    std::uint64_t m_positionsBeforeStep = 0;
    /// The step is over, and the calls return with scores that mean nothing.
    bool m_paused = false;
    /// The visits on the path, each followed by those of its children that are done. The next step
    /// makes the same calls again, and this answers them, so steps never change a result.
    std::vector<Visit> m_trail;
    std::size_t m_placeOnTrail = 0;
    std::vector<Entry> m_table;
    std::vector<Guess> m_guesses;
    /// The actions of every position on the path, each position's after its parent's.
    std::vector<Ranked> m_ranked;
    /// How often a piece's move to a square has been the best.
    ByColor<ByPieceType<BySquare<float>>> m_merits;
};

} // namespace hiki
