#pragma once

#include "engine/rules/action.h"
#include "engine/rules/rules.h"

namespace hiki {

/// The legal actions of a position, made without allocating unless the board is crowded.
class ActionList {
public:
    enum class Scope : std::uint8_t { All, Strikes };

    ActionList(const Rules& rules, const Position& position, Scope scope = Scope::All);

    const Action* begin() const {
        return m_overflow.empty() ? m_actions.data() : m_overflow.data();
    }
    const Action* end() const { return begin() + m_size; }
    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Action operator[](std::size_t index) const { return m_actions[index]; }
    bool contains(Action action) const { return std::find(begin(), end(), action) != end(); }

    /// The strikes come first in the list.
    std::size_t strikeCount() const { return m_strikeCount; }

private:
    /// Room for armies of 16 under any rules.
    std::array<Action, 8192> m_actions;
    std::vector<Action> m_overflow;
    std::size_t m_size = 0;
    std::size_t m_strikeCount = 0;
};

/// The legal actions that differ from `action` only in what is chosen after a move or a hit. The
/// usual option comes first.
std::vector<Action> optionsOf(const Rules& rules, const Position& position, Action action);

} // namespace hiki
