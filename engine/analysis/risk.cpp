#include "engine/analysis/risk.h"

#include "engine/analysis/volley.h"
#include "engine/rules/actions.h"
#include "engine/rules/apply.h"
#include "engine/rules/need.h"
#include "engine/rules/reach.h"

#include <unordered_map>

namespace hiki {
namespace {

constexpr std::uint64_t WorkPerStep = 100;

/// Finds the strikes that can bear on the king: those at him, those that clear a line or take away
/// a protector for one of these, and so on. A miss never helps, so no other strike need be tried.
class Bearing {
public:
    Bearing(const Rules& rules, const Position& position)
        : m_rules(rules), m_board(position.board), m_enemy(opponentOf(position.side)),
          m_ready(m_board.pieces(position.side) & ~position.spent),
          m_obstacles(m_board.pieces(m_enemy, PieceType::King)) {
        for (int kind = 0; kind < std::ssize(rules.strikeKinds()); ++kind) {
            if (rules.strikeKinds()[kind].reach)
                m_shooters |= strikersOfKind(rules, position, kind) & m_ready;
        }
        if (hasUnknownEffects(position)) {
            m_obstacles = m_board.occupied();
            return;
        }
        for (Bitboard known = 0; known != m_obstacles;) {
            const Bitboard added = m_obstacles & ~known;
            known = m_obstacles;
            for (const Square victim : SquaresOf(added & m_board.pieces(m_enemy)))
                addBlockersOf(victim);
            // The striker's own piece gets out of the way by hitting any neighbour.
            for (const Square victim :
                 SquaresOf((added | around(added & m_ready)) & m_board.pieces(m_enemy)))
                addProtectorsOf(victim);
        }
    }

    bool includes(Action strike) const {
        return contains(m_obstacles, strike.victim()) ||
               (contains(m_obstacles, strike.from()) && advancesOnHit(m_rules, strike));
    }

private:
    /// Whether a rule set could let any hit matter, for all that it tells of itself.
    bool hasUnknownEffects(const Position& position) const {
        for (int kind = 0; kind < std::ssize(m_rules.strikeKinds()); ++kind) {
            const StrikeKind& shot = m_rules.strikeKinds()[kind];
            if (shot.reach && !shot.reachesAlongLines &&
                (strikersOfKind(m_rules, position, kind) & m_ready) != 0)
                return true;
        }
        const auto leapsOnAHit = [](const HitChoice& choice) {
            return choice.advances && choice.scope.farthest > 1;
        };
        return std::ranges::any_of(m_rules.hitChoices(), leapsOnAHit) ||
               std::ranges::any_of(m_rules.conditions(), [](const Condition& condition) {
                   return condition.holds && !condition.isLocal &&
                          (condition.needChange < 0 || !condition.source);
               });
    }

    void addProtectorsOf(Square victim) {
        for (const Condition& condition : m_rules.conditions()) {
            if (!condition.holds || !condition.scope.victims.contains(m_board.typeAt(victim)))
                continue;
            const bool holds = contains(condition.holds(m_board, m_enemy), victim);
            if (condition.isLocal)
                m_obstacles |= neighboursOf(victim) & m_board.pieces(m_enemy);
            else if (holds)
                m_obstacles |= condition.source(m_board, m_enemy, victim);
        }
    }

    void addBlockersOf(Square victim) {
        const Bitboard removable =
            m_board.pieces(m_enemy) | (m_ready & around(m_board.pieces(m_enemy)));
        for (const PieceType line : {PieceType::Bishop, PieceType::Rook}) {
            const Bitboard sliders =
                m_shooters | (m_ready & m_board.pieces({line, PieceType::Queen}));
            for (const Square from : SquaresOf(sliders & attacksOf(line, victim, 0))) {
                const Bitboard blockers = m_board.occupied() &
                                          attacksOf(line, from, bitOf(victim)) &
                                          attacksOf(line, victim, bitOf(from));
                if ((blockers & ~removable) == 0)
                    m_obstacles |= blockers;
            }
        }
    }

