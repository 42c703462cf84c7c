#include "engine/house/effects.h"

#include "engine/rules/actions.h"
#include "engine/rules/reach.h"

namespace hiki {
namespace {

/// The same strike under other rules; nothing if they lack its kind or its choice.
std::optional<Action> counterpartOf(Action strike, const Rules& own, const Rules& other) {
    if (const auto kind = strike.kind()) {
        const auto index = findById(other.strikeKinds(), own.strikeKinds()[*kind].id);
        return index ? std::optional(strike.ofKind(*index)) : std::nullopt;
    }
    if (const auto choice = strike.choice()) {
        const auto index = findById(other.hitChoices(), own.hitChoices()[*choice].id);
        return index ? std::optional(strike.choosing(*index)) : std::nullopt;
    }
    return strike;
}

/// The kings that are not in the duel stand as far from it as they can.
void completeKings(Board& board, Bitboard squares, Square from, Square to) {
    for (const Color color : Colors) {
        if (board.pieces(color, PieceType::King) != 0)
            continue;
        const auto farness = [&](Square square) {
            return std::tuple(
                std::min({distanceBetween(square, from), distanceBetween(square, to), 2}),
                contains(board.rank(color, 0), square),
                distanceBetween(square, from) + distanceBetween(square, to));
        };
        const Bitboard corners = squares & (FileA | FileH) & ~board.occupied() &
                                 (board.rank(Color::White, 0) | board.rank(Color::Black, 0));
        Square best = firstOf(corners);
        for (const Square square : SquaresOf(corners))
            best = farness(square) > farness(best) ? square : best;
        board.put(best, {color, PieceType::King});
    }
}

/// Tries positions of a striker, its victim and at most one friend beside that: the plainest first.
class DuelSearch {
public:
    using Test = std::function<bool(const Position& position, Square from, Square to)>;

    DuelSearch(const Rules& rules, Test test) : m_rules(rules), m_test(std::move(test)) {}

    bool finds(Color side, PieceSet victims) const {
        for (const PieceType victim : PieceTypes) {
            for (const PieceType striker : PieceTypes) {
                if (victims.contains(victim) && finds({side, striker}, {opponentOf(side), victim}))
                    return true;
            }
        }
        return false;
    }

private:
    bool finds(Piece striker, Piece victim) const {
        for (int distance = 1; distance < FileCount; ++distance) {
            // The middle of the board makes the clearest picture, and its edge has the long lines.
            for (const int file : {3, 0}) {
                for (int step = 0; step < m_rules.ranks(); ++step) {
                    const int rank = (m_rules.ranks() / 2 + step) % m_rules.ranks();
                    if (finds(striker, victim, squareAt(file, rank), distance))
                        return true;
                }
            }
        }
        return false;
    }

    bool finds(Piece striker, Piece victim, Square to, int distance) const {
        const bool hasShots = !m_rules.strikeKinds().empty();
        const Bitboard origins =
            m_rules.squares() & ~bitOf(to) &
            (reachOf(striker.type, to, 0) | (hasShots ? attacksOf(PieceType::Queen, to, 0) : 0));
        for (const Square from : SquaresOf(origins)) {
            if (distanceBetween(from, to) != distance || !fits(striker, from) || !fits(victim, to))
                continue;
            Board board(m_rules.ranks());
            board.put(from, striker);
            board.put(to, victim);
            if (passes(board, from, to) || passesWithFriend(board, victim, from, to))
                return true;
        }
        return false;
    }

    bool passesWithFriend(const Board& board, Piece victim, Square from, Square to) const {
        const Bitboard places = beside(bitOf(to)) & ~bitOf(from);
        if (places == 0 || m_rules.conditions().empty())
            return false;
        return std::ranges::any_of(PieceTypes, [&](PieceType type) {
            const Piece helper{victim.color, type};
            Board joined = board;
            joined.put(firstOf(places), helper);
            return fits(helper, to) && (type != PieceType::King || helper != victim) &&
                   passes(joined, from, to);
        });
    }

    bool fits(Piece piece, Square square) const {
        return piece.type != PieceType::Pawn || !contains(m_rules.lastRank(piece.color), square);
    }

    bool passes(Board board, Square from, Square to) const {
        completeKings(board, m_rules.squares(), from, to);
        Position position{.board = board, .side = board.at(from)->color};
        for (std::size_t index = 0; index < m_rules.tokens().size(); ++index)
            position.tokens[index] = board.pieces(m_rules.tokens()[index].holders);
        return m_test(position, from, to);
    }

    const Rules& m_rules;
    Test m_test;
};

} // namespace

std::vector<Effect> effectsIn(const Rules& with, const Rules& without, const Position& position) {
    const ActionList strikes(with, position, ActionList::Scope::Strikes);
    const StrikeAssessor needs(with, position);
    const StrikeAssessor usualNeeds(without, position);
    std::vector<Effect> effects;
    for (const Action strike : strikes) {
        const auto usual = counterpartOf(strike, with, without);
        if (!usual)
            effects.push_back(
                {strike.kind() ? Effect::Kind::Shot : Effect::Kind::Choice, position, strike});
        else if (strike.isUsualOption() && needs.needOf(strike) != usualNeeds.needOf(*usual))
            effects.push_back({Effect::Kind::Need, position, strike, usualNeeds.needOf(*usual)});
    }
    if (with.bans().size() == without.bans().size())
        return effects;
    for (const Action strike : ActionList(without, position, ActionList::Scope::Strikes)) {
        if (!strike.kind() && strike.isUsualOption() && !strikes.contains(strike))
            effects.push_back({Effect::Kind::Banned, position, strike});
    }
    return effects;
}

std::optional<Effect> exampleOf(const Rules& with, const Rules& without) {
    std::optional<Effect> example;
    const DuelSearch search(with, [&](const Position& position, Square from, Square to) {
        for (const Effect& effect : effectsIn(with, without, position)) {
            if (!example && effect.strike.from() == from && effect.strike.to() == to)
                example = effect;
        }
        return example.has_value();
    });
    if (!search.finds(Color::White, PieceSet::all()))
        search.finds(Color::Black, PieceSet::all());
    return example;
}

bool canFellKing(const Rules& rules, Color side) {
    const DuelSearch search(rules, [&](const Position& position, Square /*from*/, Square to) {
        return std::ranges::any_of(ActionList(rules, position, ActionList::Scope::Strikes),
                                   [to](Action strike) { return strike.to() == to; });
    });
    return search.finds(side, {PieceType::King});
}

} // namespace hiki
