#include "app/models/play/dice_input.h"

#include "app/models/common/wording.h"
#include "app/models/play/instructions.h"
#include "app/play/kept_volleys.h"

namespace hiki {

void DiceInput::rollAt(int distance) {
    if (const auto called = m_call.at(distance))
        send(command::Call{{*called}});
}

void DiceInput::repeat(bool white, const QString& key) {
    if (const auto strikes = volleyOf(colorOf(white), key); !strikes.empty())
        send(command::Call{strikes});
}

void DiceInput::drop(bool white, const QString& key) {
    for (const CalledStrike& strike : volleyOf(colorOf(white), key))
        send(command::Drop{strike});
}

void DiceInput::rollVolley(bool white) {
    send(command::Call{volleyOf(colorOf(white))});
}

void DiceInput::refresh() {
    for (const Color side : Colors) {
        std::vector<StrikeRow> rows;
        for (const CalledStrike& strike : volleyOf(side))
            rows.push_back(strikeRowOf(m_controller.rules(), side, strike.facts));
        m_volleys[side].set(std::move(rows));
    }
    if (m_controller.isIn<phase::Acting>() || !m_call.cancel())
        m_call.refresh();
    emit changed();
}

QString DiceInput::instruction() const {
    const std::size_t shown = m_controller.shownCount();
    const auto last = shown == 0 ? std::nullopt : m_controller.game().strikeAt(shown - 1);
    if (!last || !last->roll.hit() || m_controller.isIn<phase::Rolling>())
        return {};
    return Instructions::withNoBoard(m_controller.rules(), last->facts);
}

void DiceInput::send(const Command& command) {
    if (!m_controller.handle(command::Skip{}))
        m_controller.handle(command);
}

std::vector<CalledStrike> DiceInput::volleyOf(Color side, const QString& key) const {
    std::vector<CalledStrike> strikes;
    for (const StrikeFacts& facts :
         keptVolley(m_controller.record(), side, m_controller.shownCount())) {
        if (key.isEmpty() || strikeRowOf(m_controller.rules(), side, facts).key == key)
            strikes.push_back({.side = side, .facts = facts});
    }
    return strikes;
}

} // namespace hiki
