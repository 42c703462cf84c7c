#pragma once

// What one game record may hold. They keep the reader's time and memory bounded.

#include "engine/rules/rules.h"

namespace hiki {

inline constexpr std::size_t MostRecordActions = 50'000;
inline constexpr std::size_t LongestToken = 500;
inline constexpr std::size_t DeepestVariation = 100;
/// All of a game's comments, in bytes.
inline constexpr std::size_t LongestComments = 100'000;
/// Besides Hiki's own, which the writer may add to any game.
inline constexpr std::size_t MostTags = 200;
inline constexpr std::size_t MostOwnTags = 25 + MostHouseRules;
/// Its name and its value. An escape takes up to six bytes for one.
inline constexpr std::size_t LongestTag = 100'000;
inline constexpr std::size_t LongestWrittenTag = 6 * LongestTag + 10;

} // namespace hiki
