#include "app/models/play/dice_pad.h"

#include "app/models/common/wording.h"

namespace hiki {

StrikeRow DicePad::rowOf(const Game& game, const phase::EnteringDice& entering) {
    return entering.onBoard ? strikeRowOf(game.rules(), game.position(), *entering.onBoard)
                            : strikeRowOf(game.rules(), entering.strike.facts);
}

void DicePad::refresh() {
    if (const auto* entering = std::get_if<phase::EnteringDice>(&m_controller.phase())) {
        const StrikeRow row = rowOf(m_controller.game(), *entering);
        m_art = row.art;
        m_victimArt = row.victimArt;
        m_where = entering->onBoard
                      ? row.from + " × " + row.to
                      : Wording::distance(m_controller.rules(), entering->strike.facts.distance);
        m_reason = row.reason;
        m_targets = row.targets;
        m_facesText = Wording::faces(entering->faces);
    }
    emit changed();
}

} // namespace hiki
