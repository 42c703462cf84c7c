#include "app/play/exploration.h"

#include "engine/game/forced_ends.h"

namespace hiki {

std::optional<Action> Exploration::choosing() const {
    const PlayedAction* hit = m_game.openHit();
    return hit != nullptr ? hit->action : m_promoting;
}

Setup Exploration::beforeLastAction() const {
    return {m_game.sharedRules(), m_game.positionAfter(m_steps.empty() ? 0 : m_steps.back())};
}

void Exploration::add(const PlayedAction& played) {
    const std::size_t before = m_game.events().size();
    m_game.add(played);
    m_steps.push_back(before);
    playForcedEnds(m_game);
}

void Exploration::move(Action action) {
    if (action.promotion())
        m_promoting = action;
    else
        add({action});
}

void Exploration::strike(Action strike, Roll roll) {
    add(rolledStrike(m_game.rules(), m_game.position(), strike, std::move(roll)));
}

void Exploration::choose(Action option) {
    if (std::exchange(m_promoting, std::nullopt)) {
        add({option});
        return;
    }
    m_game.choose(option);
    playForcedEnds(m_game);
}

void Exploration::undo() {
    if (std::exchange(m_promoting, std::nullopt) || m_steps.empty())
        return;
    m_game.truncate(m_steps.back());
    m_steps.pop_back();
}

} // namespace hiki
