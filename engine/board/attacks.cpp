#include "engine/board/attacks.h"

namespace hiki::detail {
namespace {

constexpr Bitboard ray(Square from, int fileStep, int rankStep, Bitboard occupied) {
    Bitboard squares = 0;
    int file = fileOf(from) + fileStep;
    int rank = rankOf(from) + rankStep;
    while (file >= 0 && file < FileCount && rank >= 0 && rank < MostRanks &&
           (squares & occupied) == 0) {
        squares |= bitOf(squareAt(file, rank));
        file += fileStep;
        rank += rankStep;
    }
    return squares;
}

constexpr Bitboard line(Square from, int fileStep, int rankStep, Bitboard occupied = 0) {
    return ray(from, fileStep, rankStep, occupied) | ray(from, -fileStep, -rankStep, occupied);
}

constexpr AttackTables::Masks masksOf(Square square) {
    AttackTables::Masks masks{.rank = line(square, 1, 0),
                              .diagonal = line(square, 1, 1),
                              .antiDiagonal = line(square, 1, -1),
                              .leaps = 0,
                              .neighbours = around(bitOf(square))};
    const Bitboard lines = masks.rank | masks.diagonal | masks.antiDiagonal | line(square, 0, 1);
    masks.leaps = around(masks.neighbours) & ~lines & ~bitOf(square);
    return masks;
}

constexpr Bitboard rankOneOntoFileA(Bitboard squares) {
    Bitboard turned = 0;
    for (const Square square : SquaresOf(squares))
        turned |= bitOf(squareAt(0, fileOf(square)));
    return turned;
}

constexpr AttackTables makeTables() {
    AttackTables tables{};
    for (const Square square : SquaresOf(~Bitboard{0}))
        tables.masks[square] = masksOf(square);
    for (int place = 0; place < FileCount; ++place) {
        for (Bitboard inner = 0; inner < InnerOccupancies; ++inner) {
            const Bitboard occupied = inner << 1;
            const Bitboard reached = line(squareAt(place, 0), 1, 0, occupied);
            tables.byFile[place][indexOfLine(occupied)] = reached * FileA;
            tables.byRank[place][indexOfFileA(rankOneOntoFileA(occupied))] =
                rankOneOntoFileA(reached);
        }
    }
    return tables;
}

} // namespace

constinit const AttackTables attackTables = makeTables();

} // namespace hiki::detail
