#include "app/models/play/game_log.h"

namespace hiki {

void GameLog::show(const Game& game, std::size_t eventCount) {
    // Only the last row can have changed: a choice may have closed its hit.
    const std::size_t kept = std::max(m_rows.rowCount(), 1) - 1;
    const std::size_t first = kept == 0 ? 0 : m_rows.rows()[kept - 1].eventCount;
    m_rows.setFrom(kept, eventRowsOf(game, first, eventCount));
}

int GameLog::rowAt(int eventCount) const {
    const std::vector<EventRow>& listed = m_rows.rows();
    const auto next = std::ranges::upper_bound(listed, eventCount, {}, &EventRow::eventCount);
    return static_cast<int>(next - listed.begin()) - 1;
}

int GameLog::eventCountBeside(int eventCount, int rows) const {
    const int row = std::min(rowAt(eventCount) + rows, m_rows.rowCount() - 1);
    return row < 0 ? 0 : m_rows.rows()[row].eventCount;
}

} // namespace hiki
