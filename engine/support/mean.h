#pragma once

#include "engine/support/interval.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

namespace hiki {

/// A mean of independent values, with its 95 % interval.
class Mean {
public:
    Mean() = default;
    Mean(std::int64_t count, double sum, double sumOfSquares)
        : m_count(static_cast<double>(count)), m_sum(sum), m_sumOfSquares(sumOfSquares) {}
    static Mean ofShare(std::int64_t successes, std::int64_t tries) {
        return {tries, static_cast<double>(successes), static_cast<double>(successes)};
    }

    void add(double value) {
        ++m_count;
        m_sum += value;
        m_sumOfSquares += value * value;
    }

    int count() const { return static_cast<int>(m_count); }
    double value() const { return m_count == 0 ? 0 : m_sum / m_count; }

    /// By the normal approximation.
    Interval interval() const { return within(Z); }

    /// Student's interval, for few values. Nothing with fewer than five.
    std::optional<Interval> studentInterval() const {
        const double freedom = m_count - 1;
        // This is t within 0.01, from four degrees of freedom on.
        return m_count < 5 ? std::nullopt
                           : std::optional(within(Z + 2.37 / freedom + 3.5 / (freedom * freedom)));
    }

    /// For values from 0 to 1: Wilson's interval, which stays honest when nearly all are alike.
    Interval shareInterval() const {
        if (m_count == 0)
            return {0, 1};
        const double weight = Z * Z / m_count;
        const double centre = value() + weight / 2;
        const double margin = std::sqrt(weight * (variance() + weight / 4));
        return {std::max(0.0, (centre - margin) / (1 + weight)),
                std::min(1.0, (centre + margin) / (1 + weight))};
    }

private:
    static constexpr double Z = 1.96;

    double variance() const { return std::max(0.0, m_sumOfSquares / m_count - value() * value()); }

    Interval within(double deviations) const {
        const double margin = m_count < 2 ? 0 : deviations * std::sqrt(variance() / (m_count - 1));
        return {value() - margin, value() + margin};
    }

    double m_count = 0;
    double m_sum = 0;
    double m_sumOfSquares = 0;
};

} // namespace hiki
