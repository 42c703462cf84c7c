#pragma once

#include "app/models/board/strike_row.h"
#include "app/play/controller.h"

namespace hiki {

struct DicePadState {
    Q_GADGET
    QML_ANONYMOUS

public:
    HIKI_ROLE(bool, active)
    HIKI_ROLE(QString, art)
    HIKI_ROLE(QString, victimArt)
    /// "e4 × d5"; empty with no board.
    HIKI_ROLE(QString, where)
    HIKI_ROLE(QString, reason)
    HIKI_ROLE(QList<int>, targets)
    /// The faces tapped so far, or empty.
    HIKI_ROLE(QString, facesText)
    /// Whether the next face is not the last.
    HIKI_ROLE(bool, needsSeveral)

    bool operator==(const DicePadState&) const = default;
};

/// Where players who roll their own dice say what came up.
class DicePad : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::DicePadState state READ state NOTIFY changed)

public:
    explicit DicePad(Controller& controller) : m_controller(controller) {}

    Q_INVOKABLE void tapFace(int face) { m_controller.handle(command::EnterFace{face}); }
    Q_INVOKABLE void tell(bool hit) {
        m_controller.handle(command::EnterOutcome{hit ? Outcome::Hit : Outcome::Miss});
    }

    static StrikeRow rowOf(const Game& game, const phase::EnteringDice& entering);
    void refresh();
    const DicePadState& state() const { return m_state; }

signals:
    void changed();

private:
    Controller& m_controller;
    DicePadState m_state;
};

} // namespace hiki
