#include "app/history/strike_sums.h"

#include <QtEndian>

namespace hiki::history {
namespace {

constexpr qsizetype PackedSize = 192;

/// In the order in which they are stored.
template <typename AnyTally, typename Visit>
void forEachCount(AnyTally& tally, Visit visit) {
    const auto visitAll = [&visit](auto& groups) {
        for (auto& group : groups) {
            visit(group.strikes);
            visit(group.hits);
            visit(group.oddsSum);
            visit(group.varianceSum);
        }
    };
    visitAll(tally.byPiece.values);
    visitAll(tally.byDistance);
    std::ranges::for_each(tally.appDice.counts, visit);
    std::ranges::for_each(tally.realDice.counts, visit);
}

} // namespace

void StrikeSums::add(const CalledStrike& strike, Need need) {
    byPiece[strike.facts.striker].add(need, strike.roll.hit());
    byDistance[std::min(strike.facts.distance, MostDice) - 1].add(need, strike.roll.hit());
    for (const int face : strike.roll.faces)
        ++(strike.roll.real ? realDice : appDice).counts[face - 1];
}

StrikeSums& StrikeSums::operator+=(const StrikeSums& more) {
    for (const PieceType type : PieceTypes)
        byPiece[type] += more.byPiece[type];
    for (std::size_t index = 0; index < byDistance.size(); ++index)
        byDistance[index] += more.byDistance[index];
    appDice += more.appDice;
    realDice += more.realDice;
    return *this;
}

Hits StrikeSums::total() const {
    Hits sum;
    for (const Hits& group : byDistance)
        sum += group;
    return sum;
}

Faces StrikeSums::allDice() const {
    Faces sum = appDice;
    return sum += realDice;
}

QByteArray StrikeSums::packed() const {
    QByteArray bytes(PackedSize, 0);
    char* at = bytes.data();
    forEachCount(*this, [&at](qint64 count) {
        qToLittleEndian(static_cast<quint32>(count), at);
        at += sizeof(quint32);
    });
    return bytes;
}

std::optional<StrikeSums> StrikeSums::unpacked(const QByteArray& bytes) {
    if (bytes.size() != PackedSize)
        return std::nullopt;
    StrikeSums tally;
    const char* at = bytes.data();
    forEachCount(tally, [&at](qint64& count) {
        count = qFromLittleEndian<quint32>(at);
        at += sizeof(quint32);
    });
    return tally;
}

} // namespace hiki::history
