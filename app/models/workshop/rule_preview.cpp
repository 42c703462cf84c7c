#include "app/models/workshop/rule_preview.h"

#include "app/host/text.h"
#include "app/models/board/strike_row.h"
#include "app/models/common/wording.h"

namespace hiki {

SharedRules rulesOf(const HouseRule& rule) {
    return std::make_shared<const Rules>(
        std::vector{std::make_shared<const RuleSet>(describe(rule))});
}

void RulePreview::show(const HouseRule& rule, int clause) {
    HouseRule rest = rule;
    rest.clauses.erase(rest.clauses.begin() + clause);
    const SharedRules with = rulesOf(rule);
    const SharedRules without = rulesOf(rest);
    m_caption.clear();
    m_warning = kingWarningOf(*with);
    m_odds.compare(with, {});
    if (with->ranks() != without->ranks()) {
        m_board.show({.rules = with, .position = startPosition(*with)});
        m_caption = tr("The game begins like this.");
    } else if (const auto effect = exampleOf(*with, *without)) {
        showEffect(with, *effect);
    }
    const bool isIdle = rest.clauses.empty()
                            ? m_caption.isEmpty()
                            : with->ranks() == MostRanks && !exampleOf(*with, Rules());
    if (isIdle) {
        m_warning = tr("This rule changes nothing.");
    } else if (m_caption.isEmpty() && m_warning.isEmpty()) {
        m_warning = tr("This sentence changes nothing.");
    }
    emit changed();
}

void RulePreview::showEffect(const SharedRules& with, const Effect& effect) {
    const auto& [kind, position, strike, usualNeed] = effect;
    BoardScene scene{.rules = with, .position = position};
    if (kind == Effect::Kind::Banned)
        scene.addArrow(strike, arrow_style::Missed);
    else
        scene.markAim(strike);
    m_board.show(scene);
    m_odds.compare(with, StrikeAssessor(*with, position).factsOf(strike));
    const QString reason = strikeRowOf(*with, position, strike).reason;
    switch (kind) {
    case Effect::Kind::Need:
        m_caption = reason + ' ' + tr("Without this sentence: %1.").arg(Wording::need(usualNeed));
        break;
    case Effect::Kind::Banned: m_caption = tr("This strike is not allowed."); break;
    case Effect::Kind::Shot: m_caption = tr("This shot is new.") + ' ' + reason; break;
    case Effect::Kind::Choice:
        m_caption = tr("If this strike hits, the striker has a choice.") + ' ' +
                    translated(with->hitChoices()[*strike.choice()].offer);
        break;
    }
}

QString RulePreview::kingWarningOf(const Rules& rules) {
    const bool whiteCanWin = canFellKing(rules, Color::White);
    const bool blackCanWin = canFellKing(rules, Color::Black);
    if (whiteCanWin == blackCanWin)
        return whiteCanWin ? QString() : tr("No king can fall under this rule.");
    return whiteCanWin ? tr("White's king cannot fall under this rule.")
                       : tr("Black's king cannot fall under this rule.");
}

} // namespace hiki
