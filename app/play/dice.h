#pragma once

#include "engine/game/game.h"
#include <QRandomGenerator>

namespace hiki {

/// For the chance in what is no roll: the computer's choices, and colours by lot. A test may seed
/// it.
QRandomGenerator& whims();

class DiceSource {
public:
    virtual ~DiceSource() = default;

    /// The roll of the game's next strike.
    virtual Roll roll(const Game& game, Need need) = 0;
};

/// The operating system's generator. It has no state that the app could look at or wind back.
class SystemDice final : public DiceSource {
public:
    static int rollDie();
    Roll roll(const Game& game, Need need) override;
};

} // namespace hiki
