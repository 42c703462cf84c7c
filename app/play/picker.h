#pragma once

#include "engine/rules/action.h"
#include "engine/rules/rules.h"
#include "engine/support/message.h"

namespace hiki {

/// The strikes that are on, one for each roll: those at the king first, then by their odds.
std::vector<Action> strikesOn(const Rules& rules, const Position& position);

/// Turns taps and drops on a board into actions. A strike is first aimed, and rolled only by one
/// more tap, since it costs the move.
class Picker {
public:
    struct Answer {
        /// A move to make or a strike to roll, in its usual option.
        std::optional<Action> action;
        std::optional<Message> refusal;
    };

    std::optional<Square> selected() const { return m_selected; }
    std::optional<Action> aimed() const { return m_aimed; }

    Answer tap(const Rules& rules, const Position& position, Square square);
    Answer drop(const Rules& rules, const Position& position, Square from, Square to);
    void select(Square square);
    void aim(Action strike);
    void clear() { *this = {}; }

private:
    Answer tapOwnPiece(const Rules& rules, const Position& position, Square square);

    std::optional<Square> m_selected;
    std::optional<Action> m_aimed;
};

} // namespace hiki
