#pragma once

// What a game is waiting for.

#include "engine/game/strike_lists.h"

namespace hiki {

/// What undoing would do.
struct TakeBack {
    std::size_t eventsLeft = 0;
    int rolls = 0;
    /// The side whose decision is undone.
    Color side = Color::White;
    /// Only the choice after a hit is made again; the roll stands.
    bool reopensChoice = false;

    bool operator==(const TakeBack&) const = default;
};

/// A strike that is about to be rolled.
struct StrikeToRoll {
    CalledStrike strike;
    std::optional<Action> onBoard;
    std::optional<ListNotes::Repeat> repeat;

    bool operator==(const StrikeToRoll&) const = default;
};

namespace phase {

/// A person at this screen moves, strikes or ends the turn.
struct Acting : std::monostate {};

/// The same from a seat that decides by itself.
struct Thinking : std::monostate {};

/// One of the options of a promoting move, or of a strike that has hit.
struct Choosing {
    Action action = Action::end();

    bool operator==(const Choosing&) const = default;
};

/// What the players' own dice show.
struct EnteringDice : StrikeToRoll {
    std::vector<int> faces;

    bool operator==(const EnteringDice&) const = default;
};

/// The dice of the next event, which is already saved, are in the air.
struct Rolling {
    /// They may not land yet, since a browser has still to store the save.
    bool held = false;

    bool operator==(const Rolling&) const = default;
};

/// The last event stays in view for a moment before the game goes on.
struct Showing {
    bool isRoll = false;

    bool operator==(const Showing&) const = default;
};

/// The players copy an event to their real board.
struct Instructing {
    std::size_t event = 0;

    bool operator==(const Instructing&) const = default;
};

/// The players undo on their real board what has been taken back.
struct Restoring {
    Board realBoard;

    bool operator==(const Restoring&) const = default;
};

/// A yes or a no from `to`. A player who is only asked to confirm is both `from` and `to`.
struct Asking {
    enum class Question : std::uint8_t {
        TakeBack,
        Draw,
        Resignation,
        RiskyMove,
        Reopening,
        ImpossibleStrike
    };

    Question question = Question::Draw;
    Color from = Color::White;
    Color to = Color::White;
    TakeBack takeBack;
    /// A risky move, and the king's risk after it.
    Action move = Action::end();
    double risk = 0;
    /// One that the armies do not allow.
    std::optional<StrikeFacts> strike;

    bool operator==(const Asking&) const = default;
};

struct Paused {
    /// The last two follow a SaveConflict.
    enum class Reason : std::uint8_t { Clock, Reloaded, Copied };

    Reason reason = Reason::Clock;

    bool operator==(const Paused&) const = default;
};

struct Over : std::monostate {};

} // namespace phase

using Phase = std::variant<phase::Acting, phase::Thinking, phase::Choosing, phase::EnteringDice,
                           phase::Rolling, phase::Showing, phase::Instructing, phase::Restoring,
                           phase::Asking, phase::Paused, phase::Over>;

} // namespace hiki
