#include "app/models/play/dice_input.h"

#include "app/models/common/wording.h"
#include "app/models/play/instructions.h"

namespace hiki {

DiceInput::DiceInput(Controller& controller)
    : m_controller(controller), m_call(controller), m_armies(controller) {
    connect(&m_call, &StrikeCall::picked, this, &DiceInput::show);
}

void DiceInput::rollAt(int distance) {
    if (auto called = m_call.at(distance)) {
        called->opensVolley = m_newVolley;
        send(command::Call{*called});
    }
}

void DiceInput::rollLine(bool white, int index) {
    const std::vector<LineRow>& lines = m_lines[colorOf(white)].rows();
    if (index >= 0 && index < std::ssize(lines))
        send(command::RollLines{colorOf(white), lines[index].waiting, lines[index].facts});
}

void DiceInput::rollAll(bool white) {
    send(command::RollLines{colorOf(white)});
}

void DiceInput::rollRest() {
    if (const auto side = Volleys(m_controller.game()).side())
        send(command::RollLines{*side, true});
}

void DiceInput::toggleNewVolley() {
    if (m_controller.handle(command::Skip{}))
        return;
    m_newVolley = !m_newVolley;
    show();
}

void DiceInput::refresh() {
    if (std::exchange(m_eventCount, m_controller.game().events().size()) != m_eventCount) {
        m_newVolley = false;
        m_call.clear();
    }
    show();
}

void DiceInput::send(const Command& command) {
    if (!m_controller.handle(command::Skip{}))
        m_controller.handle(command);
}

void DiceInput::show() {
    const Volleys volleys(m_controller.game(), m_controller.shownCount());
    m_call.show(volleys, m_newVolley);
    m_armies.refresh();
    for (const Color side : Colors)
        showLines(volleys, side);
    const bool offersRest = volleys.side() && !m_newVolley && !m_controller.isAnimating();
    m_restCount =
        offersRest ? static_cast<int>(volleys.strikesOf(*volleys.side(), true).size()) : 0;
    showResults();
    emit changed();
}

void DiceInput::showLines(const Volleys& volleys, Color side) {
    std::vector<LineRow> rows;
    for (const VolleyLine& line : volleys.lines(side)) {
        if (line.waiting && m_newVolley)
            continue;
        LineRow row{strikeRowOf(m_controller.rules(), line.facts), line.count, line.doubtful,
                    line.waiting, line.facts};
        if (line.doubtful)
            row.description = tr("If it is still on: %1").arg(row.description);
        rows.push_back(std::move(row));
    }
    // The buttons stay where they are, and only change what they show.
    m_lines[side].setFrom(0, std::move(rows));
    m_canRollAll[side] = !volleys.strikesOf(side, false).empty();
}

void DiceInput::showResults() {
    const Game& game = m_controller.game();
    const bool rolling = m_controller.isIn<phase::Rolling>();
    const std::size_t count = m_controller.shownCount() + (rolling ? 1 : 0);
    const Volleys volleys(game, count);
    const auto last = count > volleys.firstEvent() ? game.strikeAt(count - 1) : std::nullopt;
    const bool isEntering =
        m_call.hasStriker() || m_newVolley || m_controller.isIn<phase::EnteringDice>();
    m_showsRoll = last && !isEntering;
    m_instruction = m_showsRoll && !rolling && last->roll.hit()
                        ? Instructions::withNoBoard(game.rules(), *last)
                        : QString();
    std::vector<EventRow> rows =
        eventRowsOf(game, volleys.firstEvent(), m_newVolley ? 0 : count - (m_showsRoll ? 1 : 0));
    std::erase_if(rows, [](const EventRow& row) { return row.victimArt.isEmpty(); });
    m_results.set(std::move(rows));
    if (m_newVolley)
        m_heading = tr("A new volley");
    else
        m_heading =
            volleys.side()
                ? tr("%1's volley").arg(Wording::player(m_controller.header(), *volleys.side()))
                : QString();
}

} // namespace hiki
