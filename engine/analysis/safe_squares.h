#pragma once

#include "engine/board/attacks.h"
#include "engine/board/board.h"

namespace hiki {

/// The empty squares with no enemy of `side` beside them.
inline Bitboard safeSquaresFor(Color side, const Board& board) {
    const Bitboard squares = ~Bitboard{0} >> (FileCount * (MostRanks - board.ranks()));
    return squares & ~board.occupied() & ~around(board.pieces(opponentOf(side)));
}

} // namespace hiki
