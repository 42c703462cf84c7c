#include "app/models/statistics/leaders.h"

#include "app/models/statistics/card_maker.h"

namespace hiki {

void Leaders::refresh(int most) {
    start([](history::Database& database) { return history::statisticsOf(database); },
          [this, most](const history::Statistics& statistics) {
              std::vector<LeaderRow> rows;
              for (const PlayerStatistics& each : statistics.players) {
                  if (each.isOnLeaderboard() && std::ssize(rows) < most)
                      rows.push_back({each.rank, static_cast<int>(each.player.id), each.player.name,
                                      CardMaker::recordOf(each.score), CardMaker::ratingOf(each)});
              }
              m_rows.set(std::move(rows));
          });
}

} // namespace hiki
