#pragma once

#include "engine/rules/action.h"
#include "engine/rules/rules.h"
#include "engine/support/message.h"

#include <span>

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

    /// The piece that is about to act.
    std::optional<Square> selected() const { return m_selected; }
    /// The piece of either side that the player is looking at.
    std::optional<Square> touched() const { return m_touched; }
    std::optional<Action> aimed() const { return m_aimed; }

    /// A tap that could mean several strikes means the first of these that is among them.
    void prefer(std::vector<Action> actions) { m_preferred = std::move(actions); }
    Answer tap(const Rules& rules, const Position& position, Square square);
    Answer drop(const Rules& rules, const Position& position, Square from, Square to);
    /// A tap by someone who may only look.
    void touch(const Position& position, Square square);
    void select(Square square);
    void aim(Action strike);
    void clear();

private:
    Answer tapOwnPiece(const Rules& rules, const Position& position, Square square);
    std::optional<Action> meantAmong(std::span<const Action> actions, std::optional<Square> from,
                                     Square to) const;
    std::optional<Action> actionBetween(const Rules& rules, const Position& position, Square from,
                                        Square to) const;

    std::optional<Square> m_selected;
    std::optional<Square> m_touched;
    std::optional<Action> m_aimed;
    std::vector<Action> m_preferred;
};

} // namespace hiki
