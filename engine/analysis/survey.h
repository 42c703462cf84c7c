#pragma once

#include "engine/rules/need.h"

namespace hiki {

/// What some pieces of one side could do from where they stand. Gains are the rough worth that a
/// volley would expect to win, the king aside.
struct Survey {
    /// The chance that every try at the king misses: those with one die, and those with more.
    float kingDodgesClose = 1;
    float kingDodgesFar = 1;
    float closeGain = 0;
    float farGain = 0;
    /// What using up tokens would add.
    float tokenGain = 0;
    /// The part of the gain that the enemy could save by moving one piece.
    float largestGain = 0;
    /// The worth that hits would carry to squares next to other enemies.
    float exposure = 0;
    int closeStrikers = 0;

    /// The squares that the officers of each type attack.
    ByPieceType<Bitboard> covered;
    Bitboard safe = 0;

    Bitboard allCovered() const {
        return covered[PieceType::Knight] | covered[PieceType::Bishop] | covered[PieceType::Rook] |
               covered[PieceType::Queen];
    }
    float kingChance() const { return 1 - kingDodgesClose * kingDodgesFar; }
};

/// Makes surveys. It asks the rules for every ordinary strike's odds once, and keeps the answers.
class Surveyor {
public:
    explicit Surveyor(const Rules& rules);

    Survey surveyOf(const Position& position, Color side, Bitboard pieces) const;

private:
    class Pass;
    using ByDistance = std::array<float, FileCount>;

    const Rules& m_rules;
    /// By side, striker and victim, where that is in no state.
    ByColor<ByPieceType<ByPieceType<ByDistance>>> m_odds;
    ByPieceType<bool> m_mayStay;
};

} // namespace hiki
