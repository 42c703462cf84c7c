#pragma once

#include "app/models/common/row_model.h"
#include "app/play/controller.h"

namespace hiki {

struct GameState {
    Q_GADGET
    QML_ANONYMOUS

public:
    HIKI_ROLE(QString, gameId)
    HIKI_ROLE(QString, title)
    /// Empty for a game that is in no evening.
    HIKI_ROLE(QString, eveningId)
    HIKI_ROLE(bool, atTheTable)
    HIKI_ROLE(bool, hasBoard)
    HIKI_ROLE(bool, againstComputer)
    HIKI_ROLE(bool, inSeries)
    HIKI_ROLE(bool, computerWon)
    /// Whether nothing has been played yet.
    HIKI_ROLE(bool, fresh)
    /// Which ranks of a real board to use; empty if all.
    HIKI_ROLE(QString, ranksNote)
    /// A person against the computer sits near, and players face to face keep their seats.
    HIKI_ROLE(bool, whiteSitsNear)
    HIKI_ROLE(bool, turned)
    /// Whether an animation is running that a tap would skip.
    HIKI_ROLE(bool, busy)
    HIKI_ROLE(bool, paused)
    HIKI_ROLE(bool, over)
    HIKI_ROLE(bool, kingFell)
    HIKI_ROLE(QString, result)
    HIKI_ROLE(QString, resultReason)
    /// The round of the stand-off that is on, or 0.
    HIKI_ROLE(int, standOffRound)
    HIKI_ROLE(bool, canKeepShooting)
    HIKI_ROLE(bool, canSwitchToDiceOnly)
    HIKI_ROLE(bool, canPause)
    HIKI_ROLE(bool, canUndo)
    HIKI_ROLE(bool, canResign)
    HIKI_ROLE(bool, canClaimDraw)
    HIKI_ROLE(bool, canCorrect)
    HIKI_ROLE(bool, canOverruleFlag)

    bool operator==(const GameState&) const = default;
};

GameState stateOf(const Controller& controller, bool faceToFace);

} // namespace hiki
