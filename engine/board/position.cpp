#include "engine/board/position.h"

namespace hiki {
namespace {

constexpr std::uint64_t OddMultiplier = 0x9E3779B97F4A7C15;
constexpr std::size_t TokenRounds = 4;

constexpr std::uint64_t mixed(std::uint64_t key, std::uint64_t value) {
    key = (key ^ value ^ (value >> 32)) * OddMultiplier;
    return key ^ (key >> 29);
}

} // namespace

std::uint64_t hashOf(const Position& position) {
    std::uint64_t key = mixed(OddMultiplier, static_cast<std::uint64_t>(position.side));
    key = mixed(key, position.board.pieces(Color::White));
    for (const PieceType type : PieceTypes)
        key = mixed(key, position.board.pieces(type));
    // Most of the tokens are unused, so four share a round.
    for (std::size_t first = 0; first < TokenRounds; ++first) {
        Bitboard holders = position.tokens[first];
        for (std::size_t index = first + TokenRounds; index < MostTokens; index += TokenRounds)
            holders += position.tokens[index] * (OddMultiplier + 2 * index);
        key = mixed(key, holders);
    }
    key = mixed(key, position.spent);
    return mixed(key, position.castling | (position.enPassant ? bitOf(*position.enPassant) : 0));
}

} // namespace hiki
