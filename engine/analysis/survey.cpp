#include "engine/analysis/survey.h"

#include "engine/analysis/safe_squares.h"
#include "engine/analysis/worth.h"
#include "engine/rules/reach.h"

namespace hiki {
class Surveyor::Pass {
public:
    Pass(const Surveyor& surveyor, const Position& position, Color side)
        : m_surveyor(surveyor), m_rules(surveyor.m_rules), m_position(position),
          m_board(position.board), m_side(side), m_enemies(m_board.pieces(opponentOf(side))),
          m_contact(around(m_enemies)) {
        m_survey.safe = safeSquaresFor(side, m_board);
        for (std::size_t index = 0; index < m_rules.conditions().size(); ++index) {
            m_holds[index] = piecesIn(m_rules.conditions()[index], m_board, opponentOf(side));
            m_inSomeState |= m_holds[index];
        }
        for (int kind = 0; kind < std::ssize(m_rules.strikeKinds()); ++kind)
            m_special |= strikersOfKind(m_rules, position, kind);
    }

    Survey over(Bitboard pieces) {
        const Bitboard engaged = pieces & (m_contact | m_special);
        add<PieceType::Pawn>(engaged);
        add<PieceType::Knight>(pieces);
        add<PieceType::Bishop>(pieces);
        add<PieceType::Rook>(pieces);
        add<PieceType::Queen>(pieces);
        add<PieceType::King>(engaged);
        return m_survey;
    }

private:
    struct Try {
        Square victim{};
        float chance = 0;
        float gain = 0;
        bool oneDie = false;
        bool advances = false;
    };
    struct Tries {
        Try atKing, plain, withToken;
    };

    template <PieceType Type>
    void add(Bitboard candidates) {
        for (const Square from : SquaresOf(candidates & m_board.pieces(Type))) {
            const Bitboard attacks = attacksOf(Type, from, m_board.occupied());
            if constexpr (Type != PieceType::Pawn && Type != PieceType::King)
                m_survey.covered[Type] |= attacks;
            const Bitboard victims = withoutBanned(m_rules, m_board, {m_side, Type}, from,
                                                   (attacks | neighboursOf(from)) & m_enemies);
            if (victims != 0 || contains(m_special, from))
                addStriker(Type, from, victims);
        }
    }

    void addStriker(PieceType striker, Square from, Bitboard victims) {
        Tries tries;
        for (const Square to : SquaresOf(victims)) {
            const PieceType victim = m_board.typeAt(to);
            const int distance = distanceBetween(from, to);
            const float chance = contains(m_inSomeState, to)
                                     ? chanceOf({m_side, striker, victim, distance}, to)
                                     : m_surveyor.m_odds[m_side][striker][victim][distance];
            keepBetter(victim == PieceType::King ? tries.atKing : tries.plain, victim,
                       {.victim = to,
                        .chance = chance,
                        .oneDie = distance == 1,
                        .advances = distance == 1 && !m_surveyor.m_mayStay[striker]});
        }
        if (contains(m_special, from)) {
            for (int kind = 0; kind < std::ssize(m_rules.strikeKinds()); ++kind)
                addKind(tries, kind, striker, from);
        }
        count(tries, striker);
    }

    void addKind(Tries& tries, int kind, PieceType striker, Square from) const {
        if (!contains(strikersOfKind(m_rules, m_position, kind), from))
            return;
        const StrikeKind& strikeKind = m_rules.strikeKinds()[kind];
        Try& atOthers = m_rules.tokenUsedBy(kind) ? tries.withToken : tries.plain;
        for (const Square to : SquaresOf(KindAim(strikeKind, m_board, m_side).victimsOf(from))) {
            const PieceType victim = m_board.typeAt(to);
            const StrikeFacts facts{m_side, striker, victim, distanceBetween(from, to), kind};
            keepBetter(
                victim == PieceType::King ? tries.atKing : atOthers, victim,
                {.victim = to, .chance = chanceOf(facts, to), .oneDie = strikeKind.dice == 1});
        }
    }

    void keepBetter(Try& best, PieceType victim, Try other) const {
        other.gain =
            other.chance * static_cast<float>(RoughWorth[victim]) * (1 - m_fallen[other.victim]);
        if (other.gain > best.gain)
            best = other;
    }

    void count(const Tries& tries, PieceType striker) {
        const auto& [atKing, plain, withToken] = tries;
        (atKing.oneDie ? m_survey.kingDodgesClose : m_survey.kingDodgesFar) *= 1 - atKing.chance;
        if (atKing.oneDie)
            return;
        m_survey.tokenGain += std::max(0.0F, withToken.gain - plain.gain);
        (plain.oneDie ? m_survey.closeGain : m_survey.farGain) += plain.gain;
        m_survey.closeStrikers += plain.oneDie ? 1 : 0;
        if (plain.gain == 0)
            return;
        float& fallen = m_fallen[plain.victim];
        const float hits = plain.chance * (1 - fallen);
        fallen += hits;
        m_survey.largestGain = std::max(m_survey.largestGain, plain.gain * fallen / hits);
        if (plain.advances) {
            const int avengers = std::min(2, countOf(neighboursOf(plain.victim) & m_enemies));
            const int worth = std::min(RoughWorth[striker], 2 * RoughWorth[PieceType::Queen]);
            m_survey.exposure += hits * static_cast<float>(avengers * worth);
        }
    }

    float chanceOf(StrikeFacts facts, Square victim) const {
        for (std::size_t index = 0; index < m_rules.conditions().size(); ++index)
            facts.conditions[index] = contains(m_holds[index], victim);
        return static_cast<float>(needOf(m_rules, facts).chance());
    }

    const Surveyor& m_surveyor;
    const Rules& m_rules;
    const Position& m_position;
    const Board& m_board;
    const Color m_side;
    const Bitboard m_enemies;
    const Bitboard m_contact;

    /// The pieces that have a kind of strike beside the ordinary one.
    Bitboard m_special = 0;
    std::array<Bitboard, MostConditions> m_holds{};
    Bitboard m_inSomeState = 0;
    /// The chance that the strikers so far have hit each victim.
    BySquare<float> m_fallen;
    Survey m_survey;
};

Surveyor::Surveyor(const Rules& rules) : m_rules(rules) {
    for (const PieceType striker : PieceTypes) {
        m_mayStay[striker] = std::ranges::any_of(rules.hitChoices(), [&](const HitChoice& choice) {
            return !choice.advances && choice.scope.covers(striker, PieceType::Pawn, 1);
        });
        const int farthest = farthestReachOf(striker, ~Bitboard{0});
        for (const PieceType victim : PieceTypes) {
            for (int distance = 1; distance <= farthest; ++distance) {
                for (const Color side : Colors) {
                    m_odds[side][striker][victim][distance] = static_cast<float>(
                        needOf(rules, {side, striker, victim, distance}).chance());
                }
            }
        }
    }
}

Survey Surveyor::surveyOf(const Position& position, Color side, Bitboard pieces) const {
    return Pass(*this, position, side).over(pieces);
}

} // namespace hiki
