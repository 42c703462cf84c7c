#include "engine/analysis/computer.h"

#include "engine/analysis/chance.h"
#include "engine/analysis/pressing.h"
#include "engine/analysis/search.h"
#include "engine/analysis/skill.h"
#include "engine/rules/explain.h"

namespace hiki {
namespace {

/// People look only so far, fail to notice some moves, and misjudge those that they do notice.
struct Level {
    int turnsAhead;
    float movesNoticed;
    /// The deviation of its judgement, in log-odds.
    float misjudgement;
    /// What the fun of rolling adds to a strike, in log-odds.
    float eagerness;
    /// What a sure hit would add to that. A beginner takes what is offered.
    float greed = 0;
};

constexpr std::array<Level, StrongestLevel> Levels{{{1, 0.1F, 1, 0, 6},
                                                    {1, 0.4F, 0.2F, 0.15F},
                                                    {1, 0.75F, 0.08F, 0.03F},
                                                    {2, 1, 0.03F, 0},
                                                    {MostTurnsAhead, 1, 0.002F, 0}}};

/// Below this score it is behind, and content to wait.
constexpr float LevelScore = 0.45F;
/// What it pays, in log-odds, for a change from the same long shots: two points in an even game.
constexpr float Boredom = 0.08F;
constexpr std::uint64_t ShallowPositions = 20'000;
constexpr std::size_t CandidatesAtFullDepth = 4;
/// A volley is many decisions, and would drag if each took as long as a move.
constexpr int HasteInVolley = 3;

struct Candidate {
    Action action;
    /// Added to the score when candidates are compared.
    float bias = 0;
    float score = 0;

    float appeal() const { return score + bias; }
};

Budget budgetFor(const Level& level, Budget budget) {
    if (level.turnsAhead < MostTurnsAhead)
        budget.positions = std::min(budget.positions.value_or(ShallowPositions), ShallowPositions);
    return budget;
}

class Deliberation {
public:
    /// `edge` is that of the side to play.
    Deliberation(const Rules& rules, const Position& position, const Thinking& thinking,
                 float edge = 0)
        : m_rules(rules), m_position(position),
          m_level(Levels[std::clamp(thinking.level, WeakestLevel, StrongestLevel) - 1]),
          m_turnsAhead(
              std::min(m_level.turnsAhead, thinking.budget.turnsAhead.value_or(MostTurnsAhead))),
          m_search(rules, thinking.network != nullptr ? *thinking.network : fittedNetwork,
                   budgetFor(m_level, thinking.budget),
                   position.side == Color::White ? edge : -edge),
          m_chance(thinking.seed ^ hashOf(position)) {
        if (position.isOver())
            throw InputError(whyOver());
    }

    Job<Decision> amongActions(const Pressing* pressing) {
        const float guess = m_search.guess(m_position);
        const float scorePerLogOdds = guess * (1 - guess);
        for (const Action action : noticedActions()) {
            float bias = m_level.misjudgement * m_chance.error();
            if (pressing != nullptr && pressing->isStale(action)) {
                bias -= Boredom;
            } else {
                bias += action.isStrike() ? lureOf(action) : 0;
                bias += pressing != nullptr && guess >= LevelScore ? pressing->bonusFor(action) : 0;
            }
            m_candidates.push_back({action, bias * scorePerLogOdds});
        }
        Decision decision = co_await deepen();
        decision.claimsDraw = mayClaimDraw(m_position) && decision.score <= 0.5;
        co_return decision;
    }

    Job<Decision> amongOptionsOf(Action hit) {
        m_outcome = Outcome::Hit;
        for (const Action option : optionsOf(m_rules, m_position, hit))
            m_candidates.push_back({option});
        return deepen();
    }

private:
    float lureOf(Action strike) const {
        const double chance = StrikeAssessor(m_rules, m_position).needOf(strike).chance();
        return m_level.eagerness + m_level.greed * static_cast<float>(chance);
    }

    std::vector<Action> noticedActions() {
        const ActionList legal(m_rules, m_position);
        const Action surely = legal[m_chance.below(legal.size())];
        const Bitboard kings = m_position.board.pieces(PieceType::King);
        std::vector<Action> noticed;
        for (const Action action : legal) {
            // Even a beginner keeps half an eye on the king.
            const float notice = m_level.movesNoticed * (contains(kings, action.from()) ? 2 : 1);
            if (!action.isMove() || action == surely || m_chance.fraction() < notice)
                noticed.push_back(action);
        }
        return noticed;
    }

    Job<Decision> deepen() {
        // The first look is at every candidate, whatever the budget.
        for (Candidate& candidate : m_candidates)
            candidate.score = co_await scoreOf(candidate, TurnDepth, {});
        // The only action needs no more than a fair score.
        const int turnsAhead = std::min(m_turnsAhead, m_candidates.size() > 1 ? MostTurnsAhead : 2);
        std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::appeal);
        for (int turns = 2; turns <= turnsAhead && !m_search.isExhausted(); ++turns)
            co_await searchAll(turns * TurnDepth);
        co_return Decision{m_candidates.front().action,
                           std::clamp(m_candidates.front().score, 0.0F, 1.0F)};
    }

    /// Keeps the best candidate in front, even if the budget runs out half-way.
    Job<> searchAll(int depth) {
        for (std::size_t index = 0; index < m_candidates.size(); ++index) {
            Candidate& candidate = m_candidates[index];
            const float toBeat = index == 0 ? -1 : m_candidates.front().appeal() - candidate.bias;
            const bool isLate = index >= CandidatesAtFullDepth && depth > 2 * TurnDepth;
            float score = 1;
            if (isLate)
                score = co_await scoreOf(candidate, depth - TurnDepth,
                                         {toBeat, toBeat + NullWindowWidth});
            if (!isLate || score > toBeat)
                score = co_await scoreOf(candidate, depth, {toBeat, 1});
            if (m_search.isExhausted())
                co_return;
            candidate.score = score;
            if (score > toBeat) {
                const auto place = m_candidates.begin() + static_cast<std::ptrdiff_t>(index);
                std::rotate(m_candidates.begin(), place, place + 1);
            }
        }
    }

    Job<float> scoreOf(const Candidate& candidate, int depth, Window window) {
        return m_search.scoreOf(m_position, candidate.action, depth, window, m_outcome);
    }

    const Rules& m_rules;
    const Position& m_position;
    const Level m_level;
    const int m_turnsAhead;
    Search m_search;
    SeededChance m_chance;
    std::vector<Candidate> m_candidates;
    /// Of the strike whose options are the candidates.
    std::optional<Outcome> m_outcome;
};

} // namespace

Job<Decision> decide(const Rules& rules, const Position& position, Thinking thinking) {
    if (thinking.network == nullptr)
        thinking.network = &calibratedNetwork();
    Deliberation deliberation(rules, position, thinking);
    co_return co_await deliberation.amongActions(nullptr);
}

Job<Decision> decide(const Game& game, Thinking thinking) {
    if (auto& time = thinking.budget.time; time && game.position().inVolley())
        time = std::max(*time / HasteInVolley, std::chrono::milliseconds(1));
    // Weights that are being fitted must learn the scores between equals.
    const bool weighsOpponent = thinking.level >= StrongestLevel && thinking.network == nullptr;
    Deliberation deliberation(game.rules(), game.position(), thinking,
                              weighsOpponent ? edgeInSkill(game) : 0);
    if (const PlayedAction* hit = game.openHit())
        co_return co_await deliberation.amongOptionsOf(hit->action);
    const Pressing pressing(game);
    co_return co_await deliberation.amongActions(&pressing);
}

} // namespace hiki
