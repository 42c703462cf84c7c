#include "app/models/play/roll_model.h"

#include "app/models/board/event_list.h"
#include "app/models/board/strike_row.h"
#include "app/models/common/wording.h"

namespace hiki {
namespace {

/// It leaves out the shots of three dice, which a stand-off has by the dozen.
constexpr double RealTry = 0.05;
/// Pieces that stand no further apart leave two ranks free on one side of them, on six ranks.
constexpr int FarthestDuel = 2;
constexpr int FewestRanksForADuel = 6;

bool isMissedLongShot(const Game& game, std::size_t index) {
    const auto strike = game.strikeAt(index);
    return strike && !strike->roll.hit() && needOf(game.rules(), strike->facts).dice > 1;
}

RollModel::Pace paceOf(const Controller& controller, std::size_t index) {
    const Game& game = controller.game();
    const CalledStrike strike = *game.strikeAt(index);
    if (strike.facts.victim == PieceType::King &&
        (strike.roll.hit() || needOf(game.rules(), strike.facts).chance() >= RealTry))
        return RollModel::Grand;
    const bool followsAnother = index > 0 && game.strikeAt(index - 1);
    if (!controller.runGoesOn() && !(followsAnother && controller.isInRun()))
        return RollModel::Normal;
    const bool folds = followsAnother && isMissedLongShot(game, index - 1) &&
                       isMissedLongShot(game, index) && controller.standOffRound() == 0;
    return folds ? RollModel::Folded : RollModel::Quick;
}

} // namespace

RollState RollModel::stateOf(const Controller& controller) {
    const Game& game = controller.game();
    const bool tumbling = controller.isIn<phase::Rolling>();
    std::size_t count = controller.shownCount() + (tumbling ? 1 : 0);
    // The end of a volley leaves its last roll in view.
    if (count > 0 && !eventRowOf(game, count - 1))
        --count;
    const auto strike = count > 0 ? game.strikeAt(count - 1) : std::nullopt;
    if (!strike)
        return {};
    const EventRow row = *eventRowOf(game, count - 1);
    const Need need = needOf(game.rules(), strike->facts);
    const Pace pace = paceOf(controller, count - 1);
    RollState state{
        .tumbling = tumbling,
        .held = controller.isRollHeld(),
        .onShow = tumbling || controller.phase() == Phase(phase::Showing{.isRoll = true}),
        .pace = pace,
        .landings =
            pace < Normal || row.faces.isEmpty() ? 1 : need.diceThatDecide(strike->roll.faces),
        .followed = controller.runGoesOn(),
        .byWhite = strike->facts.side == Color::White,
        .art = row.art,
        .victimArt = row.victimArt,
        .kindIcon = strikeRowOf(game.rules(), strike->facts).kindIcon,
        .need = Wording::targets(need),
        .faces = row.faces,
        .targets = row.targets,
        .hit = row.hit,
        .description = row.description};
    if (pace != Grand || !state.onShow)
        return state;
    state.stake = Wording::capitalized(tr("%1 wins the game").arg(Wording::need(need)));
    const auto* played = std::get_if<PlayedAction>(&game.events()[count - 1]);
    if (played != nullptr && strike->facts.distance <= FarthestDuel &&
        game.rules().ranks() >= FewestRanksForADuel)
        state.duel = {indexOf(played->action.from()), indexOf(played->action.victim())};
    return state;
}

void RollModel::show(const Controller& controller) {
    if (std::exchange(m_state, stateOf(controller)) != m_state)
        emit changed();
}

} // namespace hiki
