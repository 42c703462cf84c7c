#include "engine/rules/actions.h"

#include "engine/rules/castling.h"
#include "engine/rules/reach.h"
#include "engine/support/message.h"

#include <span>

namespace hiki {
namespace {

using Type = Action::Type;

// Moves are written unchecked, so strikes leave them room: each square can be reached along eight
// lines and by eight leaps, and promotions, castling and `end` add a few.
constexpr std::ptrdiff_t RoomForMoves = SquareCount * 16 + 32;

/// What each officer attacks, found once for both its strikes and its moves. Other squares are
/// unset.
using Attacks = std::array<Bitboard, SquareCount>;

class StrikeLister {
public:
    StrikeLister(const Rules& rules, const Position& position, std::span<Action> buffer)
        : m_rules(rules), m_position(position), m_board(position.board),
          m_enemies(m_board.pieces(opponentOf(position.side))),
          m_ready(m_board.pieces(position.side) & ~position.spent), m_next(buffer.data()),
          m_limit(buffer.data() + buffer.size()) {}

    /// The end of the strikes, or null if they may not all have had room.
    Action* list(Attacks& attacks) {
        Action* const first = m_next;
        const Bitboard inContact = around(m_enemies);
        addAdjacent(PieceType::Pawn, m_ready & inContact);
        addOfficers<PieceType::Knight>(attacks);
        addOfficers<PieceType::Bishop>(attacks);
        addOfficers<PieceType::Rook>(attacks);
        addOfficers<PieceType::Queen>(attacks);
        addAdjacent(PieceType::King, m_ready & inContact);
        if (!m_rules.bans().empty() && m_next != m_limit)
            dropBanned(first);
        if (m_position.enPassant) {
            const Square skipped = *m_position.enPassant;
            for (const Square from : SquaresOf(enPassantStrikers(m_rules, m_position, skipped)))
                addWithOptions({Type::EnPassant, from, skipped}, PieceType::Pawn);
        }
        for (int kind = 0; kind < std::ssize(m_rules.strikeKinds()); ++kind)
            addOfKind(kind);
        return m_next != m_limit ? m_next : nullptr;
    }

private:
    void addAdjacent(PieceType striker, Bitboard candidates) {
        for (const Square from : SquaresOf(candidates & m_board.pieces(striker)))
            addOrdinary(striker, from, neighboursOf(from));
    }

    template <PieceType Striker>
    void addOfficers(Attacks& attacks) {
        for (const Square from : SquaresOf(m_ready & m_board.pieces(Striker))) {
            attacks[indexOf(from)] = attacksOf(Striker, from, m_board.occupied());
            addOrdinary(Striker, from, attacks[indexOf(from)] | neighboursOf(from));
        }
    }

    void addOrdinary(PieceType striker, Square from, Bitboard reach) {
        for (const Square to : SquaresOf(reach & m_enemies))
            addWithOptions({Type::Strike, from, to}, striker);
    }

    void dropBanned(Action* first) {
        m_next = std::remove_if(first, m_next, [&](Action strike) {
            const Piece striker{m_position.side, m_board.typeAt(strike.from())};
            return withoutBanned(m_rules, m_board, striker, strike.from(), bitOf(strike.to())) == 0;
        });
    }

    void addWithOptions(Action strike, PieceType striker) {
        const bool mayPromote =
            striker == PieceType::Pawn && contains(m_rules.lastRank(m_position.side), strike.to());
        addPromoting(strike, mayPromote);
        int index = 0;
        for (const HitChoice& choice : m_rules.hitChoices()) {
            if (choice.scope.strikers.contains(striker) &&
                choice.scope.covers(striker, m_board.typeAt(strike.victim()),
                                    distanceBetween(strike.from(), strike.victim())))
                addPromoting(strike.choosing(index), mayPromote && choice.advances);
            ++index;
        }
    }

    void addPromoting(Action strike, bool promotes) {
        if (!promotes) {
            add(strike);
            return;
        }
        for (const PieceType type : PromotionTypes)
            add(strike.promotingTo(type));
    }

