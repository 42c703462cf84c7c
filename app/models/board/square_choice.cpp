#include "app/models/board/square_choice.h"

#include "app/host/text.h"
#include "app/models/board/strike_row.h"
#include "app/models/common/wording.h"
#include "app/play/picker.h"
#include "engine/rules/actions.h"

namespace hiki {
namespace {

std::vector<OptionRow> rowsOfOptions(const Game& game, Action action,
                                     const std::function<bool(Action)>& allows) {
    const Rules& rules = game.rules();
    const Position& position = game.position();
    std::vector<OptionRow> rows;
    for (const Action option : optionsOf(rules, position, action)) {
        OptionRow row{.allowed = !allows || allows(option), .action = option};
        if (const auto promotion = option.promotion()) {
            row.label = Wording::piece({position.side, *promotion});
            row.art = Wording::art({position.side, *promotion});
        } else if (const auto choice = option.choice()) {
            row.label = translated(rules.hitChoices()[*choice].name);
        } else {
            row.label = advancesOnHit(rules, option) ? SquareChoice::tr("Advance")
                                                     : SquareChoice::tr("Stay");
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

std::vector<OptionRow> rowsOfWays(const Game& game, Action aimed) {
    std::vector<OptionRow> rows;
    for (const Action way : waysToStrike(game.rules(), game.position(), aimed)) {
        const StrikeRow strike = strikeRowOf(game.rules(), game.position(), way);
        rows.push_back({.label = way.kind() ? Wording::capitalized(strike.kindName)
                                            : SquareChoice::tr("Strike"),
                        .odds = strike.odds,
                        .aimed = way == aimed,
                        .allowed = true,
                        .action = way});
    }
    return rows;
}

} // namespace

void SquareChoice::show(const Game& game, std::optional<Action> choosing,
                        std::optional<Action> aimed, const std::function<bool(Action)>& allows) {
    const auto action = choosing ? choosing : aimed;
    std::vector<OptionRow> rows;
    if (action)
        rows = choosing ? rowsOfOptions(game, *action, allows) : rowsOfWays(game, *action);
    m_square = rows.size() > 1 ? indexOf(action->to()) : -1;
    // The last choice stays in the rows, so no button is destroyed while it handles its tap.
    if (m_square >= 0) {
        m_from = indexOf(action->from());
        m_options.set(std::move(rows));
    }
    emit changed();
}

std::optional<Action> SquareChoice::actionAt(int index) const {
    if (m_square < 0 || index < 0 || index >= m_options.rowCount())
        return std::nullopt;
    return m_options.rows()[index].action;
}

} // namespace hiki
