#include "app/models/play/player_model.h"

#include "app/models/common/wording.h"
#include "engine/analysis/worth.h"

namespace hiki {
namespace {

constexpr double DangerousRisk = 0.1;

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

void PlayerModel::show(const Controller& controller, bool aids, int halfPoints) {
    const GameRecord& record = controller.record();
    const std::size_t eventCount = controller.shownCount();
    m_typedName = QString::fromStdString(record.header.names[m_color]);
    m_name = Wording::player(record.header, m_color);
    m_computer = record.header.computerLevels[m_color] > 0;
    const Position& position = record.game.positionAfter(eventCount);
    const bool isOnBoard = controller.hasBoard() && !controller.isIn<phase::Over>();
    m_onTurn = isOnBoard && position.side == m_color;
    if (std::exchange(m_aids, aids) != aids)
        emit riskChanged();
    watchRisk(record.game.sharedRules(), isOnBoard ? std::optional(position) : std::nullopt);
    m_tally = tallyOf(record.game, m_color, eventCount);
    m_score = Wording::points(halfPoints);
    const Board& board = position.board;
    m_taken.set(takenRowsOf(m_tally.victims, opponentOf(m_color)));
    m_lead = std::max(0, worthOf(board, m_color) - worthOf(board, opponentOf(m_color)));
    const Bitboard king = board.pieces(m_color, PieceType::King);
    m_kingSquare = king != 0 ? indexOf(firstOf(king)) : -1;
    emit changed();
}

void PlayerModel::watchRisk(const SharedRules& rules, const std::optional<Position>& position) {
    if (std::exchange(m_watched, position) == position)
        return;
    if (!position) {
        m_riskTask.cancel();
        showRisk({});
        return;
    }
    m_riskTask.start([king = m_color, rules, now = *position] { return riskTo(king, *rules, now); },
                     [this](const Risk& risk) { showRisk(risk); });
}

void PlayerModel::showRisk(const Risk& risk) {
    m_risk = risk.chance > 0 ? Wording::risk(risk) : QString();
    m_inDanger = risk.chance >= DangerousRisk;
    emit riskChanged();
}

void PlayerModel::showTime(Milliseconds left) {
    m_timeIsLow = left < Wording::LowTime;
    if (std::exchange(m_time, Wording::time(left)) != m_time)
        emit timeChanged();
}

} // namespace hiki
