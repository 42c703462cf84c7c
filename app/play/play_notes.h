#pragma once

#include "app/play/phase.h"
#include "engine/game/record.h"

namespace hiki {

/// The games that the same players have had in a row before this one.
struct Series {
    /// By the colours that they have now.
    ByColor<int> halfPoints;
    std::vector<std::string> gameIds;

    bool operator==(const Series&) const = default;
};

/// What a game in progress has beside its record, so that a restart changes nothing.
struct PlayNotes {
    Series series;
    /// Whether the players have turned the board on the screen.
    bool isTurned = false;
    /// The events that the real board has followed.
    std::size_t followed = 0;
    /// The real board as it stood before the take-backs that it has yet to follow.
    std::optional<Board> realBoard;
    ListNotes lists;
    /// A question or a promotion that waits for its answer.
    std::optional<Phase> question;

    /// If the game has been changed elsewhere since they were written, only the first two hold.
    static PlayNotes of(const GameRecord& record);
    /// For GameRecord::playNotes.
    std::string textFor(const GameRecord& record) const;

    bool operator==(const PlayNotes&) const = default;
};

/// With this game counted, if it is over.
ByColor<int> halfPointsAfter(const Series& series, Result result);

/// The next game of the same players, with the colours swapped.
GameRecord rematchOf(const GameRecord& finished);

} // namespace hiki
