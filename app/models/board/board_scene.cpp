#include "app/models/board/board_scene.h"

#include "engine/analysis/risk.h"
#include "engine/analysis/volley.h"
#include "engine/rules/actions.h"

namespace hiki {
namespace {

/// As good a chance as the worst adjacent strike has. Long shots threaten nearly every square.
constexpr double LeastDanger = 0.15;

ActionList strikesOf(const Rules& rules, const Position& position, Color side) {
    return {rules, side == position.side ? position : withTurnFor(position, side),
            ActionList::Scope::Strikes};
}

bool isChangedByConditions(const Rules& rules, StrikeFacts facts) {
    const Need need = needOf(rules, facts);
    facts.conditions.reset();
    return need != needOf(rules, facts);
}

} // namespace

void BoardScene::markActions() {
    const StrikeAssessor assessor(*rules, position);
    for (const Action action : ActionList(*rules, position)) {
        if (action.isEnd() || selected.value_or(action.from()) != action.from())
            continue;
        if (action.isMove()) {
            moveTargets |= selected ? bitOf(action.to()) : 0;
        } else if (selected || action.to() == action.victim()) {
            rings |= bitOf(action.to());
            if (selected && !usesToken(*rules, action))
                odds[action.to()] = std::max(odds[action.to()], assessor.needOf(action).chance());
        }
    }
}

void BoardScene::markPlan(std::span<const Action> strikes) {
    const StrikeAssessor assessor(*rules, position);
    for (const Action strike : strikes) {
        double& chance = odds[strike.victim()];
        chance += (1 - chance) * assessor.needOf(strike).chance();
        rings |= bitOf(strike.victim());
        addArrow(strike, arrow_style::StrikeOn);
    }
}

void BoardScene::markAim(Action strike) {
    odds = {};
    odds[strike.to()] = StrikeAssessor(*rules, position).needOf(strike).chance();
    rings |= bitOf(strike.to());
    addArrow(strike, arrow_style::Aim);
}

void BoardScene::markDangers() {
    for (const Action move : ActionList(*rules, position)) {
        if (!move.isMove() || move.from() != selected || !move.isUsualOption())
            continue;
        const double chance = attackOn(*rules, applied(*rules, position, move), move.to()).chance;
        dangers[move.to()] = chance >= LeastDanger ? chance : 0;
    }
}

void BoardScene::markLinesOf(Square square) {
    if (position.isOver())
        return;
    for (const Color side : Colors) {
        for (const Action strike : strikesOf(*rules, position, side)) {
            if (strike.from() == square || strike.victim() == square)
                addArrow(strike,
                         side == position.side ? arrow_style::StrikeOn : arrow_style::Threat);
        }
    }
}

void BoardScene::hideIdleBadges(std::optional<Square> touched) {
    showingTokens = showingConditions = touched ? bitOf(*touched) : 0;
    const StrikeAssessor assessor(*rules, position);
    for (const Action strike : strikesOf(*rules, position, position.side)) {
        if (usesToken(*rules, strike))
            showingTokens |= bitOf(strike.from());
        if (isChangedByConditions(*rules, assessor.factsOf(strike)))
            showingConditions |= bitOf(strike.victim());
    }
    for (const BoardArrow& arrow : arrows)
        showingConditions |= arrow.style == arrow_style::Threat ? bitOf(arrow.to) : 0;
}

void BoardScene::markFall(const Game& game, std::size_t index) {
    const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
    if (played == nullptr || !played->action.isStrike() || !played->roll.hit())
        return;
    const Square victim = played->action.victim();
    fallen = {victim, *game.positionAfter(index).board.at(victim)};
}

void BoardScene::markLastTurn(const Game& game, std::size_t eventCount,
                              arrow_style::Style lastMiss) {
    for (std::size_t index = startOfLastTurn(game, eventCount); index < eventCount; ++index) {
        const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
        if (played == nullptr || played->action.isEnd())
            continue;
        const auto miss = index + 1 == eventCount ? lastMiss : arrow_style::Missed;
        if (played->action.isStrike())
            addArrow(played->action, played->roll.hit() ? arrow_style::Hit : miss);
        if (played->action.isMove() || played->roll.hit())
            trail |= bitOf(played->action.from()) | bitOf(played->action.to());
    }
    if (position.winner() && eventCount > 0)
        markFall(game, eventCount - 1);
    if (position.winner() && fallen) {
        // The king lies on its own square, so its striker is shown where it struck from.
        position = game.positionAfter(eventCount - 1);
        position.board.clear(fallen->first);
        position.spent = 0;
    }
}

void BoardScene::addArrow(Action action, arrow_style::Style style) {
    // Several kinds and options of a strike share one line.
    const BoardArrow arrow{action.from(), action.to(), style};
    if (!action.isEnd() && std::ranges::find(arrows, arrow) == arrows.end())
        arrows.push_back(arrow);
}

std::size_t startOfLastTurn(const Game& game, std::size_t eventCount) {
    std::size_t start = eventCount == 0 ? 0 : eventCount - 1;
    while (start > 0 && game.positionAfter(start).inVolley())
        --start;
    return start;
}

} // namespace hiki
