#pragma once

// What one game record may hold. They keep the reader's time and memory bounded.

#include <cstddef>

namespace hiki {

inline constexpr std::size_t MostRecordActions = 50'000;
inline constexpr std::size_t LongestToken = 200;
inline constexpr std::size_t DeepestVariation = 100;
inline constexpr std::size_t MostTags = 200;
inline constexpr std::size_t LongestTag = 100'000;

} // namespace hiki
