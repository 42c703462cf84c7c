#pragma once

#include "engine/rules/catalog.h"
#include "engine/rules/setup.h"

namespace hiki {

inline constexpr std::size_t LongestPositionText = 4000;

/// Reads FEN with Hiki's fields, or `start`. A text with no `rules=` field is read under
/// `defaultRules` if given, else under the base rules. A rule set that is among them goes before
/// the catalog's. Throws InputError.
Setup parsePosition(const Catalog& catalog, std::string_view text, SharedRules defaultRules = {});

/// The same for an editor: the fields after the board may be missing, and the position may be one
/// that cannot be.
Setup parseSketch(const Catalog& catalog, std::string_view text, SharedRules defaultRules);
std::string formatPosition(const Rules& rules, const Position& position);

/// The first field of a position alone, which needs no rule set. Throws InputError.
Board parsePlacement(std::string_view text);
std::string formatPlacement(const Board& board);

} // namespace hiki
