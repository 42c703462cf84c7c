#pragma once

#include "app/play/controller.h"
#include "engine/game/tally.h"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace hiki {

/// One side of a game, as far as the game has been shown.
class PlayerModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool white READ isWhite CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    /// Empty for a guest.
    Q_PROPERTY(QString typedName MEMBER m_typedName NOTIFY changed)
    Q_PROPERTY(bool computer READ isComputer NOTIFY changed)
    Q_PROPERTY(bool onTurn READ isOnTurn NOTIFY changed)
    /// The pictures of the pieces that this side has lost.
    Q_PROPERTY(QList<QString> lost READ lost NOTIFY changed)
    Q_PROPERTY(int strikes READ strikes NOTIFY changed)
    Q_PROPERTY(int hits READ hits NOTIFY changed)
    Q_PROPERTY(double expectedHits READ expectedHits NOTIFY changed)
    /// The evening's points, as "2½".
    Q_PROPERTY(QString score READ score NOTIFY changed)
    /// The king's risk as text; empty when it is nil, unknown or turned off.
    Q_PROPERTY(QString risk READ risk NOTIFY riskChanged)
    Q_PROPERTY(bool inDanger READ isInDanger NOTIFY riskChanged)
    /// Empty in a game with no clock.
    Q_PROPERTY(QString time READ time NOTIFY timeChanged)
    Q_PROPERTY(bool timeIsLow READ timeIsLow NOTIFY timeChanged)

public:
    explicit PlayerModel(Color color) : m_color(color) {}

    void show(const Controller& controller, int halfPoints);
    void showRisk(double chance, bool exact);
    void showTime(Milliseconds left);

    bool isWhite() const { return m_color == Color::White; }
    QString name() const { return m_name; }
    bool isComputer() const { return m_computer; }
    bool isOnTurn() const { return m_onTurn; }
    QStringList lost() const { return m_lost; }
    int strikes() const { return m_tally.strikes; }
    int hits() const { return m_tally.hits; }
    double expectedHits() const { return m_tally.expectedHits; }
    QString score() const;
    QString risk() const { return m_risk; }
    bool isInDanger() const { return m_inDanger; }
    QString time() const { return m_time; }
    bool timeIsLow() const { return m_timeIsLow; }

signals:
    void changed();
    void riskChanged();
    void timeChanged();

private:
    Color m_color;
    QString m_name;
    QString m_typedName;
    bool m_computer = false;
    bool m_onTurn = false;
    QStringList m_lost;
    StrikeTally m_tally;
    int m_halfPoints = 0;
    QString m_risk;
    bool m_inDanger = false;
    QString m_time;
    bool m_timeIsLow = false;
};

} // namespace hiki
