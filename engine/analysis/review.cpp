#include "engine/analysis/review.h"

#include "engine/analysis/computer.h"
#include "engine/analysis/search.h"

#include <cmath>
#include <numeric>

namespace hiki {
namespace {

constexpr double DoubtfulLoss = 0.02;
constexpr double VeryBadLoss = 0.08;

/// A game with more events a turn shares their work out, so that its time depends on its turns
/// alone.
constexpr double FullEventsPerTurn = 1.5;
constexpr std::uint64_t FewestPositions = 1000;
constexpr std::uint64_t QuickSearchesInAFullOne = 8;

constexpr std::size_t MostTurningPoints = 5;
constexpr double LeastTurningPoint = 0.08;
/// A smaller difference between the sides' totals decides no verdict.
constexpr double ClearDifference = 0.1;
/// Every search finds some fault, so in a long game the losses must also differ by this share.
constexpr double ClearShareOfLoss = 0.1;

/// What a search of one depth makes of a played action, for the side that played it.
struct Judgement {
    Action best = Action::end();
    float bestScore = 0;
    float playedScore = 0;
    float scoreAfter = 0;
    float luck = 0;
};

double forWhite(Color side, double score) {
    return std::clamp(side == Color::White ? score : 1 - score, 0.0, 1.0);
}

/// The played action and its rivals are always compared at the same depth.
class Judge {
public:
    Judge(const Rules& rules, const Position& position, std::uint64_t positions)
        : m_rules(rules), m_position(position),
          m_search(rules, calibratedNetwork(), {.positions = positions}),
          m_actions(rules, position) {}

    Job<EventReview> reviewOf(const PlayedAction& played) {
        Judgement judgement = co_await judge(played, TurnDepth, played.action);
        // A depth that is left unfinished tells nothing.
        for (int turns = 2; turns <= MostTurnsAhead && m_search.hasRoomToDeepen(); ++turns) {
            const Judgement deeper = co_await judge(played, turns * TurnDepth, judgement.best);
            judgement = m_search.isExhausted() ? judgement : deeper;
        }
        const double loss = std::max(0.0F, judgement.bestScore - judgement.playedScore);
        const Grade grade = gradeOf(loss);
        co_return EventReview{.side = m_position.side,
                              .whiteChance = forWhite(m_position.side, judgement.scoreAfter),
                              .isDecision = m_actions.size() > 1,
                              .loss = loss,
                              .grade = grade,
                              .better = grade == Grade::Fine ? std::nullopt
                                                             : std::optional(judgement.best),
                              .isRoll = played.action.isStrike(),
                              .luck = judgement.luck};
    }

private:
    Job<Judgement> judge(const PlayedAction& played, int depth, Action favourite) {
        auto ofPlayed =
            played.action.isStrike() ? judgeStrike(played, depth) : judgeMove(played.action, depth);
        Judgement judgement = co_await ofPlayed;
        for (std::size_t index = 0; index <= m_actions.size(); ++index) {
            const Action rival = index == 0 ? favourite : m_actions[index - 1];
            if (rival.isStrike() && rival.bare() == played.action.bare())
                continue;
            const float score =
                co_await m_search.scoreOf(m_position, rival, depth, {judgement.bestScore, 1});
            if (score > judgement.bestScore && rival != played.action) {
                judgement.best = rival;
                judgement.bestScore = score;
            }
        }
        co_return judgement;
    }

    Job<Judgement> judgeMove(Action move, int depth) {
        const float score = co_await m_search.scoreOf(m_position, move, depth);
        co_return Judgement{move, score, score, score};
    }

    /// The choice after a hit is a decision only once it has been made. Luck never depends on it.
    Job<Judgement> judgeStrike(const PlayedAction& played, int depth) {
        const auto odds =
            static_cast<float>(StrikeAssessor(m_rules, m_position).needOf(played.action).chance());
        const auto after = [&](Action option, Outcome outcome) {
            const float chance = outcome == Outcome::Hit ? odds : 1 - odds;
            return m_search.scoreOf(m_position, option, depth - depthCostOf(chance), {}, outcome);
        };
        Action best = played.action;
        const float asPlayed = co_await after(best, Outcome::Hit);
        float hit = asPlayed;
        for (const Action option : optionsOf(m_rules, m_position, played.action)) {
            if (option == played.action)
                continue;
            const float score = co_await after(option, Outcome::Hit);
            best = score > hit ? option : best;
            hit = std::max(hit, score);
        }
        const float miss = co_await after(played.action, Outcome::Miss);
        const float chosen = played.roll.hit() && !played.open ? asPlayed : hit;
        const float bestScore = std::lerp(miss, hit, odds);
        co_return Judgement{.best = best,
                            .bestScore = bestScore,
                            .playedScore = bestScore - (hit - chosen),
                            .scoreAfter = played.roll.hit() ? chosen : miss,
                            .luck = ((played.roll.hit() ? 1.0F : 0.0F) - odds) * (hit - miss)};
    }