    const Rules& m_rules;
    const Board& m_board;
    const Color m_enemy;
    const Bitboard m_ready;
    /// The ready pieces that have a kind of strike with a reach of its own.
    Bitboard m_shooters = 0;
    /// The king, and the pieces of either side whose going could help to hit him.
    Bitboard m_obstacles;
};

/// The chance that any piece hits, each with the likeliest of its strikes that `counts`.
template <typename Filter>
double chanceOfAny(const Rules& rules, const Position& position, Filter counts) {
    const StrikeAssessor assessor(rules, position);
    BySquare<double> likeliest;
    for (const Action strike : ActionList(rules, position, ActionList::Scope::Strikes)) {
        double& chance = likeliest[strike.from()];
        if (counts(strike))
            chance = std::max(chance, assessor.needOf(strike).chance());
    }
    double allMiss = 1;
    for (const Square striker : SquaresOf(position.board.pieces(position.side)))
        allMiss *= 1 - likeliest[striker];
    return 1 - allMiss;
}

class RiskSearch {
public:
    RiskSearch(const Rules& rules, std::uint64_t workLimit)
        : m_rules(rules), m_workLeft(workLimit) {}

    bool isExact() const { return m_exact; }

    Job<double> chanceIn(Position position) {
        if (const auto known = m_known.find(position); known != m_known.end())
            co_return known->second;
        const Bitboard kings = position.board.pieces(PieceType::King);
        const auto isAtKing = [kings](Action strike) { return contains(kings, strike.victim()); };
        const std::vector<Action> strikes = strikesBearingOnKing(position);
        double best = chanceOfAny(m_rules, position, isAtKing);
        if (std::ranges::all_of(strikes, isAtKing))
            co_return best;
        if (m_workLeft == 0) {
            m_exact = false;
            co_return best;
        }
        if (--m_workLeft % WorkPerStep == 0)
            co_await EndOfStep();
        const StrikeAssessor assessor(m_rules, position);
        for (const Action strike : strikes) {
            const double odds = assessor.needOf(strike).chance();
            double hit = 1;
            if (!isAtKing(strike))
                hit = co_await chanceIn(applied(m_rules, position, strike, Outcome::Hit));
            // A miss only spends a piece, so a strike is no better than its hit.
            if (hit > best) {
                const double miss =
                    co_await chanceIn(applied(m_rules, position, strike, Outcome::Miss));
                best = std::max(best, odds * hit + (1 - odds) * miss);
            }
            if (!m_exact)
                break;
        }
        co_return m_known[position] = best;
    }

private:
    struct Hash {
        std::size_t operator()(const Position& position) const { return hashOf(position); }
    };

    std::vector<Action> strikesBearingOnKing(const Position& position) const {
        const Bearing bearing(m_rules, position);
        std::vector<Action> strikes;
        std::ranges::copy_if(ActionList(m_rules, position, ActionList::Scope::Strikes),
                             std::back_inserter(strikes),
                             [&](Action strike) { return bearing.includes(strike); });
        return strikes;
    }

    const Rules& m_rules;
    std::unordered_map<Position, double, Hash> m_known;
    std::uint64_t m_workLeft;
    bool m_exact = true;
};

} // namespace

Job<Risk> riskOf(const Rules& rules, Position position, std::uint64_t workLimit) {
    if (position.isOver())
        co_return Risk();
    RiskSearch search(rules, workLimit);
    const double chance = co_await search.chanceIn(position);
    co_return Risk{chance, search.isExact()};
}

Attack attackOn(const Rules& rules, const Position& position, Square victim) {
    Bitboard strikers = 0;
    const double chance = chanceOfAny(rules, position, [&](Action strike) {
        strikers |= strike.victim() == victim ? bitOf(strike.from()) : 0;
        return strike.victim() == victim;
    });
    return {chance, strikers};
}

Job<Risk> riskTo(Color king, const Rules& rules, const Position& position,
                 std::uint64_t workLimit) {
    return riskOf(rules, king == position.side ? withTurnFor(position, opponentOf(king)) : position,
                  workLimit);
}

double chanceOfAnyHit(const Rules& rules, const Position& position) {
    return chanceOfAny(rules, position, [&](Action strike) { return !usesToken(rules, strike); });
}

} // namespace hiki
