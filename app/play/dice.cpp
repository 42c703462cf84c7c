#include "app/play/dice.h"

#include "engine/rules/need.h"

#include <QRandomGenerator>

#include <random>
#include <stdexcept>

namespace hiki {

std::vector<int> DiceSource::roll(int count) {
    std::vector<int> faces(count);
    std::ranges::generate(faces, [this] { return rollDie(); });
    return faces;
}

int SystemDice::rollDie() {
    // QRandomGenerator::bounded() scales without rejecting, which favours some faces very slightly.
    return std::uniform_int_distribution(1, DieFaces)(*QRandomGenerator::system());
}

void ScriptedDice::append(const std::vector<int>& faces) {
    m_faces.insert(m_faces.end(), faces.begin(), faces.end());
}

int ScriptedDice::rollDie() {
    if (m_faces.empty())
        throw std::logic_error("A die was rolled that the script does not have.");
    const int face = m_faces.front();
    m_faces.pop_front();
    return face;
}

} // namespace hiki
