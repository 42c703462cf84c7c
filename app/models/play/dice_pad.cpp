#include "app/models/play/dice_pad.h"

#include "app/models/common/wording.h"

namespace hiki {

StrikeRow DicePad::rowOf(const Game& game, const phase::EnteringDice& entering) {
    return entering.onBoard ? strikeRowOf(game.rules(), game.position(), *entering.onBoard)
                            : strikeRowOf(game.rules(), entering.strike.facts);
}

void DicePad::refresh() {
    const DicePadState before = m_state;
    m_state = {};
    if (const auto* entering = std::get_if<phase::EnteringDice>(&m_controller.phase())) {
        const StrikeRow row = rowOf(m_controller.game(), *entering);
        m_state = {.active = true,
                   .art = row.art,
                   .victimArt = row.victimArt,
                   .where = entering->onBoard ? row.from + " × " + row.to : QString(),
                   .reason = row.reason,
                   .targets = row.targets,
                   .facesText = Wording::faces(entering->faces),
                   .needsSeveral = std::ssize(entering->faces) + 1 < row.targets.size()};
    }
    if (m_state != before)
        emit changed();
}

} // namespace hiki