    const Rules& m_rules;
    const Position& m_position;
    Search m_search;
    const ActionList m_actions;
};

Job<double> whiteChanceIn(const Rules& rules, const Position& position, std::uint64_t positions) {
    if (const auto winner = position.winner())
        co_return forWhite(*winner, 1);
    const Decision decision =
        co_await decide(rules, position, {.budget = {.positions = positions}});
    co_return forWhite(position.side, decision.score);
}

std::uint64_t positionsPerEvent(const Game& game, std::uint64_t most) {
    double turns = 0;
    for (std::size_t index = 0; index < game.events().size(); ++index)
        turns += game.positionAfter(index).inVolley() ? 0 : 1;
    const double share = FullEventsPerTurn * turns / std::max<double>(1, game.events().size());
    return std::min(most, std::max(FewestPositions, static_cast<std::uint64_t>(share * most)));
}

std::vector<std::size_t> turningPointsOf(const std::vector<EventReview>& events) {
    const auto weightOf = [&](std::size_t index) {
        return std::max(events[index].loss, std::abs(events[index].luck));
    };
    std::vector<std::size_t> points(events.size());
    std::iota(points.begin(), points.end(), 0);
    std::erase_if(points, [&](std::size_t index) { return weightOf(index) < LeastTurningPoint; });
    std::ranges::stable_sort(points, std::greater(), weightOf);
    points.resize(std::min(points.size(), MostTurningPoints));
    std::ranges::sort(points);
    return points;
}

Edge edgeOf(double whiteLead, double clearLead) {
    if (std::abs(whiteLead) < clearLead)
        return Edge::Neither;
    return whiteLead > 0 ? Edge::White : Edge::Black;
}

} // namespace

Verdict verdictOf(const SideTotals& white, const SideTotals& black) {
    const double clearLoss =
        std::max(ClearDifference, ClearShareOfLoss * (white.loss + black.loss));
    return {edgeOf(black.loss - white.loss, clearLoss),
            edgeOf(white.luck - black.luck, ClearDifference)};
}

Grade gradeOf(double loss) {
    if (loss < DoubtfulLoss)
        return Grade::Fine;
    if (loss < BadLoss)
        return Grade::Doubtful;
    return loss < VeryBadLoss ? Grade::Bad : Grade::VeryBad;
}

bool canReview(const Game& game) {
    return std::ranges::none_of(game.events(),
                                [](const Event& event) { return !isOnBoard(event); });
}

Job<Review> reviewOf(const Game& game, Reviewing reviewing) {
    if (!canReview(game))
        throw InputError(
            Message::tr("A game that was played with dice only has no moves to review."));
    const std::uint64_t positions = positionsPerEvent(game, reviewing.positions);
    const double startChance = co_await whiteChanceIn(game.rules(), game.start(), positions);
    std::vector<EventReview> events;
    for (const Event& event : game.events()) {
        const Position& before = game.positionAfter(events.size());
        EventReview& review = events.emplace_back(EventReview{before.side});
        if (const auto* played = std::get_if<PlayedAction>(&event))
            review = co_await reviewOf(game.rules(), before, *played, positions);
        else
            review.whiteChance =
                co_await whiteChanceIn(game.rules(), game.positionAfter(events.size()), positions);
        if (reviewing.progress)
            reviewing.progress(events.size(), game.events().size());
        co_await EndOfStep();
    }
    co_return summarised(startChance, std::move(events));
}

/// Most actions are plainly fine, so only one that a quick search finds fault with gets all the
/// work.
Job<EventReview> reviewOf(const Rules& rules, const Position& position, const PlayedAction& played,
                          std::uint64_t positions) {
    Judge hasty(rules, position, positions / QuickSearchesInAFullOne);
    const EventReview quick = co_await hasty.reviewOf(played);
    if (quick.loss < DoubtfulLoss)
        co_return quick;
    Judge thorough(rules, position, positions);
    EventReview closer = co_await thorough.reviewOf(played);
    // Luck must not depend on how good the decision was.
    closer.luck = quick.luck;
    co_return closer;
}

Review summarised(double startChance, std::vector<EventReview> events) {
    Review review{startChance, std::move(events)};
    for (const EventReview& event : review.events) {
        SideTotals& totals = review.totals[event.side];
        totals.decisions += event.isDecision ? 1 : 0;
        totals.loss += event.loss;
        totals.rolls += event.isRoll ? 1 : 0;
        totals.luck += event.luck;
    }
    review.turningPoints = turningPointsOf(review.events);
    review.verdict = verdictOf(review.totals[Color::White], review.totals[Color::Black]);
    return review;
}

} // namespace hiki
