#pragma once

#include "app/models/common/row_model.h"
#include "engine/rules/need.h"

namespace hiki {

/// A strike that can be rolled.
struct StrikeRow {
    Q_GADGET

public:
    /// Names the strike to its game, whatever has become of the list meanwhile.
    HIKI_ROLE(QString, key)
    HIKI_ROLE(QString, art)
    HIKI_ROLE(QString, victimArt)
    /// The striker's square; empty with no board.
    HIKI_ROLE(QString, from)
    /// The victim's square; empty with no board.
    HIKI_ROLE(QString, to)
    /// The icon of a plugin's kind of strike, or empty.
    HIKI_ROLE(QString, kindIcon)
    HIKI_ROLE(QString, kindName)
    HIKI_ROLE(QStringList, conditionIcons)
    /// The least that each die must show.
    HIKI_ROLE(QList<int>, targets)
    HIKI_ROLE(QString, odds)
    /// "5 or more: a rook is stronger than a pawn."
    HIKI_ROLE(QString, reason)
    HIKI_ROLE(QString, description)
    HIKI_ROLE(bool, aimed)
    /// `end` where the piece does not strike, and so has no victim.
    Action action{Action::end()};
};

StrikeRow strikeRowOf(const Rules& rules, const StrikeFacts& facts);
StrikeRow strikeRowOf(const Rules& rules, const Position& position, Action strike);

} // namespace hiki
