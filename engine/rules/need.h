#pragma once

#include "engine/rules/action.h"
#include "engine/rules/rules.h"

#include <bitset>
#include <span>

namespace hiki {

inline constexpr int DieFaces = 6;
inline constexpr int MostDice = 3;
inline constexpr int BaseNeed = 4;

/// Indexes into Rules::conditions().
using ConditionSet = std::bitset<MostConditions>;

/// All that decides a strike's need. A board works these out; players with no board tap them in.
struct StrikeFacts {
    /// The striker's.
    Color side = Color::White;
    PieceType striker = PieceType::Pawn;
    PieceType victim = PieceType::Pawn;
    int distance = 1;
    /// An index into Rules::strikeKinds(); nothing for an ordinary strike.
    std::optional<int> kind;
    /// The victim's states. A condition that always holds need not be among them.
    ConditionSet conditions;

    Piece strikingPiece() const { return {side, striker}; }
    Piece struckPiece() const { return {opponentOf(side), victim}; }
    bool isIn(const StrikeScope& scope) const {
        return scope.covers(striker, victim, distance) && scope.isFor(side);
    }
    bool operator==(const StrikeFacts&) const = default;
};

inline std::optional<int> tokenUsedBy(const Rules& rules, const StrikeFacts& facts) {
    return facts.kind ? rules.tokenUsedBy(*facts.kind) : std::nullopt;
}

/// What a roll must show: `face` or more on one die, and a six on each of the others.
struct Need {
    int dice = 1;
    int face = BaseNeed;

    /// The odds are `ways` in `rolls`, not reduced.
    constexpr int ways() const { return dice * (DieFaces - face) + 1; }
    constexpr int rolls() const { return std::array{6, 36, 216}[dice - 1]; }
    constexpr double chance() const { return static_cast<double>(ways()) / rolls(); }

    /// For each die in the order rolled, the least that it had to show. The dice are put in their
    /// best order, so that as few as possible fall short.
    std::array<int, MostDice> targetsFor(std::span<const int> faces) const;
    bool isMetBy(std::span<const int> faces) const;
    /// How many dice must be seen, in the order rolled, to know the outcome.
    int diceThatDecide(std::span<const int> faces) const;

    bool operator==(const Need&) const = default;
};

/// The one odds table of the game.
Need needOf(const Rules& rules, const StrikeFacts& facts);
/// Its face before it is kept within 1 to 6.
int unboundedFaceOf(const Rules& rules, const StrikeFacts& facts);
/// The conditions that go into it.
ConditionSet conditionsFor(const Rules& rules, const StrikeFacts& facts);

/// The pieces of that colour that are in the state, and at which some strike is in its scope. None
/// for a condition that always holds.
inline Bitboard piecesIn(const Condition& condition, const Board& board, Color victims) {
    if (!condition.holds || !condition.scope.isFor(opponentOf(victims)))
        return 0;
    return condition.holds(board, victims) & board.pieces(victims) &
           board.pieces(condition.scope.victims);
}

/// Distances at which a strike goes alike.
struct Distances {
    int nearest = 1;
    int farthest = 1;
};
/// 1, 2, and from 3 on as few as the rules allow.
std::vector<Distances> distancesOf(const Rules& rules);

/// The amount by which the striker is stronger than the victim, or 0.
inline int strengthGap(const Rules& rules, PieceType striker, PieceType victim) {
    return std::max(0, rules.strengthOf(striker) - rules.strengthOf(victim));
}

/// Reads the facts of strikes off one position. It asks each condition once, however many strikes
/// follow.
class StrikeAssessor {
public:
    StrikeAssessor(const Rules& rules, const Position& position);

    StrikeFacts factsOf(Action strike) const;
    Need needOf(Action strike) const { return hiki::needOf(m_rules, factsOf(strike)); }

private:
    const Rules& m_rules;
    Board m_board;
    Color m_side;
    std::array<Bitboard, MostConditions> m_holds{};
};

} // namespace hiki
