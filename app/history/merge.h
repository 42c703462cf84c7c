#pragma once

// A game from elsewhere meets the history.

#include "app/history/whole_game.h"

namespace hiki::history {

enum class OnDifference : std::uint8_t { KeepStored, Replace, KeepBoth };

struct Merged {
    /// Under which the history now holds it, or the game that it differs from.
    std::string id;
    bool added = false;
    /// It played the stored game on, or filled in what that lacked.
    bool updated = false;
    /// In what the two still differ, or did before OnDifference was followed.
    std::optional<Message> difference;
};

/// Inside a transaction. Nothing stored is lost, unless it is to be replaced.
Merged mergeGame(Database& database, WholeGame incoming, OnDifference choice);

} // namespace hiki::history
