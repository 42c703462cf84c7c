#include "app/models/evening/standing_rows.h"

#include "app/models/common/wording.h"

namespace hiki {

void EveningResults::add(const GameHeader& game) {
    EveningGame played{game.names, game.result};
    for (const Color side : Colors) {
        if (game.computerLevels[side] > 0) {
            played.players[side] = Evening::Computer;
            computerLevel = game.computerLevels[side];
        }
    }
    if (game.result != Result::Unfinished &&
        std::ranges::none_of(played.players.values, &std::string::empty))
        finished.push_back(played);
}

QString EveningResults::nameOf(const std::string& player) const {
    return player == Evening::Computer ? Wording::computer(computerLevel) : Wording::name(player);
}

std::vector<StandingRow> EveningResults::rowsFor(const Evening& evening) const {
    std::vector<StandingRow> rows;
    for (const Standing& standing : standingsOf(evening, finished)) {
        StandingRow row{static_cast<int>(rows.size()) + 1, nameOf(standing.player),
                        Wording::points(standing.halfPoints), standing.games};
        row.rank = !rows.empty() && rows.back().points == row.points ? rows.back().rank : row.rank;
        for (const std::optional<int>& cell : standing.against)
            row.against << (cell ? Wording::points(*cell) : QString());
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace hiki
