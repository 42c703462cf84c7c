#pragma once

#include <atomic>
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
    /// Without it, the same question always gets the same answer.
    std::optional<std::chrono::milliseconds> time;
    std::optional<std::uint64_t> positions;
    std::optional<int> turnsAhead;
    /// Set it from any thread to end the search at once.
    const std::atomic<bool>* stop = nullptr;
    Stopwatch stopwatch = wallTime;
};

} // namespace hiki
