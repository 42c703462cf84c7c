#pragma once

#include "engine/game/game.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <span>

namespace hiki {

namespace arrow_style {
Q_NAMESPACE
QML_NAMED_ELEMENT(ArrowStyle)
/// A Threat is a strike that the side which waits would have.
enum Style { StrikeOn, Threat, Aim, Missed, Hit, Instruction, Advice };
Q_ENUM_NS(Style)
} // namespace arrow_style

struct BoardArrow {
    Square from;
    Square to;
    arrow_style::Style style;

    bool operator==(const BoardArrow&) const = default;
};

/// A position and all that is drawn on it.
struct BoardScene {
    SharedRules rules;
    Position position;
    std::optional<Square> selected;
    /// The pieces that may be picked up.
    Bitboard movable = 0;
    Bitboard moveTargets = 0;
    /// The squares of the last move.
    Bitboard trail = 0;
    /// Pieces that are to come off a real board.
    Bitboard removals = 0;
    /// The pieces that can be struck, and the chances that are written on them.
    Bitboard rings = 0;
    BySquare<double> odds;
    /// For a square to move to, the chance that the piece would fall there in the reply.
    BySquare<double> dangers;
    /// The pieces that show their tokens, and those that show their conditions.
    Bitboard showingTokens = ~Bitboard{0};
    Bitboard showingConditions = ~Bitboard{0};
    /// The victim of the hit that is being shown, or the king that has fallen.
    std::optional<std::pair<Square, Piece>> fallen;
    std::vector<BoardArrow> arrows;

    /// Marks the moves and the victims of the selected piece, or with none, rings all victims.
    void markActions();
    /// Draws the strikes, and gives each victim the chance that they fell it.
    void markPlan(std::span<const Action> strikes);
    /// Leaves only the odds of that strike.
    void markAim(Action strike);
    void markDangers();
    /// Draws whom the piece threatens and who threatens it.
    void markLinesOf(Square square);
    /// Leaves only the badges that bear on a strike that is on or drawn, and those of `touched`.
    void hideIdleBadges(std::optional<Square> touched);
    /// Topples the victim of that event, if it is a hit.
    void markFall(const Game& game, std::size_t index);
    /// Marks the move or the strikes of the turn in which the first `eventCount` events end.
    /// If the last of those is a miss, it is drawn as `lastMiss`. A king that has fallen lies.
    void markLastTurn(const Game& game, std::size_t eventCount,
                      arrow_style::Style lastMiss = arrow_style::Missed);
    void addArrow(Action action, arrow_style::Style style);
};

/// Whether a number from QML names a square.
inline bool isOnBoard(const Rules& rules, int square) {
    return square >= 0 && square < rules.ranks() * FileCount;
}

/// The index of the first event of the turn in which the first `eventCount` events end.
std::size_t startOfLastTurn(const Game& game, std::size_t eventCount);

} // namespace hiki
