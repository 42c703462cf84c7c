#include "app/play/adviser.h"

namespace hiki {

void Adviser::consider(const Game& game, std::function<void()> found) {
    m_player.decide(game, [this, found = std::move(found)](const Decision& decision) {
        m_advice = decision.action;
        found();
    });
}

void Adviser::forget() {
    m_player.stop();
    m_advice.reset();
}

} // namespace hiki
