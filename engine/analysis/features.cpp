#include "engine/analysis/features.h"

#include "engine/board/attacks.h"

#include <cmath>

namespace hiki {
namespace {

constexpr float share(int amount, int usualMost) {
    return static_cast<float>(amount) * (1.0F / static_cast<float>(usualMost));
}

/// Fills in the features of one side.
class SideReader {
public:
    SideReader(const Rules& rules, const Position& position, Color side, SideFeatures& features)
        : m_rules(rules), m_position(position), m_board(position.board), m_side(side),
          m_own(m_board.pieces(side)), m_enemies(m_board.pieces(opponentOf(side))),
          m_king(firstOf(m_own & m_board.pieces(PieceType::King))),
          m_enemyKing(firstOf(m_enemies & m_board.pieces(PieceType::King))),
          m_officers(m_own & ~m_board.pieces(PieceType::Pawn) & ~bitOf(m_king)), m_out(features) {}

    void read(const Survey& own, const Survey& enemy) {
        readArmy();
        readRuleSets();
        readThreats(own);
        readPawns();
        readKing(enemy);
        readSiege(own);
        readOpenings(own);
    }

private:
    void readArmy() {
        int strength = 0;
        for (const PieceType type : PieceTypes)
            strength += countOf(m_own & m_board.pieces(type)) * m_rules.strengthOf(type);
        m_out.armySize = std::sqrt(share(countOf(m_own) - 1, 4));
        m_out.strength = share(strength, 12);
    }

    void readRuleSets() {
        for (std::size_t token = 0; token < m_rules.tokens().size(); ++token)
            m_out.tokens += share(std::min(3, countOf(m_position.tokens[token] & m_own)), 2);
        for (const Condition& condition : m_rules.conditions()) {
            const Bitboard held = piecesIn(condition, m_board, m_side);
            const int change = std::clamp(condition.needChange, -1, 1);
            m_out.protectedPieces += share(change * countOf(held), 8);
            if (contains(held, m_king))
                m_out.protectedKing += share(change, 2);
        }
    }

    void readThreats(const Survey& own) {
        m_out.closeKingChance = 2 * (1 - own.kingDodgesClose);
        m_out.farKingChance = 6 * (1 - own.kingDodgesFar);
        m_out.closeGain = own.closeGain / 2;
        m_out.farGain = own.farGain * 2;
        m_out.tokenGain = own.tokenGain;
        m_out.largestGain = own.largestGain / 2;
        m_out.exposure = own.exposure / 4;
        m_out.closeStrikers = share(own.closeStrikers, 3);
    }

    /// A pawn is free if no enemy pawn stands ahead on its file or the next ones.
    void readPawns() {
        const Color enemy = opponentOf(m_side);
        Bitboard barred = m_enemies & m_board.pieces(PieceType::Pawn);
        barred |= beside(barred);
        for (int rank = 1; rank < MostRanks; ++rank)
            barred |= ahead(enemy, barred);
        for (const Square pawn : SquaresOf(m_own & m_board.pieces(PieceType::Pawn) & ~barred)) {
            const float nearness = share(1, m_rules.rankFor(enemy, rankOf(pawn)));
            m_out.freePawnAdvance += nearness;
            m_out.bestFreePawn = std::max(m_out.bestFreePawn, nearness);
        }
    }

    void readKing(const Survey& enemy) {
        const Bitboard steps =
            neighboursOf(m_king) & m_rules.squares() & ~m_board.occupied() & ~around(m_enemies);
        m_out.kingFlights = share(std::min(3, countOf(steps & ~enemy.allCovered())), 3);
        m_out.kingSteps = share(std::min(4, countOf(steps)), 4);
    }

    void readSiege(const Survey& own) {
        const Bitboard zone = neighboursOf(m_enemyKing);
        m_out.kingZoneCover = share(countOf(zone & own.allCovered() & m_rules.squares()), 4);
        const auto lined = [&](PieceType line) {
            return attacksOf(line, m_enemyKing, m_officers) &
                   (m_board.pieces(line) | m_board.pieces(PieceType::Queen));
        };
        m_out.linesToKing =
            share(countOf(m_own & (lined(PieceType::Rook) | lined(PieceType::Bishop))), 2);
    }

    /// The moves that would put a ranged strike on the enemy king.
    void readOpenings(const Survey& own) {
        const auto from = [&](PieceType type) {
            return attacksOf(type, m_enemyKing, m_board.occupied());
        };
        const Bitboard diagonals = from(PieceType::Bishop);
        const Bitboard straights = from(PieceType::Rook);
        const Bitboard posts =
            own.safe & ((from(PieceType::Knight) & own.covered[PieceType::Knight]) |
                        (diagonals & own.covered[PieceType::Bishop]) |
                        (straights & own.covered[PieceType::Rook]) |
                        ((diagonals | straights) & own.covered[PieceType::Queen]));
        m_out.nearPosts = share(std::min(2, countOf(posts & around(neighboursOf(m_enemyKing)))), 2);
        m_out.posts = share(std::min(3, countOf(posts)), 3);
        m_out.openLines = share(countOf((diagonals | straights) & own.safe), 10);
    }

    const Rules& m_rules;
    const Position& m_position;
    const Board& m_board;
    const Color m_side;
    const Bitboard m_own;
    const Bitboard m_enemies;
    const Square m_king;
    const Square m_enemyKing;
    const Bitboard m_officers;
    SideFeatures& m_out;
};

void addPending(Outlook& outlook, const Survey& pending) {
    outlook.features.pendingCloseGain = pending.closeGain / 2;
    outlook.features.pendingFarGain = pending.farGain * 2;
    outlook.features.pendingTokenGain = pending.tokenGain;
    outlook.features.pendingExposure = pending.exposure / 4;
    outlook.least *= 1 - pending.kingChance();
    outlook.range *= 1 - pending.kingChance();
}

} // namespace

Outlook outlookOf(const Rules& rules, const Surveyor& surveyor, const Position& position) {
    const Board& board = position.board;
    const Color mover = position.inVolley() ? opponentOf(position.side) : position.side;
    const Color waiter = opponentOf(mover);
    const Survey ofMover = surveyor.surveyOf(position, mover, board.pieces(mover));
    const Survey ofWaiter = surveyor.surveyOf(position, waiter, board.pieces(waiter));

    Outlook outlook{mover, ofMover.kingChance(), 1 - ofMover.kingChance()};
    Features& features = outlook.features;
    SideReader(rules, position, mover, features.mover).read(ofMover, ofWaiter);
    SideReader(rules, position, waiter, features.waiter).read(ofWaiter, ofMover);
    features.shortBoard = share(MostRanks - rules.ranks(), 2);
    features.mustFinishVolley = rules.mayEndEarly(position) ? 0 : 1;
    features.kingDistance = share(distanceBetween(firstOf(board.pieces(mover, PieceType::King)),
                                                  firstOf(board.pieces(waiter, PieceType::King))),
                                  6);
    features.bias = 1;
    if (position.inVolley()) {
        addPending(outlook,
                   surveyor.surveyOf(position, waiter, board.pieces(waiter) & ~position.spent));
    }
    return outlook;
}

} // namespace hiki
