#pragma once

#include <deque>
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

/// Dice that fall as they are told, for lessons and tests.
class ScriptedDice final : public DiceSource {
public:
    void append(const std::vector<int>& faces);
    void clear() { m_faces.clear(); }
    std::size_t left() const { return m_faces.size(); }

    /// Throws std::logic_error when the script has run out.
    int rollDie() override;

private:
    std::deque<int> m_faces;
};

} // namespace hiki
