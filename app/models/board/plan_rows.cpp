#include "app/models/board/plan_rows.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "app/play/picker.h"
#include "engine/rules/actions.h"

namespace hiki {

std::vector<StrikeRow> PlanRows::ofPlan(const Rules& rules, const Position& position,
                                        const Plan& plan) {
    std::vector<StrikeRow> rows;
    for (const Square striker : plan.strikers) {
        const auto strike = std::ranges::find(plan.strikes, striker, &Action::from);
        rows.push_back(strike != plan.strikes.end() ? strikeRowOf(rules, position, *strike)
                                                    : holding(position, striker));
    }
    return rows;
}

std::vector<StrikeRow> PlanRows::ofStriker(const Rules& rules, const Position& position,
                                           Action aimed, bool mayHold) {
    std::vector<StrikeRow> rows;
    for (const Action strike : strikesOn(rules, position)) {
        if (strike.from() == aimed.from()) {
            rows.push_back(strikeRowOf(rules, position, strike));
            rows.back().aimed = strike == aimed;
        }
    }
    if (mayHold)
        rows.push_back(holding(position, aimed.from()));
    return rows;
}

std::vector<OptionRow> PlanRows::ofChoice(const Rules& rules, const Position& position,
                                          Action action, std::optional<Action> demanded) {
    std::vector<OptionRow> rows;
    for (const Action option : optionsOf(rules, position, action)) {
        OptionRow row{.allowed = demanded.value_or(option) == option, .action = option};
        if (const auto promotion = option.promotion()) {
            row.label = Wording::piece({position.side, *promotion});
            row.art = Wording::art({position.side, *promotion});
        } else if (const auto choice = option.choice()) {
            row.label = translated(rules.hitChoices()[*choice].name);
        } else {
            row.label = advancesOnHit(rules, option)
                            ? tr("Move to %1").arg(Wording::square(option.to()))
                            : tr("Stay");
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

QString PlanRows::button(const Rules& rules, const Position& position,
                         std::span<const Action> strikes, bool tellsChance) {
    const QString text = tr("Roll %n strike(s)", nullptr, static_cast<int>(strikes.size()));
    return tellsChance ? text + " · " + Wording::percent(chanceOfAHit(rules, position, strikes))
                       : text;
}

StrikeRow PlanRows::holding(const Position& position, Square striker) {
    const Piece piece = *position.board.at(striker);
    return {
        .key = "hold " + Wording::square(striker),
        .art = Wording::art(piece),
        .from = Wording::square(striker),
        .description =
            tr("No strike with the %1 on %2").arg(Wording::piece(piece), Wording::square(striker))};
}

} // namespace hiki
