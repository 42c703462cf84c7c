#pragma once

#include "engine/rules/apply.h"
#include "engine/rules/need.h"

#include <variant>

namespace hiki {

/// How a strike came out.
struct Roll {
    /// In the order rolled. Empty when the players gave only the result.
    std::vector<int> faces;
    Outcome outcome = Outcome::Miss;
    /// Whether the players rolled their own dice, not the app's.
    bool real = false;

    static Roll of(Need need, std::vector<int> faces, bool real = false) {
        const Outcome outcome = need.isMetBy(faces) ? Outcome::Hit : Outcome::Miss;
        return {std::move(faces), outcome, real};
    }
    static Roll told(Outcome outcome) { return {{}, outcome, true}; }

    bool hit() const { return outcome == Outcome::Hit; }
    bool operator==(const Roll&) const = default;
};

/// An action on the board. The roll matters for a strike only.
struct PlayedAction {
    Action action = Action::end();
    Roll roll;
    /// A hit whose choice has not been made yet. The board waits for it.
    bool open = false;

    bool operator==(const PlayedAction&) const = default;
};

/// The board set right by hand in mid-game.
struct Correction {
    Position position;

    bool operator==(const Correction&) const = default;
};

/// A strike in a game that is played with no board in the app.
struct CalledStrike {
    StrikeFacts facts;
    Roll roll;
    /// It begins a volley, although it could have belonged to the one before.
    bool opensVolley = false;

    bool operator==(const CalledStrike&) const = default;
};

/// How many pieces and tokens a side has.
struct Army {
    static constexpr int MostOfAKind = 16;

    ByPieceType<int> pieces;
    std::array<int, MostTokens> tokens{};

    bool operator==(const Army&) const = default;
};

/// With no board in the app: the players say what a side has, as after a promotion.
struct Recount {
    Color side = Color::White;
    Army army;

    bool operator==(const Recount&) const = default;
};

using Event = std::variant<PlayedAction, Correction, CalledStrike, Recount>;

inline bool isOnBoard(const Event& event) {
    return std::holds_alternative<PlayedAction>(event) || std::holds_alternative<Correction>(event);
}

} // namespace hiki
