#include "app/play/dice.h"

#include "engine/rules/need.h"

#include <QRandomGenerator>

#include <random>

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

} // namespace hiki
