#include "engine/analysis/search.h"

#include "engine/analysis/worth.h"

#include <cmath>

namespace hiki {
namespace {

constexpr std::uint64_t PositionsPerClockCheck = 128;
constexpr std::uint64_t PositionsPerMillisecond = 3000;
constexpr std::uint64_t PositionsPerStep = 2000;
constexpr std::uint64_t FewestEntries = 1 << 8;
constexpr std::uint64_t MostEntries = 1 << 18;
constexpr std::size_t GuessesPerEntry = 4;

constexpr float HintPromise = 1e9F;
constexpr float StrikePromise = 1e3F;
constexpr std::size_t MovesAtFullDepth = 3;
constexpr std::uint64_t GrowthPerTurn = 6;

std::size_t entriesFor(const Budget& budget) {
    std::uint64_t positions = budget.positions.value_or(MostEntries * 4);
    if (budget.time)
        positions =
            std::min<std::uint64_t>(positions, budget.time->count() * PositionsPerMillisecond);
    return std::bit_ceil(std::clamp(positions / 4, FewestEntries, MostEntries));
}

float acrossTurn(float score) {
    return 0.5F + (0.5F - score) * TurnDiscount;
}

Window acrossTurn(Window window) {
    return {0.5F + (0.5F - window.beta) / TurnDiscount,
            0.5F + (0.5F - window.alpha) / TurnDiscount};
}

/// How far a turn's search is likely to move a guess.
float marginOf(float guess) {
    return 0.002F + 0.15F * guess * (1 - guess);
}

} // namespace

int depthCostOf(float chance) {
    constexpr float LeastChance = 1e-3F;
    return static_cast<int>(-std::log2(std::max(chance, LeastChance)) * TurnDepth * 3 / 8 + 0.1F);
}

Search::Search(const Rules& rules, const Network& network, const Budget& budget, float whiteEdge)
    : m_rules(rules), m_evaluator(rules, network, whiteEdge), m_budget(budget),
      m_start(budget.stopwatch()), m_table(entriesFor(budget)),
      m_guesses(GuessesPerEntry * m_table.size()) {}

bool Search::hasRoomToDeepen() const {
    return !m_exhausted &&
           (!m_budget.positions || m_positions * GrowthPerTurn <= *m_budget.positions);
}

float Search::guess(const Position& position, std::uint64_t key) {
    Guess& known = m_guesses[key & (m_guesses.size() - 1)];
    const auto check = static_cast<std::uint32_t>(key >> 32);
    if (known.check != check || known.score < 0) {
        countPosition();
        known = {check, m_evaluator.scoreOf(position)};
    }
    return known.score;
}

Job<float> Search::scoreOf(const Position& position, Action action, int depth, Window window,
                           std::optional<Outcome> outcome) {
    m_trail.clear();
    for (;;) {
        m_placeOnTrail = 0;
        const float score = outcome ? scoreAfter(position, action, *outcome, depth, window)
                                    : scoreOfAction(position, action, depth, window);
        if (!std::exchange(m_paused, false))
            co_return score;
        m_positionsBeforeStep = m_positions;
        const auto spent = m_budget.stopwatch() - m_start;
        co_await EndOfStep();
        m_start = m_budget.stopwatch() - spent;
    }
}

float Search::scoreOfAction(const Position& position, Action action, int depth, Window window) {
    return action.isStrike() ? scoreOfStrike(position, action, depth, window)
                             : scoreAfter(position, action, Outcome::Miss, depth, window);
}

float Search::scoreAfter(const Position& position, Action action, Outcome outcome, int depth,
                         Window window) {
    const Position next = applied(m_rules, position, action, outcome);
    if (action.isStrike())
        return scoreIn(next, depth, window);
    return acrossTurn(scoreIn(next, depth - TurnDepth, acrossTurn(window)));
}

float Search::scoreOfStrike(const Position& position, Action strike, int depth, Window window) {
    const auto hits = static_cast<float>(StrikeAssessor(m_rules, position).needOf(strike).chance());
    const float misses = 1 - hits;
    // The hit goes first: its search is the shallower, and its score narrows the miss's window.
    const Window forHit{(window.alpha - misses) / hits, window.beta / hits};
    if (misses == 0)
        return scoreAfter(position, strike, Outcome::Hit, depth, window);
    const float hit = scoreAfter(position, strike, Outcome::Hit, depth - depthCostOf(hits), forHit);
    if (hit <= forHit.alpha)
        return hits * hit + misses;
    if (hit >= forHit.beta)
        return hits * hit;
    const Window forMiss{(window.alpha - hits * hit) / misses, (window.beta - hits * hit) / misses};
    return hits * hit + misses * scoreAfter(position, strike, Outcome::Miss,
                                            depth - depthCostOf(misses), forMiss);
}

float Search::scoreIn(const Position& position, int depth, Window window) {
    const std::size_t place = m_placeOnTrail++;
    if (place >= m_trail.size()) {
        m_paused = !m_exhausted && m_positions - m_positionsBeforeStep >= PositionsPerStep;
        if (m_paused)
            return 0;
        m_trail.push_back(enter(position, depth, window));
    }
    const Visit visit = m_trail[place];
    if (visit.score)
        return *visit.score;
    const Best best = bestIn(position, visit, depth, window);
    if (m_paused)
        return 0;
    m_ranked.resize(visit.first);
    m_trail.resize(m_placeOnTrail = place + 1);
    return m_trail.back().score.emplace(leave(position, depth, window, best));
}

/// With a score, if the position needs no search.
Search::Visit Search::enter(const Position& position, int depth, Window window) {
    const std::uint64_t key = hashOf(position);
    if (depth <= 0 || m_exhausted || position.isOver())
        return {guess(position, key)};

    const Entry& entry = m_table[key & (m_table.size() - 1)];
    const Entry known = entry.key == key ? entry : Entry{};
    if (known.depth >= depth) {
        if (known.least >= window.beta || known.least == known.most)
            return {known.least};
        if (known.most <= window.alpha)
            return {known.most};
    }
    if (depth <= 2 * TurnDepth && !position.inVolley()) {
        const float guessed = guess(position, key);
        const float margin = marginOf(guessed) * static_cast<float>(depth) / TurnDepth;
        if (guessed - margin >= window.beta || guessed + margin <= window.alpha)
            return {guessed};
    }

    countPosition();
    const auto first = static_cast<std::uint32_t>(m_ranked.size());
    rankActions(position, known.best, depth);
    return {std::nullopt, first, static_cast<std::uint32_t>(m_ranked.size())};
}

float Search::leave(const Position& position, int depth, Window window, Best best) {
    const auto [action, score] = best;
    if (action.isMove() && score > window.alpha)
        meritOf(position, action) += static_cast<float>(depth) / TurnDepth;
    const std::uint64_t key = hashOf(position);
    if (m_exhausted)
        return guess(position, key);
    m_table[key & (m_table.size() - 1)] = {key, score > window.alpha ? score : 0,
                                           score < window.beta ? score : 1, action, depth};
    return score;
}

Search::Best Search::bestIn(const Position& position, Visit visit, int depth, Window window) {
    Best best{Action::end(), -1};
    for (std::size_t index = visit.first; index < visit.last && best.score < window.beta; ++index) {
        const Action action = m_ranked[index].action;
        const float alpha = std::max(window.alpha, best.score);
        // A late move must show at less depth that it deserves the full search.
        const bool isLate =
            action.isMove() && depth > TurnDepth && index >= visit.first + MovesAtFullDepth;
        float score = isLate ? scoreOfAction(position, action, depth - TurnDepth,
                                             {alpha, alpha + NullWindowWidth})
                             : 1;
        if (!isLate || score > alpha)
            score = scoreOfAction(position, action, depth, {alpha, window.beta});
        if (score > best.score)
            best = {action, score};
        if (m_exhausted || m_paused)
            break;
    }
    return best;
}

/// Most orders of a volley come to the same, so it goes on only with the most promising strike. It
/// may begin with more of them, the deeper the search.
void Search::rankActions(const Position& position, Action hint, int depth) {
    const ActionList actions(m_rules, position);
    const auto first = std::ssize(m_ranked);
    const auto sortFrom = [this](std::ptrdiff_t start) {
        // Stable, so that every standard library gives the same order, and so the same review.
        std::ranges::stable_sort(m_ranked.begin() + start, m_ranked.end(), std::greater(),
                                 &Ranked::promise);
    };
    const StrikeAssessor assessor(m_rules, position);
    for (const Action strike : std::span(actions.begin(), actions.strikeCount())) {
        const auto worth = static_cast<float>(RoughWorth[position.board.typeAt(strike.victim())]);
        const auto gain = static_cast<float>(assessor.needOf(strike).chance()) * worth;
        const auto stake = static_cast<float>(RoughWorth[position.board.typeAt(strike.from())]);
        m_ranked.push_back({strike, strike == hint ? HintPromise : gain * StrikePromise - stake});
    }
    sortFrom(first);
    const int width = position.inVolley() ? 1 : 1 + depth / TurnDepth;
    m_ranked.resize(std::min(std::ssize(m_ranked), first + width));

    for (const Action action : std::span(actions.begin() + actions.strikeCount(), actions.end())) {
        const float merit = action.isMove() ? meritOf(position, action) : 0;
        m_ranked.push_back({action, action == hint && action.isMove() ? HintPromise : merit});
    }
    sortFrom(first);
}

float& Search::meritOf(const Position& position, Action move) {
    return m_merits[position.side][position.board.typeAt(move.from())][move.to()];
}

void Search::countPosition() {
    ++m_positions;
    if (m_budget.positions && m_positions > *m_budget.positions)
        m_exhausted = true;
    if (m_budget.time && m_positions % PositionsPerClockCheck == 1 &&
        m_budget.stopwatch() - m_start >= *m_budget.time)
        m_exhausted = true;
}

} // namespace hiki
