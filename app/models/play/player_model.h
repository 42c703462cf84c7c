#pragma once

#include "app/jobs/runner.h"
#include "app/models/common/row_model.h"
#include "app/play/controller.h"

namespace hiki {

struct TakenRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, art)
    HIKI_ROLE(int, count)
    HIKI_ROLE(QString, description)
};

struct PlayerState {
    Q_GADGET
    QML_ANONYMOUS

public:
    HIKI_ROLE(QString, name)
    /// Empty for a guest.
    HIKI_ROLE(QString, typedName)
    HIKI_ROLE(bool, computer)
    HIKI_ROLE(bool, onTurn)
    /// By how many pawns' worth it is ahead on the board, or 0.
    HIKI_ROLE(int, lead)
    /// -1 with no king on the board.
    HIKI_ROLE(int, kingSquare)
    /// The points of the games in a row, as "2½".
    HIKI_ROLE(QString, score)

    bool operator==(const PlayerState&) const = default;
};

/// One side of a game, as far as the game has been shown.
class PlayerModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool white READ isWhite CONSTANT)
    Q_PROPERTY(hiki::PlayerState state READ state NOTIFY changed)
    /// The pieces that this side has taken, a row for each kind.
    Q_PROPERTY(hiki::RowModel* taken READ taken CONSTANT)
    /// Of its king. It is worked out between frames.
    Q_PROPERTY(bool inDanger MEMBER m_inDanger NOTIFY dangerChanged)
    /// Empty in a game with no clock.
    Q_PROPERTY(QString time MEMBER m_time NOTIFY timeChanged)
    Q_PROPERTY(bool timeIsLow MEMBER m_timeIsLow NOTIFY timeChanged)

public:
    explicit PlayerModel(Color color) : m_color(color) {}

    void show(const Controller& controller);
    void showTime(Milliseconds left);

    bool isWhite() const { return m_color == Color::White; }
    const PlayerState& state() const { return m_state; }
    RowModel* taken() { return &m_taken; }

signals:
    void changed();
    void dangerChanged();
    void timeChanged();

private:
    void watchRisk(const SharedRules& rules, const std::optional<Position>& position);
    void showDanger(bool inDanger);

    Color m_color;
    PlayerState m_state;
    Rows<TakenRow> m_taken;
    bool m_inDanger = false;
    QString m_time;
    bool m_timeIsLow = false;
    std::optional<Position> m_watched;
    Task m_riskTask;
};

} // namespace hiki
