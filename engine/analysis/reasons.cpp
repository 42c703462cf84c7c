#include "engine/analysis/reasons.h"

#include "engine/analysis/risk.h"
#include "engine/analysis/volley.h"
#include "engine/analysis/worth.h"
#include "engine/rules/actions.h"
#include "engine/rules/apply.h"
#include "engine/rules/need.h"

#include <cmath>

namespace hiki {
namespace {

/// Little enough for a plain call.
constexpr std::uint64_t ReasonWork = 500;
/// Smaller figures than these would explain nothing.
constexpr double LeastRiskChange = 0.025;
constexpr double LeastChanceChange = 0.15;
constexpr double LeastChanceOfAHit = 0.3;
constexpr double SameChance = 1e-9;
/// In pawns.
constexpr double LeastWorthAtStake = 0.4;

/// The chance that `side` would fell the king if it began a turn now; nothing unless it is exact.
std::optional<double> kingChanceOf(const Rules& rules, const Position& position, Color side) {
    const Risk risk = riskOf(rules, withTurnFor(position, side), ReasonWork).finish();
    return risk.exact ? std::optional(risk.chance) : std::nullopt;
}

bool dropsFrom(std::optional<double> high, std::optional<double> low) {
    return high && low && *high - *low >= LeastRiskChange;
}

double worthOf(PieceType type) {
    return static_cast<double>(RoughWorth[type]) / RoughWorth[PieceType::Pawn];
}

/// Where the piece that stood on `square` is after a move or an `end`.
Square placeAfter(Action action, Square square) {
    return action.isMove() && action.from() == square ? action.to() : square;
}

class Reasoner {
public:
    using enum Reason::Kind;

    Reasoner(const Rules& rules, const Position& position)
        : m_rules(rules), m_position(position), m_board(position.board), m_side(position.side),
          m_enemy(opponentOf(position.side)) {}

    std::optional<Reason> forMove(Action move) const {
        const auto risk = kingChanceOf(m_rules, m_position, m_enemy);
        if (const auto later = riskAfter(move); dropsFrom(risk, later))
            return Reason{ShieldsKing, *later, *risk};
        const Position next = applied(m_rules, m_position, move);
        const PieceType piece = m_board.typeAt(move.from());
        const double danger =
            attackOn(m_rules, withTurnFor(m_position, m_enemy), move.from()).chance;
        const double laterDanger = attackOn(m_rules, next, move.to()).chance;
        if (piece != PieceType::King && !move.promotion() && matters(piece, danger - laterDanger))
            return Reason{SavesPiece, laterDanger, danger, 0, piece};
        if (const auto threat = kingChanceOf(m_rules, next, m_side);
            dropsFrom(threat, kingChanceOf(m_rules, m_position, m_side)))
            return Reason{ThreatensKing, *threat};
        return std::nullopt;
    }

    std::optional<Reason> forStrike(Action strike) const {
        if (const auto atKing = volleyAtKing(strike, StrikesKing))
            return atKing;
        if (const auto volley = strikesThatAreOn(StrikesAreOn);
            volley && volley->count > 1 && !usesToken(m_rules, strike))
            return Reason{StrikesAreOn, volley->chance, oddsOf(strike), volley->count};
        if (oddsOf(strike) < LeastChanceOfAHit)
            return std::nullopt;
        return Reason{HitsPiece, oddsOf(strike), 0, 0, m_board.typeAt(strike.victim())};
    }

