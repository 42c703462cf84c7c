#include "app/history/chance.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace hiki::history {
namespace {

constexpr double Tail = 0.025;
constexpr double FewestExpectedHits = 5;
constexpr qint64 FewestDice = 60;
constexpr double RatingStep = 32;

} // namespace

double shareOf(qint64 part, qint64 whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

Interval chanceRange(double mean, double variance) {
    if (variance <= 0)
        return {mean, mean};
    const double tries = std::round(mean * mean / (mean - variance));
    const double odds = mean / tries;
    // Each count's weight follows from that of the one before. Those far out weigh nothing.
    const double reach = 8 * std::sqrt(variance) + 8;
    const double first = std::max(0.0, std::floor(mean - reach));
    const auto steps = static_cast<int>(std::min(tries, mean + reach) - first);
    std::vector<double> sums{1};
    double weight = 1;
    for (int step = 0; step < steps; ++step) {
        weight *= (tries - first - step) / (first + step + 1) * odds / (1 - odds);
        sums.push_back(sums.back() + weight);
    }
    const auto quantile = [&](double share) {
        const auto found = std::ranges::lower_bound(sums, share * sums.back());
        return first + static_cast<double>(found - sums.begin());
    };
    return {quantile(Tail), quantile(1 - Tail)};
}

void Hits::add(Need need, bool hit) {
    const qint64 odds = oddsOf(need);
    *this += {1, hit ? 1 : 0, odds, odds * (OddsScale - odds)};
}

Hits& Hits::operator+=(const Hits& more) {
    strikes += more.strikes;
    hits += more.hits;
    oddsSum += more.oddsSum;
    varianceSum += more.varianceSum;
    return *this;
}

Interval Hits::range() const {
    return chanceRange(expected(), static_cast<double>(varianceSum) / OddsScale / OddsScale);
}

LuckVerdict Hits::verdict() const {
    if (expected() < FewestExpectedHits)
        return LuckVerdict::TooFew;
    const Interval usual = range();
    if (static_cast<double>(hits) < usual.low)
        return LuckVerdict::Unlucky;
    return static_cast<double>(hits) > usual.high ? LuckVerdict::Lucky : LuckVerdict::Usual;
}

Faces& Faces::operator+=(const Faces& more) {
    std::ranges::transform(counts, more.counts, counts.begin(), std::plus());
    return *this;
}

qint64 Faces::total() const {
    return std::reduce(counts.begin(), counts.end());
}

Interval Faces::range() const {
    const double mean = static_cast<double>(total()) / DieFaces;
    return chanceRange(mean, mean * (DieFaces - 1) / DieFaces);
}

double Faces::chiSquare() const {
    const double mean = static_cast<double>(total()) / DieFaces;
    double squares = 0;
    for (const qint64 count : counts)
        squares += std::pow(static_cast<double>(count) - mean, 2);
    return mean > 0 ? squares / mean : 0;
}

/// The closed form for five degrees of freedom.
double Faces::pValue() const {
    const double value = chiSquare();
    return std::erfc(std::sqrt(value / 2)) +
           std::sqrt(2 * value / std::numbers::pi) * std::exp(-value / 2) * (1 + value / 3);
}

DiceVerdict Faces::verdict() const {
    if (total() < FewestDice)
        return DiceVerdict::TooFew;
    if (pValue() >= 0.05)
        return DiceVerdict::Fair;
    return pValue() >= 0.001 ? DiceVerdict::Unusual : DiceVerdict::Suspect;
}

double ratingGain(double rating, double opponentRating, double score) {
    return RatingStep * (score - 1 / (1 + std::pow(10, (opponentRating - rating) / 400)));
}

} // namespace hiki::history