    void addOfKind(int kind) {
        const KindAim aim(m_rules.strikeKinds()[kind], m_board, m_position.side);
        for (const Square from : SquaresOf(m_ready & strikersOfKind(m_rules, m_position, kind))) {
            for (const Square to : SquaresOf(aim.victimsOf(from)))
                add(Action(Type::Strike, from, to).ofKind(kind));
        }
    }

    void add(Action strike) {
        if (m_next != m_limit)
            *m_next++ = strike;
    }

    const Rules& m_rules;
    const Position& m_position;
    const Board& m_board;
    const Bitboard m_enemies;
    const Bitboard m_ready;
    Action* m_next;
    const Action* const m_limit;
};

Action* addPawnMoves(const Rules& rules, const Position& position, Bitboard empty, Action* next) {
    const Color side = position.side;
    const int step = side == Color::White ? FileCount : -FileCount;
    const auto arrivingAt = [&](Square to, int steps) {
        return Action(Type::Move, static_cast<Square>(indexOf(to) - steps * step), to);
    };
    const Bitboard single = ahead(side, position.board.pieces(side, PieceType::Pawn)) & empty;
    const Bitboard twice = ahead(side, single & rankMask(rules.rankFor(side, 2))) & empty;
    for (const Square to : SquaresOf(single & ~rules.lastRank(side)))
        *next++ = arrivingAt(to, 1);
    for (const Square to : SquaresOf(twice))
        *next++ = arrivingAt(to, 2);
    for (const Square to : SquaresOf(single & rules.lastRank(side))) {
        for (const PieceType type : PromotionTypes)
            *next++ = arrivingAt(to, 1).promotingTo(type);
    }
    return next;
}

Action* addMovesFrom(Square from, Bitboard targets, Action* next) {
    for (const Square to : SquaresOf(targets))
        *next++ = Action(Type::Move, from, to);
    return next;
}

template <PieceType Mover>
Action* addMovesOf(const Position& position, const Attacks& attacks, Bitboard empty, Action* next) {
    for (const Square from : SquaresOf(position.board.pieces(position.side, Mover)))
        next = addMovesFrom(from, attacks[indexOf(from)] & empty, next);
    return next;
}

Action* addMoves(const Rules& rules, const Position& position, const Attacks& attacks,
                 Action* next) {
    const Bitboard empty = rules.squares() & ~position.board.occupied();
    next = addPawnMoves(rules, position, empty, next);
    next = addMovesOf<PieceType::Knight>(position, attacks, empty, next);
    next = addMovesOf<PieceType::Bishop>(position, attacks, empty, next);
    next = addMovesOf<PieceType::Rook>(position, attacks, empty, next);
    next = addMovesOf<PieceType::Queen>(position, attacks, empty, next);
    for (const Square king : SquaresOf(position.board.pieces(position.side, PieceType::King)))
        next = addMovesFrom(king, neighboursOf(king) & empty, next);
    for (const Square rook : SquaresOf(position.castling & rules.homeRank(position.side))) {
        const Castling castling = Castling::withRookOn(rook);
        if ((castling.between() & ~empty) == 0 && !firstThreatTo(rules, position, castling))
            *next++ = Action(Type::Castling, castling.kingFrom, castling.kingTo);
    }
    return next;
}

} // namespace

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the buffer is filled as far as m_size.
ActionList::ActionList(const Rules& rules, const Position& position, Scope scope) {
    if (position.isOver())
        return;
    std::span<Action> room(m_actions);
    Attacks attacks;
    Action* next = nullptr;
    while (
        (next =
             StrikeLister(rules, position, room.first(room.size() - RoomForMoves)).list(attacks)) ==
        nullptr) {
        m_overflow.resize(2 * room.size());
        room = m_overflow;
    }
    Action* const first = room.data();
    m_strikeCount = next - first;
    if (scope == Scope::All) {
        if (!position.inVolley())
            next = addMoves(rules, position, attacks, next);
        if (next == first || (position.inVolley() && rules.mayEndEarly(position)))
            *next++ = Action::end();
    }
    m_size = next - first;
}

std::vector<Action> optionsOf(const Rules& rules, const Position& position, Action action) {
    std::vector<Action> options;
    std::ranges::copy_if(ActionList(rules, position), std::back_inserter(options),
                         [&](Action legal) { return legal.bare() == action.bare(); });
    return options;
}

} // namespace hiki
