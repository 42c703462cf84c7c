#include "engine/analysis/skill.h"

#include "engine/analysis/network.h"
#include "engine/rules/actions.h"
#include "engine/rules/apply.h"

#include <cmath>

namespace hiki {
namespace {

/// Fewer moves than this count as if the others had been faultless.
constexpr int MovesWeighed = 6;
/// One side's share of about half a game between equals.
constexpr float MovesToCome = 30;
constexpr float MostEdge = 3;

float logOddsOf(float score) {
    constexpr float Least = 0.001F;
    score = std::clamp(score, Least, 1 - Least);
    return std::log(score / (1 - score));
}

/// How much better than `played` the best move looks at a glance, in log-odds.
float errorOf(const Rules& rules, const Evaluator& evaluator, const Position& position,
              Action played) {
    const auto opponentsScoreAfter = [&](Action move) {
        return evaluator.scoreOf(applied(rules, position, move));
    };
    const float asPlayed = opponentsScoreAfter(played);
    float least = asPlayed;
    for (const Action action : ActionList(rules, position)) {
        if (action.isMove())
            least = std::min(least, opponentsScoreAfter(action));
    }
    return logOddsOf(asPlayed) - logOddsOf(least);
}

} // namespace

float edgeInSkill(const Game& game) {
    const Evaluator evaluator(game.rules(), fittedNetwork);
    float errors = 0;
    int moves = 0;
    for (std::size_t index = game.events().size(); index-- > 0 && moves < MovesWeighed;) {
        const Position& before = game.positionAfter(index);
        const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
        if (played == nullptr || !played->action.isMove() || before.side == game.position().side)
            continue;
        errors += errorOf(game.rules(), evaluator, before, played->action);
        ++moves;
    }
    return std::min(MostEdge, errors / MovesWeighed * MovesToCome);
}

} // namespace hiki
