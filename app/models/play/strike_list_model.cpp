#include "app/models/play/strike_list_model.h"

#include "app/host/text.h"
#include "app/models/board/event_list.h"
#include "app/models/common/wording.h"
#include "engine/board/names.h"
#include "engine/notation/called_text.h"

namespace hiki {

void StrikeListModel::roll(int row) {
    if (row >= 0 && row < m_rows.rowCount())
        send(command::RollListed{m_rows.rows()[row].event});
}

void StrikeListModel::remove(int row) {
    if (row >= 0 && row < m_rows.rowCount())
        send(command::RemoveListed{m_rows.rows()[row].event});
}

void StrikeListModel::show(const StrikeLists& lists) {
    const StrikeListState before = m_state;
    const bool struckLast = lists.volleys().side() == m_side;
    const bool goesOn = struckLast && !lists.rest().empty();
    std::vector<ListedRow> rows;
    for (const ListedStrike& strike : lists.of(m_side))
        rows.push_back(rowOf(strike, goesOn && strike.isRolled && !m_controller.isInRun()));
    m_rows.set(std::move(rows));

    const int count = static_cast<int>(lists.nextOf(m_side).size());
    m_state = {.isDue = struckLast ? goesOn : lists.rest().empty()};
    if (count > 0) {
        m_state.button = goesOn       ? tr("Roll %n more strike(s)", nullptr, count)
                         : struckLast ? tr("Next turn: roll %n strike(s)", nullptr, count)
                                      : tr("Roll %n strike(s)", nullptr, count);
    }
    if (m_state != before)
        emit changed();
}

void StrikeListModel::send(const Command& command) {
    if (!m_controller.handle(command::Skip{}))
        m_controller.handle(command);
}

ListedRow StrikeListModel::rowOf(const ListedStrike& strike, bool isLeftOut) const {
    const Rules& rules = m_controller.rules();
    const StrikeFacts& facts = strike.facts;
    QStringList way{facts.kind ? translated(rules.strikeKinds()[*facts.kind].name)
                               : Wording::distance(rules, facts.distance).toLower()};
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        if (facts.conditions[index])
            way << translated(rules.conditions()[index].name);
    }
    const std::array doubts{tr("The striker may be gone."), tr("The victim may be gone."),
                            tr("The victim may have moved."), tr("The striker may have struck."),
                            tr("The odds may have changed.")};
    const QString note = strike.doubt
                             ? doubts[indexOf(*strike.doubt)] + ' ' + tr("Tap to roll anyway.")
                         : isLeftOut ? tr("Rolled this turn")
                                     : QString();
    return {.name = QString::fromStdString(formatFacts(rules, facts)),
            .pieces = Wording::capitalized(translated(nameOf(facts.striker))) + "\u00a0→ " +
                      translated(nameOf(facts.victim)),
            .way = way.join(", "),
            .note = note,
            .description = (describeStrike(rules, facts, std::nullopt) + ". " + note).trimmed(),
            .event = strike.event};
}

} // namespace hiki
