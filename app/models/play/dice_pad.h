#pragma once

#include "app/models/board/strike_row.h"
#include "app/play/controller.h"

namespace hiki {

/// Where players who roll their own dice say what came up.
class DicePad : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(QString art MEMBER m_art NOTIFY changed)
    Q_PROPERTY(QString victimArt MEMBER m_victimArt NOTIFY changed)
    /// "e4 × d5", or with no board, the distance.
    Q_PROPERTY(QString where MEMBER m_where NOTIFY changed)
    Q_PROPERTY(QString reason MEMBER m_reason NOTIFY changed)
    Q_PROPERTY(QList<int> targets MEMBER m_targets NOTIFY changed)
    /// The faces tapped so far, or empty.
    Q_PROPERTY(QString facesText MEMBER m_facesText NOTIFY changed)

public:
    explicit DicePad(Controller& controller) : m_controller(controller) {}

    Q_INVOKABLE void tapFace(int face) { m_controller.handle(command::EnterFace{face}); }
    Q_INVOKABLE void tell(bool hit) {
        m_controller.handle(command::EnterOutcome{hit ? Outcome::Hit : Outcome::Miss});
    }

    bool isActive() const { return m_controller.isIn<phase::EnteringDice>(); }
    void refresh();

    static StrikeRow rowOf(const Game& game, const phase::EnteringDice& entering);

signals:
    void changed();

private:
    Controller& m_controller;
    QString m_art;
    QString m_victimArt;
    QString m_where;
    QString m_reason;
    QList<int> m_targets;
    QString m_facesText;
};

} // namespace hiki
