#include "app/models/play/roll_model.h"

namespace hiki {

void RollModel::show(const Controller& controller) {
    const Game& game = controller.game();
    const auto* showing = std::get_if<phase::Showing>(&controller.phase());
    m_tumbling = controller.isIn<phase::Rolling>();
    m_onShow = m_tumbling || (showing != nullptr && showing->isRoll);
    std::size_t count = controller.shownCount() + (m_tumbling ? 1 : 0);
    // The end of a volley leaves its last roll in view.
    while (count > 0 && !eventRowOf(game, count - 1))
        --count;
    if (count == 0) {
        m_row = {};
    } else if (const auto strike = game.strikeAt(count - 1)) {
        const auto* played = std::get_if<PlayedAction>(&game.events()[count - 1]);
        m_row = *eventRowOf(game, count - 1);
        m_square = played != nullptr ? indexOf(played->action.victim()) : -1;
        if (strike->facts.victim == PieceType::King)
            m_pace = Grand;
        else
            m_pace = controller.isInStandOff() ||
                             (controller.isInRun() && needOf(game.rules(), strike->facts).dice > 1)
                         ? Quick
                         : Normal;
    }
    emit changed();
}

} // namespace hiki
