#include "app/models/play/roll_model.h"

#include "engine/analysis/volley.h"

namespace hiki {
namespace {

bool isMissedLongShot(const Game& game, std::size_t index) {
    const auto strike = game.strikeAt(index);
    return strike && !strike->roll.hit() && needOf(game.rules(), strike->facts).dice > 1;
}

bool isFollowed(const Controller& controller, std::size_t index) {
    if (!controller.isInRun() || controller.isInStandOff() || !controller.hasBoard())
        return controller.isInRun();
    const Position& after = controller.game().positionAfter(index + 1);
    return after.inVolley() && nextInVolley(controller.rules(), after);
}

RollModel::Pace paceOf(const Controller& controller, std::size_t index) {
    const Game& game = controller.game();
    const CalledStrike strike = *game.strikeAt(index);
    if (strike.facts.victim == PieceType::King)
        return RollModel::Grand;
    const bool followsAnother = index > 0 && game.strikeAt(index - 1);
    const bool isAmongOthers =
        isFollowed(controller, index) || (followsAnother && controller.isInRun());
    if (strike.roll.hit() || !isAmongOthers)
        return RollModel::Normal;
    const bool folds = followsAnother && isMissedLongShot(game, index - 1) &&
                       isMissedLongShot(game, index) && !controller.isInStandOff();
    return folds ? RollModel::Folded : RollModel::Quick;
}

} // namespace

void RollModel::show(const Controller& controller) {
    const Game& game = controller.game();
    const auto* showing = std::get_if<phase::Showing>(&controller.phase());
    m_tumbling = controller.isIn<phase::Rolling>();
    m_held = controller.isRollHeld();
    m_onShow = m_tumbling || (showing != nullptr && showing->isRoll);
    std::size_t count = controller.shownCount() + (m_tumbling ? 1 : 0);
    // The end of a volley leaves its last roll in view.
    while (count > 0 && !eventRowOf(game, count - 1))
        --count;
    const auto strike = count > 0 ? game.strikeAt(count - 1) : std::nullopt;
    m_latest = strike.has_value();
    if (count == 0) {
        m_row = {};
    } else if (strike) {
        m_row = *eventRowOf(game, count - 1);
        m_strike = strikeRowOf(game.rules(), strike->facts);
        m_pace = paceOf(controller, count - 1);
        m_followed = isFollowed(controller, count - 1);
        m_landings = m_pace < Normal || strike->roll.faces.empty()
                         ? 1
                         : needOf(game.rules(), strike->facts).diceThatDecide(strike->roll.faces);
    }
    emit changed();
}

} // namespace hiki
