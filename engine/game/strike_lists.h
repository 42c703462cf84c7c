#pragma once

// With no board in the app: the strikes that have missed, and can be rolled again.

#include "engine/game/volleys.h"

namespace hiki {

struct ListedStrike {
    /// Why it may no longer stand on the real board.
    enum class Doubt : std::uint8_t {
        StrikerFell,
        VictimFell,
        VictimMoved,
        StrikerUsed,
        NeedChanged
    };

    /// The event in which it last missed, which also names it.
    std::size_t event = 0;
    StrikeFacts facts;
    std::optional<Doubt> doubt;
    /// In the volley under way.
    bool isRolled = true;
    /// The first event of the tap that rolled it.
    std::size_t tap = 0;
};

/// What the players did with their lists, which a game's record does not tell.
struct ListNotes {
    /// A listed strike was rolled by a tap on it, or first or later by its side's button.
    enum class By : std::uint8_t { ItsOwnTap, Button, Run };
    struct Repeat {
        std::size_t listed = 0;
        By by = By::ItsOwnTap;

        bool operator==(const Repeat&) const = default;
    };
    struct Removal {
        std::size_t listed = 0;
        std::size_t eventCount = 0;

        bool operator==(const Removal&) const = default;
    };

    /// By the event that repeats.
    std::map<std::size_t, Repeat> repeats;
    std::vector<Removal> removals;

    /// Follows a take-back.
    void truncate(std::size_t eventCount);
    bool operator==(const ListNotes&) const = default;
};

/// Each side's list after some events. A strike that cannot stand any more is gone from it.
class StrikeLists {
public:
    StrikeLists(const Game& game, const ListNotes& notes, std::size_t eventCount);

    const Volleys& volleys() const { return m_volleys; }
    /// In the order of rolling.
    std::vector<ListedStrike> of(Color side) const;
    std::optional<ListedStrike> find(std::size_t event) const;

    /// Those that the volley under way has yet to roll, and that are in no doubt.
    std::vector<ListedStrike> rest() const;
    /// What the side's button rolls: the rest of its volley, or else all that are in no doubt.
    std::vector<ListedStrike> nextOf(Color side) const;

private:
    using Doubt = ListedStrike::Doubt;

    void addStrike(const Game& game, std::size_t index, std::optional<ListNotes::Repeat> repeat);
    void openVolley(const StrikeFacts& first, std::optional<ListNotes::Repeat> repeat);
    void takeStriker(const StrikeFacts& facts, std::optional<ListNotes::Repeat> repeat, bool moves);
    void followHit(const StrikeFacts& facts);
    void recount(const Game& game, std::size_t index);
    void doubtAfterFallOf(Piece piece);
    void doubtNeedsAfterChangeOf(Piece piece);
    void dropWhatCannotStand();

    const Rules& m_rules;
    Volleys m_volleys;
    std::vector<ListedStrike> m_strikes;
    std::size_t m_lastTap = 0;
};

} // namespace hiki
