#include "app/models/play/roll_model.h"

namespace hiki {

void RollModel::show(const Game& game, std::size_t eventIndex, bool inARun) {
    const auto strike = game.strikeAt(eventIndex);
    if (!strike)
        return;
    const auto* played = std::get_if<PlayedAction>(&game.events()[eventIndex]);
    m_row = eventRowOf(game, eventIndex).value_or(EventRow{});
    m_square = played != nullptr ? indexOf(played->action.victim()) : -1;
    const bool longShot = needOf(game.rules(), strike->facts).dice > 1;
    if (strike->facts.victim == PieceType::King)
        m_pace = Grand;
    else
        m_pace = inARun && longShot ? Quick : Normal;
    emit changed();
}

void RollModel::clear() {
    m_row = {};
    emit changed();
}

void RollModel::setPhase(Phase phase) {
    if (std::exchange(m_phase, phase) != phase)
        emit phaseChanged();
}

} // namespace hiki
