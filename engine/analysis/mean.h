#pragma once

#include "engine/support/interval.h"

#include <algorithm>
#include <cmath>

namespace hiki {

/// A mean of independent values, with its 95 % interval.
class Mean {
public:
    void add(double value) {
        ++m_count;
        m_sum += value;
        m_sumOfSquares += value * value;
    }

    int count() const { return m_count; }
    double value() const { return m_count == 0 ? 0 : m_sum / m_count; }

    /// By the normal approximation.
    Interval interval() const {
        const double margin = m_count < 2 ? 0 : Z * std::sqrt(variance() / (m_count - 1));
        return {value() - margin, value() + margin};
    }

    /// For values from 0 to 1: Wilson's interval, which stays honest when nearly all are alike.
    Interval shareInterval() const {
        const double weight = Z * Z / std::max(1, m_count);
        const double centre = value() + weight / 2;
        const double margin = std::sqrt(weight * (variance() + weight / 4));
        return {std::max(0.0, (centre - margin) / (1 + weight)),
                std::min(1.0, (centre + margin) / (1 + weight))};
    }

private:
    static constexpr double Z = 1.96;

    double variance() const {
        return std::max(0.0, m_sumOfSquares / std::max(1, m_count) - value() * value());
    }

    int m_count = 0;
    double m_sum = 0;
    double m_sumOfSquares = 0;
};

} // namespace hiki
