#include "app/models/play/player_model.h"

#include "app/models/board/mark_notes.h"
#include "app/models/common/wording.h"
#include "engine/analysis/worth.h"
#include "engine/game/tally.h"

namespace hiki {
namespace {

int worthOf(const Board& board, Color side) {
    int worth = 0;
    for (const Square square : SquaresOf(board.pieces(side) & ~board.pieces(side, PieceType::King)))
        worth += RoughWorth[board.typeAt(square)];
    return worth;
}

std::vector<TakenRow> takenRowsOf(const std::vector<PieceType>& victims, Color owner) {
    std::vector<TakenRow> rows;
    for (const PieceType type : PieceTypes) {
        if (const auto count = static_cast<int>(std::ranges::count(victims, type)); count > 0)
            rows.push_back(
                {Wording::art({owner, type}), count,
                 PlayerModel::tr("taken: %1 × %2").arg(count).arg(Wording::piece({owner, type}))});
    }
    return rows;
}

} // namespace

void PlayerModel::show(const Controller& controller) {
    const PlayerState before = m_state;
    const GameHeader& header = controller.header();
    const Position& position = controller.game().positionAfter(controller.shownCount());
    const Board& board = position.board;
    const bool isOnBoard = controller.hasBoard() && !controller.isIn<phase::Over>();
    const StrikeTally tally = tallyOf(controller.game(), m_color, controller.shownCount());
    const Bitboard king = board.pieces(m_color, PieceType::King);
    m_state = {.name = Wording::player(header, m_color),
               .typedName = QString::fromStdString(header.names[m_color]),
               .computer = header.computerLevels[m_color] > 0,
               .onTurn = isOnBoard && position.side == m_color,
               .lead = std::max(0, worthOf(board, m_color) - worthOf(board, opponentOf(m_color))),
               .kingSquare = king != 0 ? indexOf(firstOf(king)) : -1,
               .score = Wording::points(
                   halfPointsAfter(controller.notes().series, header.result)[m_color])};
    m_taken.set(takenRowsOf(tally.victims, opponentOf(m_color)));
    watchRisk(controller.game().sharedRules(), isOnBoard ? std::optional(position) : std::nullopt);
    if (m_state != before)
        emit changed();
}

void PlayerModel::watchRisk(const SharedRules& rules, const std::optional<Position>& position) {
    if (std::exchange(m_watched, position) == position)
        return;
    if (!position) {
        m_riskTask.cancel();
        showDanger(false);
        return;
    }
    m_riskTask.start([king = m_color, rules, now = *position] { return riskTo(king, *rules, now); },
                     [this](const Risk& risk) { showDanger(risk.chance >= DangerousRisk); });
}

void PlayerModel::showDanger(bool inDanger) {
    if (std::exchange(m_inDanger, inDanger) != inDanger)
        emit dangerChanged();
}

void PlayerModel::showTime(Milliseconds left) {
    m_timeIsLow = left < Wording::LowTime;
    if (std::exchange(m_time, Wording::time(left)) != m_time)
        emit timeChanged();
}

} // namespace hiki
