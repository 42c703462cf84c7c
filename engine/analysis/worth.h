#pragma once

#include "engine/board/types.h"

namespace hiki {

/// What a piece is worth by rule of thumb, in pawns.
inline constexpr ByPieceType<int> RoughWorth{{1, 3, 3, 3, 4, 50}};

} // namespace hiki
