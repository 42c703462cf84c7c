#pragma once

#include "engine/game/game.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hiki {

namespace arrow_style {
Q_NAMESPACE
QML_NAMED_ELEMENT(ArrowStyle)
enum Style { StrikeOn, Aim, Missed, Hit, Instruction, Advice };
Q_ENUM_NS(Style)
} // namespace arrow_style

struct BoardArrow {
    Square from;
    Square to;
    arrow_style::Style style;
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
    /// The best odds of a strike at each square, or 0.
    BySquare<double> odds;
    std::vector<BoardArrow> arrows;

    /// Marks the moves and strikes of the selected piece, or with none selected, every strike.
    void markActions();
    /// Marks the move or the strikes of the turn in which the first `eventCount` events end.
    /// If the last of those is a miss, it is drawn as `lastMiss`.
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
