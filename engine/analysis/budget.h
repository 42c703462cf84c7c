#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace hiki {

/// The time since some fixed moment.
using Stopwatch = std::chrono::nanoseconds (*)();

inline std::chrono::nanoseconds wallTime() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

/// When a search must end: at the first of these limits.
struct Budget {
    /// The time between its steps does not count. Without this limit, the same question always
    /// gets the same answer.
    std::optional<std::chrono::milliseconds> time;
    std::optional<std::uint64_t> positions;
    std::optional<int> turnsAhead;
    Stopwatch stopwatch = wallTime;
};

} // namespace hiki