    std::optional<Reason> against(Action played, Action better) const {
        if (played.isStrike() && better.isStrike()) {
            if (oddsOf(better) - oddsOf(played) < LeastChanceChange)
                return std::nullopt;
            return Reason{LongerOdds, oddsOf(played), oddsOf(better)};
        }
        if (played.isStrike()) {
            const auto risk = kingChanceOf(m_rules, m_position, m_enemy);
            const auto avoided = riskAfter(better);
            return dropsFrom(risk, avoided) ? std::optional(Reason{IgnoresKing, *risk, *avoided})
                                            : std::nullopt;
        }
        if (const auto atKing = better.isStrike() ? volleyAtKing(better, SparesKing) : std::nullopt)
            return atKing;
        const auto risk = riskAfter(played);
        const auto avoided =
            better.isStrike() ? kingChanceOf(m_rules, m_position, m_enemy) : riskAfter(better);
        if (dropsFrom(risk, avoided))
            return withStrikers({ExposesKing, *risk, *avoided},
                                applied(m_rules, m_position, played));
        if (better.isStrike())
            return usesToken(m_rules, better) ? std::nullopt : strikesThatAreOn(SkipsStrikes);
        return pieceLeftBy(played, better);
    }

private:
    static bool matters(PieceType piece, double chanceChange) {
        return chanceChange >= LeastChanceChange &&
               chanceChange * worthOf(piece) >= LeastWorthAtStake;
    }

    double oddsOf(Action strike) const {
        return StrikeAssessor(m_rules, m_position).needOf(strike).chance();
    }

    std::optional<double> riskAfter(Action move) const {
        return kingChanceOf(m_rules, applied(m_rules, m_position, move), m_enemy);
    }

    Reason withStrikers(Reason exposed, const Position& after) const {
        const Attack attack =
            attackOn(m_rules, after, firstOf(after.board.pieces(m_side, PieceType::King)));
        if (std::abs(attack.chance - exposed.chance) < SameChance) {
            exposed.count = countOf(attack.strikers);
            exposed.piece = after.board.typeAt(firstOf(attack.strikers));
        }
        return exposed;
    }

    std::optional<Reason> volleyAtKing(Action strike, Reason::Kind kind) const {
        if (m_board.typeAt(strike.victim()) != PieceType::King)
            return std::nullopt;
        const Risk risk = riskOf(m_rules, m_position, ReasonWork).finish();
        return risk.exact ? std::optional(Reason{kind, risk.chance}) : std::nullopt;
    }

    std::optional<Reason> strikesThatAreOn(Reason::Kind kind) const {
        Bitboard strikers = 0;
        for (const Action strike : ActionList(m_rules, m_position, ActionList::Scope::Strikes))
            strikers |= usesToken(m_rules, strike) ? 0 : bitOf(strike.from());
        const double chance = chanceOfAnyHit(m_rules, m_position);
        return chance < LeastChanceOfAHit
                   ? std::nullopt
                   : std::optional(Reason{kind, chance, 0, countOf(strikers)});
    }

    /// The piece that has the most more to fear after the played action than after the better one.
    std::optional<Reason> pieceLeftBy(Action played, Action better) const {
        const Position asPlayed = applied(m_rules, m_position, played);
        const Position atBest = applied(m_rules, m_position, better);
        std::optional<Reason> worst;
        double mostAtStake = 0;
        for (const Square start :
             SquaresOf(m_board.pieces(m_side) & ~m_board.pieces(PieceType::King))) {
            const Square square = placeAfter(played, start);
            // A rook that has castled is not followed.
            if (!asPlayed.board.at(square) || !atBest.board.at(placeAfter(better, start)))
                continue;
            const PieceType piece = asPlayed.board.typeAt(square);
            const Attack attack = attackOn(m_rules, asPlayed, square);
            const double added =
                attack.chance - attackOn(m_rules, atBest, placeAfter(better, start)).chance;
            if (matters(piece, added) && added * worthOf(piece) > mostAtStake) {
                mostAtStake = added * worthOf(piece);
                worst = {LeavesPiece, attack.chance, 0, countOf(attack.strikers), piece, square};
            }
        }
        return worst;
    }

    const Rules& m_rules;
    const Position& m_position;
    const Board& m_board;
    const Color m_side;
    const Color m_enemy;
};

} // namespace

std::optional<Reason> reasonFor(const Rules& rules, const Position& position, Action best) {
    if (best.isEnd())
        return std::nullopt;
    const Reasoner reasoner(rules, position);
    return best.isStrike() ? reasoner.forStrike(best) : reasoner.forMove(best);
}

std::optional<Reason> reasonAgainst(const Rules& rules, const Position& position, Action played,
                                    Action better) {
    return Reasoner(rules, position).against(played, better);
}

} // namespace hiki
