#pragma once

#include <vector>

namespace hiki {

class DiceSource {
public:
    virtual ~DiceSource() = default;

    /// One die, 1 to 6.
    virtual int rollDie() = 0;

    std::vector<int> roll(int count);
};

/// The operating system's generator. It has no state that the app could look at or wind back.
class SystemDice final : public DiceSource {
public:
    int rollDie() override;
};

} // namespace hiki
