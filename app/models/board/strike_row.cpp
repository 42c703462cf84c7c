#include "app/models/board/strike_row.h"

#include "app/host/text.h"
#include "app/models/board/event_list.h"
#include "app/models/common/wording.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/rules/explain.h"

namespace hiki {
namespace {

StrikeRow commonPartOf(const Rules& rules, const StrikeFacts& facts, std::optional<Action> onBoard,
                       const std::vector<Message>& reasons) {
    const Need need = needOf(rules, facts);
    StrikeRow row{.art = Wording::art({facts.side, facts.striker}),
                  .victimArt = Wording::art({opponentOf(facts.side), facts.victim}),
                  .targets = Wording::targets(need),
                  .odds = Wording::percent(need.chance())};
    if (facts.kind) {
        const auto& kind = rules.strikeKinds()[*facts.kind];
        row.kindIcon = Wording::icon(kind.ruleSet, kind.icon);
        row.kindName = translated(kind.name);
    }
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        const auto& condition = rules.conditions()[index];
        if (facts.conditions[index])
            row.conditionIcons << Wording::icon(condition.ruleSet, condition.icon);
    }
    QStringList parts;
    for (const Message& reason : reasons)
        parts << translated(reason);
    if (need.dice > 1 && !facts.kind)
        parts << (need.dice == 2
                      ? QCoreApplication::translate("StrikeRow", "the distance adds a die")
                      : QCoreApplication::translate("StrikeRow", "the distance adds two dice"));
    row.reason = QCoreApplication::translate("StrikeRow", "Needs %1: %2.")
                     .arg(Wording::need(need), parts.join("; "));
    row.description = describeStrike(rules, facts, onBoard) + ", " + row.odds + ". " + row.reason;
    return row;
}

} // namespace

StrikeRow strikeRowOf(const Rules& rules, const StrikeFacts& facts) {
    StrikeRow row = commonPartOf(rules, facts, std::nullopt, explainNeed(rules, facts));
    row.key = QString::fromStdString(formatFacts(rules, facts));
    return row;
}

StrikeRow strikeRowOf(const Rules& rules, const Position& position, Action strike) {
    StrikeRow row = commonPartOf(rules, StrikeAssessor(rules, position).factsOf(strike), strike,
                                 explainNeed(rules, position, strike));
    row.key = QString::fromStdString(formatAction(rules, strike.bare()));
    row.action = strike;
    row.from = Wording::square(strike.from());
    row.to =
        Wording::square(strike.to()) + (strike.type() == Action::Type::EnPassant ? " e.p." : "");
    return row;
}

} // namespace hiki
