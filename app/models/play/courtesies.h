#pragma once

#include "app/play/session.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hiki {

class Play;

/// What players say to each other beside the moves: taking back, resigning and drawing.
class Courtesies : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canClaimDraw READ canClaimDraw NOTIFY changed)

public:
    explicit Courtesies(Play& play) : m_play(play) {}

    /// Takes back the last decision of a person. On the screen the opponent must agree; a roll is
    /// never taken back without a question.
    Q_INVOKABLE void undo();
    /// The same for the last decision of one side.
    Q_INVOKABLE void undoFor(bool white);
    Q_INVOKABLE void resign(bool white);
    Q_INVOKABLE void offerDraw(bool white);
    Q_INVOKABLE void claimDraw();
    /// For a game with no board, whose end only the players know.
    Q_INVOKABLE void declareWinner(bool white);
    Q_INVOKABLE void declareDraw();

    bool canUndo() const;
    bool canClaimDraw() const;
    void refresh() { emit changed(); }
    /// Ends the game, shows that and says so.
    void finish(Result result, Termination termination);

signals:
    void changed();

private:
    std::optional<Color> loneHuman() const;
    void requestTakeBack(std::optional<Color> side);

    Play& m_play;
};

} // namespace hiki
