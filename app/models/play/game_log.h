#pragma once

#include "app/models/board/event_list.h"

namespace hiki {

/// The turn list of a game in progress.
class GameLog {
public:
    RowModel* rows() { return &m_rows; }

    /// Lists the first `eventCount` events. After anything but a gain in events, clear() first.
    void show(const Game& game, std::size_t eventCount);
    void clear() { m_rows.set({}); }

    /// The row that the first `eventCount` events end in; -1 before the first.
    int rowAt(int eventCount) const;
    /// The events up to the row that lies `rows` further on, or back, from there.
    int eventCountBeside(int eventCount, int rows) const;

private:
    Rows<EventRow> m_rows;
};

} // namespace hiki
