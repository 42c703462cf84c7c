#include "app/models/play/dice_input.h"

#include "app/models/play/instructions.h"
#include "app/models/play/volley_outcome.h"

namespace hiki {
namespace {

DiceInputState stateOf(const Controller& controller, const StrikeLists& lists) {
    const Game& game = controller.game();
    const bool rolling = controller.isIn<phase::Rolling>();
    const std::size_t shown = controller.shownCount();
    const std::size_t count = shown + (rolling ? 1 : 0);
    const std::size_t first = Volleys(game, count).firstEvent();
    const auto last = count > first ? game.strikeAt(count - 1) : std::nullopt;
    DiceInputState state{.outcome = VolleyOutcome::of(controller.record(), first, shown,
                                                      !rolling && lists.rest().empty()),
                         .showsRoll = last && !controller.isIn<phase::EnteringDice>()};
    for (std::size_t index = first; index < shown; ++index)
        state.outcomeHasHit =
            state.outcomeHasHit || game.strikeAt(index).value_or(CalledStrike()).roll.hit();
    if (state.showsRoll && !rolling && last->roll.hit())
        state.instruction = Instructions::withNoBoard(game.rules(), *last);
    return state;
}

} // namespace

void DiceInput::refresh() {
    const StrikeLists lists = m_controller.lists();
    m_call.refresh();
    m_armies.refresh();
    m_whiteList.show(lists);
    m_blackList.show(lists);
    if (std::exchange(m_state, stateOf(m_controller, lists)) != m_state)
        emit changed();
}

} // namespace hiki
