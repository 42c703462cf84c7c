#pragma once

#include <cstddef>
#include <cstdint>

namespace hiki {

/// Numbers that follow from a seed alone (SplitMix64). The standard distributions differ from one
/// library to the next, and these do not.
class SeededChance {
public:
    explicit SeededChance(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    std::size_t below(std::size_t count) { return next() % count; }
    /// From 0 up to 1.
    float fraction() { return static_cast<float>(next() >> 40) / (1 << 24); }
    /// Bell-shaped, with mean 0 and deviation 1.
    float error() {
        float sum = 0;
        for (int term = 0; term < 3; ++term)
            sum += 2 * fraction() - 1;
        return sum;
    }

private:
    std::uint64_t m_state;
};

} // namespace hiki
