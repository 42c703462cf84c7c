#pragma once

#include "app/models/common/row_model.h"
#include "engine/game/game.h"

namespace hiki {

/// A move, a strike, a forced pass or a correction that has been played.
struct EventRow {
    Q_GADGET

public:
    /// The number of events up to and including this one.
    HIKI_ROLE(int, eventCount)
    /// "12." or "12…" on a turn's first row, else empty.
    HIKI_ROLE(QString, number)
    HIKI_ROLE(QString, art)
    /// Empty unless it is a strike.
    HIKI_ROLE(QString, victimArt)
    HIKI_ROLE(QString, notation)
    HIKI_ROLE(QList<int>, faces)
    /// For each face, the least that it had to show.
    HIKI_ROLE(QList<int>, targets)
    HIKI_ROLE(bool, hit)
    HIKI_ROLE(QString, odds)
    HIKI_ROLE(QString, description)
};

/// Nothing for the `end` of a volley, which players do not think of as an event.
std::optional<EventRow> eventRowOf(const Game& game, std::size_t index);

/// The rows of the events from `first` up to `end`.
std::vector<EventRow> eventRowsOf(const Game& game, std::size_t first, std::size_t end);

/// A move or a strike in words.
QString describeAction(const Rules& rules, const Position& before, Action action);

/// "White pawn on e4 strikes black pawn on d5", or with no board, the distance.
QString describeStrike(const Rules& rules, const StrikeFacts& facts, std::optional<Action> onBoard);

} // namespace hiki
