#pragma once

#include "app/jobs/runner.h"
#include "app/models/common/row_model.h"
#include "app/play/controller.h"
#include "engine/analysis/risk.h"
#include "engine/game/tally.h"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace hiki {

struct TakenRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, art)
    HIKI_ROLE(int, count)
    HIKI_ROLE(QString, description)
};

/// One side of a game, as far as the game has been shown.
class PlayerModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool white READ isWhite CONSTANT)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    /// Empty for a guest.
    Q_PROPERTY(QString typedName MEMBER m_typedName NOTIFY changed)
    Q_PROPERTY(bool computer MEMBER m_computer NOTIFY changed)
    Q_PROPERTY(bool onTurn MEMBER m_onTurn NOTIFY changed)
    /// The pieces that this side has taken, a row for each kind.
    Q_PROPERTY(hiki::RowModel* taken READ taken CONSTANT)
    /// By how many pawns' worth it is ahead on the board, or 0.
    Q_PROPERTY(int lead MEMBER m_lead NOTIFY changed)
    /// -1 with no king on the board.
    Q_PROPERTY(int kingSquare MEMBER m_kingSquare NOTIFY changed)
    Q_PROPERTY(int strikes READ strikes NOTIFY changed)
    Q_PROPERTY(int hits READ hits NOTIFY changed)
    Q_PROPERTY(double expectedHits READ expectedHits NOTIFY changed)
    /// The points of the games in a row, as "2½".
    Q_PROPERTY(QString score MEMBER m_score NOTIFY changed)
    /// The king's risk as text; empty when it is nil, unknown or turned off.
    Q_PROPERTY(QString risk READ risk NOTIFY riskChanged)
    Q_PROPERTY(bool inDanger MEMBER m_inDanger NOTIFY riskChanged)
    /// Empty in a game with no clock.
    Q_PROPERTY(QString time MEMBER m_time NOTIFY timeChanged)
    Q_PROPERTY(bool timeIsLow MEMBER m_timeIsLow NOTIFY timeChanged)

public:
    explicit PlayerModel(Color color) : m_color(color) {}

    void show(const Controller& controller, bool aids, int halfPoints);
    void showTime(Milliseconds left);

    bool isWhite() const { return m_color == Color::White; }
    RowModel* taken() { return &m_taken; }
    int strikes() const { return m_tally.strikes; }
    QString risk() const { return m_aids ? m_risk : QString(); }
    int hits() const { return m_tally.hits; }
    double expectedHits() const { return m_tally.expectedHits; }

signals:
    void changed();
    void riskChanged();
    void timeChanged();

private:
    void watchRisk(const SharedRules& rules, const std::optional<Position>& position);
    void showRisk(const Risk& risk);

    Color m_color;
    QString m_name;
    QString m_typedName;
    bool m_computer = false;
    bool m_onTurn = false;
    Rows<TakenRow> m_taken;
    int m_lead = 0;
    int m_kingSquare = -1;
    bool m_aids = true;
    StrikeTally m_tally;
    QString m_score;
    QString m_risk;
    bool m_inDanger = false;
    QString m_time;
    bool m_timeIsLow = false;
    std::optional<Position> m_watched;
    Task m_riskTask;
};

} // namespace hiki
