#include "engine/game/calls.h"

#include "engine/rules/explain.h"

#include <map>
#include <random>

namespace hiki {
namespace {

constexpr int TrialBoards = 64;
constexpr int PiecesOnATrialBoard = 20;

std::optional<StrikeFacts> nearestWithin(const Rules& rules, StrikeFacts facts, Distances group) {
    const ConditionSet states = facts.conditions;
    for (facts.distance = group.nearest; facts.distance <= group.farthest; ++facts.distance) {
        for (std::size_t index = 0; index < rules.conditions().size(); ++index)
            facts.conditions[index] = states[index] && facts.isIn(rules.conditions()[index].scope);
        if (!whyImpossible(rules, facts))
            return facts;
    }
    return std::nullopt;
}

void putAnywhere(Board& board, Piece piece, std::minstd_rand& random) {
    for (;;) {
        const auto square = static_cast<Square>(random() % (FileCount * board.ranks()));
        if (!board.at(square))
            return board.put(square, piece);
    }
}

/// A rule set's function may count on both kings.
Board withKings(Board board, std::minstd_rand& random) {
    for (const Color color : Colors) {
        if (board.pieces(color, PieceType::King) == 0)
            putAnywhere(board, {color, PieceType::King}, random);
    }
    return board;
}

std::map<int, std::vector<Board>> trialBoards() {
    std::minstd_rand random(TrialBoards);
    std::map<int, std::vector<Board>> boards;
    for (int ranks = FewestRanks; ranks <= MostRanks; ++ranks) {
        for (int trial = 0; trial < TrialBoards; ++trial) {
            Board& board = boards[ranks].emplace_back(withKings(Board(ranks), random));
            for (int count = 0; count < PiecesOnATrialBoard; ++count)
                putAnywhere(board,
                            {Colors[random() % 2], PieceTypes[random() % indexOf(PieceType::King)]},
                            random);
        }
    }
    return boards;
}

} // namespace

std::vector<StrikeFacts> waysToCall(const Rules& rules, Piece striker, PieceType victim,
                                    ConditionSet states) {
    std::vector<StrikeFacts> ways;
    for (int kind = -1; kind < std::ssize(rules.strikeKinds()); ++kind) {
        const StrikeFacts facts{
            striker.color, striker.type, victim, 1, kind < 0 ? std::nullopt : std::optional(kind),
            states};
        const auto first = std::ssize(ways);
        for (const Distances group : distancesOf(rules)) {
            if (const auto way = nearestWithin(rules, facts, group))
                ways.push_back(*way);
        }
        const auto isLikeTheLast = [&](const StrikeFacts& way) {
            return needOf(rules, way) == needOf(rules, ways.back());
        };
        if (facts.kind && first < std::ssize(ways) &&
            std::all_of(ways.begin() + first, ways.end(), isLikeTheLast))
            ways.erase(ways.begin() + first, ways.end() - 1);
    }
    return ways;
}

bool bearsOn(const Rules& rules, Piece piece, const Condition& condition, Color victims) {
    static const auto BoardsByRanks = trialBoards();
    std::minstd_rand random(TrialBoards);
    for (const Board& board : BoardsByRanks.at(rules.ranks())) {
        const Bitboard held = piecesIn(condition, board, victims);
        for (const Square square : SquaresOf(board.pieces(piece.color, piece.type))) {
            Board without = board;
            without.clear(square);
            if (((held ^ piecesIn(condition, withKings(without, random), victims)) &
                 without.occupied()) != 0)
                return true;
        }
    }
    return false;
}

bool canHold(const Rules& rules, const Condition& condition, Piece victim, const Volleys& volleys) {
    for (const Color color : Colors) {
        for (const PieceType type : PieceTypes) {
            const Piece piece{color, type};
            if (volleys.count(piece) > (piece == victim ? 1 : 0) &&
                bearsOn(rules, piece, condition, victim.color))
                return true;
        }
    }
    std::minstd_rand random(TrialBoards);
    for (const Square square : SquaresOf(rules.squares())) {
        Board alone(rules.ranks());
        alone.put(square, victim);
        if (contains(piecesIn(condition, withKings(alone, random), victim.color), square))
            return true;
    }
    return false;
}

} // namespace hiki
