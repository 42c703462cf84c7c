#pragma once

// What a count can and cannot show. Every range holds 95 % of the cases.

#include "engine/rules/need.h"
#include "engine/support/mean.h"

#include <QtGlobal>

#include <optional>

namespace hiki::history {

/// 0 if there is no whole.
double shareOf(qint64 part, qint64 whole);

/// The counts that chance alone gives, for tries whose odds may differ. It is that of the binomial
/// with this mean and variance, so it is exact where all odds are the same.
Interval chanceRange(double mean, double variance);

/// Odds are counted in 216ths, so that their sums are exact.
inline constexpr int OddsScale = 216;
constexpr int oddsOf(Need need) {
    return need.ways() * OddsScale / need.rolls();
}

enum class LuckVerdict : std::uint8_t { TooFew, Unlucky, Usual, Lucky };

/// Hits against the hits that the odds promise.
struct Hits {
    qint64 strikes = 0;
    qint64 hits = 0;
    qint64 oddsSum = 0;
    /// In 216ths squared.
    qint64 varianceSum = 0;

    void add(Need need, bool hit);
    Hits& operator+=(const Hits& more);

    double expected() const { return static_cast<double>(oddsSum) / OddsScale; }
    Interval range() const;
    LuckVerdict verdict() const;
};

/// Fair dice are Unusual one time in 20, and Suspect one time in 1000.
enum class DiceVerdict : std::uint8_t { TooFew, Fair, Unusual, Suspect };

struct Faces {
    /// For the faces 1 to 6.
    std::array<qint64, DieFaces> counts{};

    Faces& operator+=(const Faces& more);

    qint64 total() const;
    /// For the count of any one face.
    Interval range() const;
    double chiSquare() const;
    /// The chance that fair dice fall at least this unevenly.
    double pValue() const;
    DiceVerdict verdict() const;
};

inline constexpr double FirstRating = 1500;

/// The Elo points that a player gains, and the opponent loses, by a score of 0, 0.5 or 1.
double ratingGain(double rating, double opponentRating, double score);

} // namespace hiki::history
