#include "engine/analysis/pressing.h"

namespace hiki {
namespace {

constexpr float RepetitionCost = 0.03F;
constexpr float UrgePerTurn = 0.015F;
constexpr float MostUrge = 0.3F;
/// Longer odds than any with one die.
constexpr float LongShot = 0.15F;
constexpr int MostSameTurns = 3;

bool differsForGood(const Board& one, const Board& other) {
    return one.pieces(PieceType::Pawn) != other.pieces(PieceType::Pawn) ||
           countOf(one.occupied()) != countOf(other.occupied());
}

} // namespace

Pressing::Pressing(const Game& game) : m_game(game) {
    const Position& now = game.position();
    for (std::size_t count = game.events().size(); count-- > 0;) {
        const Position& earlier = game.positionAfter(count);
        if (differsForGood(earlier.board, now.board))
            break;
        if (earlier.side != now.side && !earlier.inVolley())
            m_boards.push_back(earlier.board);
    }
}

float Pressing::bonusFor(Action action) const {
    const Position& now = m_game.position();
    if (now.inVolley())
        return 0;
    const float urge = std::min(MostUrge, UrgePerTurn * static_cast<float>(m_boards.size()));
    const float repeats =
        action.isMove() ? repeatsOf(applied(m_game.rules(), now, action).board) : 0;
    return urge * progressOf(action) - std::min(MostUrge, RepetitionCost * repeats);
}

bool Pressing::isStale(Action action) const {
    const Position& now = m_game.position();
    return action.isStrike() && !now.inVolley() && repeatsOf(now.board) >= MostSameTurns &&
           chanceOf(action) < LongShot;
}

float Pressing::chanceOf(Action strike) const {
    return static_cast<float>(
        StrikeAssessor(m_game.rules(), m_game.position()).needOf(strike).chance());
}

float Pressing::repeatsOf(const Board& board) const {
    return static_cast<float>(std::ranges::count(m_boards, board));
}

/// From -1 to 1.
float Pressing::progressOf(Action action) const {
    const Position& now = m_game.position();
    if (action.isEnd())
        return 0;
    if (action.isStrike())
        return std::min(1.0F, 4 * chanceOf(action));
    const PieceType mover = now.board.typeAt(action.from());
    if (mover == PieceType::Pawn)
        return 1;
    if (mover == PieceType::King)
        return 0;
    const Square king = firstOf(now.board.pieces(opponentOf(now.side), PieceType::King));
    const int closer = distanceBetween(action.from(), king) - distanceBetween(action.to(), king);
    return static_cast<float>(std::clamp(closer, -1, 1)) / 2;
}

} // namespace hiki
