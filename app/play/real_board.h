#pragma once

#include "engine/game/record.h"

namespace hiki {

/// How far the pieces on the table have followed a game. Players see to their own plain moves;
/// they must be told of a hit, castling, a promotion and any move of the computer's.
class RealBoard {
public:
    /// The event, among the first `shownCount`, that has yet to be copied to the table.
    std::optional<std::size_t> pendingIn(const GameRecord& record, std::size_t shownCount) const;

    void follow(std::size_t eventCount) { m_followed = eventCount; }

private:
    std::size_t m_followed = 0;
};

} // namespace hiki
