#include "app/play/dice.h"

#include <random>

namespace hiki {

QRandomGenerator& whims() {
    static QRandomGenerator generator = QRandomGenerator::securelySeeded();
    return generator;
}

int SystemDice::rollDie() {
    // QRandomGenerator::bounded() scales without rejecting, which favours some faces very slightly.
    return std::uniform_int_distribution(1, DieFaces)(*QRandomGenerator::system());
}

Roll SystemDice::roll(const Game& /*game*/, Need need) {
    std::vector<int> faces(need.dice);
    std::ranges::generate(faces, rollDie);
    return Roll::of(need, std::move(faces));
}

} // namespace hiki
