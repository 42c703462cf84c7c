#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>

namespace hiki {

enum class Color : std::uint8_t { White, Black };
enum class PieceType : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };
/// By rank, as one side sees it.
enum class StrikeDirection : std::uint8_t { Forward, Sideways, Backward };

/// a1 is 0, b1 is 1 and h8 is 63, on a board of any height.
enum class Square : std::uint8_t {};

inline constexpr int FileCount = 8;
inline constexpr int MostRanks = 8;
inline constexpr int SquareCount = FileCount * MostRanks;

inline constexpr std::array Colors{Color::White, Color::Black};
inline constexpr std::array PieceTypes{PieceType::Pawn, PieceType::Knight, PieceType::Bishop,
                                       PieceType::Rook, PieceType::Queen,  PieceType::King};
inline constexpr std::array StrikeDirections{StrikeDirection::Forward, StrikeDirection::Sideways,
                                             StrikeDirection::Backward};
inline constexpr std::array PromotionTypes{PieceType::Queen, PieceType::Rook, PieceType::Bishop,
                                           PieceType::Knight};

struct Piece {
    Color color;
    PieceType type;

    bool operator==(const Piece&) const = default;
};

template <typename Enum>
constexpr int indexOf(Enum value) {
    return static_cast<int>(value);
}

constexpr Color opponentOf(Color color) {
    return color == Color::White ? Color::Black : Color::White;
}

constexpr Square squareAt(int file, int rank) {
    return static_cast<Square>(rank * FileCount + file);
}

constexpr int fileOf(Square square) {
    return indexOf(square) % FileCount;
}

constexpr int rankOf(Square square) {
    return indexOf(square) / FileCount;
}

/// The number of king steps between two squares.
constexpr int distanceBetween(Square one, Square other) {
    const int files = fileOf(one) - fileOf(other);
    const int ranks = rankOf(one) - rankOf(other);
    return std::max({files, -files, ranks, -ranks});
}

constexpr StrikeDirection directionBetween(Color side, Square from, Square to) {
    if (rankOf(from) == rankOf(to))
        return StrikeDirection::Sideways;
    return (rankOf(to) > rankOf(from)) == (side == Color::White) ? StrikeDirection::Forward
                                                                 : StrikeDirection::Backward;
}

/// An array that is indexed by an enum.
template <typename Key, typename Value, std::size_t Size>
struct EnumArray {
    std::array<Value, Size> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const {
        return values[static_cast<std::size_t>(key)];
    }
    bool operator==(const EnumArray&) const = default;
};

template <typename Value>
using ByColor = EnumArray<Color, Value, Colors.size()>;
template <typename Value>
using ByPieceType = EnumArray<PieceType, Value, PieceTypes.size()>;
template <typename Value>
using BySquare = EnumArray<Square, Value, SquareCount>;

template <typename Enum, std::size_t Count>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> members) {
        for (const Enum member : members)
            m_bits |= bitOf(member);
    }

    static constexpr EnumSet all() { return ofBits((1U << Count) - 1); }

    constexpr EnumSet with(Enum member) const { return ofBits(m_bits | bitOf(member)); }
    constexpr EnumSet without(Enum member) const { return ofBits(m_bits & ~bitOf(member)); }
    constexpr EnumSet operator|(EnumSet other) const { return ofBits(m_bits | other.m_bits); }

    constexpr bool contains(Enum member) const { return (m_bits & bitOf(member)) != 0; }
    constexpr bool empty() const { return m_bits == 0; }
    bool operator==(const EnumSet&) const = default;

private:
    static constexpr unsigned bitOf(Enum member) { return 1U << indexOf(member); }
    static constexpr EnumSet ofBits(unsigned bits) {
        EnumSet set;
        set.m_bits = bits;
        return set;
    }

    unsigned m_bits = 0;
};

using PieceSet = EnumSet<PieceType, PieceTypes.size()>;
using DirectionSet = EnumSet<StrikeDirection, StrikeDirections.size()>;

} // namespace hiki
