#pragma once

// How two copies of a game meet: one from a file or another window, and the stored one.

#include "app/history/whole_game.h"

namespace hiki::history {

/// What to do where versions cannot say which copy is right.
enum class OnDifference : std::uint8_t {
    KeepStored,
    /// The stored one counts as a correction made here, so that other devices take it.
    ConfirmStored,
    /// So does the incoming one. It also brings back a deleted game.
    Replace,
    KeepBoth
};

struct Merged {
    enum class Outcome : std::uint8_t { Known, Added, Deleted, PartedWays };

    Outcome outcome = Outcome::Known;
    /// Under which the history holds it, or the game that it differs from.
    std::string id;
    /// What it changed of the stored game.
    std::vector<Message> changes;
    /// In what the two still differ, or did before OnDifference was followed.
    std::vector<Message> differences;
};

/// How the incoming turns stand to the stored ones.
enum class Turns : std::uint8_t { Same, Further, Earlier, Apart };

struct Combined {
    /// The stored game with all in which the incoming one is the later.
    WholeGame game;
    Turns turns = Turns::Same;
    std::vector<Message> changes;
    std::vector<Message> differences;
};

/// The one rule. It gives the same whichever copy is the stored one, if both have versions.
Combined combine(const WholeGame& stored, const WholeGame& incoming);

/// Inside a transaction: stores what `combine` gives. Of two copies that have parted ways, both are
/// kept. Rows from `firstRowOfFile` on have come with this game, so they are no copies of it.
Merged mergeGame(Database& database, WholeGame incoming, OnDifference choice,
                 qint64 firstRowOfFile = std::numeric_limits<qint64>::max());

} // namespace hiki::history
