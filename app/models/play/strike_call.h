#pragma once

#include "app/models/board/strike_row.h"
#include "app/models/board/strike_switches.h"
#include "app/play/controller.h"
#include "engine/game/volleys.h"

namespace hiki {

struct CallPieceRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, art)
    HIKI_ROLE(QString, description)
    HIKI_ROLE(bool, striker)
    HIKI_ROLE(bool, victim)
    HIKI_ROLE(int, count)
    /// How many of those have struck in the volley under way.
    HIKI_ROLE(int, struck)
};

struct CallDistanceRow {
    Q_GADGET

public:
    /// The nearest of those that it stands for.
    HIKI_ROLE(int, distance)
    HIKI_ROLE(QString, label)
    HIKI_ROLE(bool, possible)
    /// Zeros, for blank dice, until the strike is possible.
    HIKI_ROLE(QList<int>, targets)
    HIKI_ROLE(QString, odds)
    HIKI_ROLE(QString, description)
};

/// A strike being tapped in with no board: striker, victim, switches, and last the distance.
class StrikeCall : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::RowModel* whitePieces READ whitePieces CONSTANT)
    Q_PROPERTY(hiki::RowModel* blackPieces READ blackPieces CONSTANT)
    Q_PROPERTY(hiki::RowModel* switches READ switches CONSTANT)
    /// Next to it, 2, and 3 or more, which a rule set may split further.
    Q_PROPERTY(hiki::RowModel* distances READ distances CONSTANT)
    Q_PROPERTY(bool hasStriker READ hasStriker NOTIFY changed)
    /// What to tap next.
    Q_PROPERTY(QString guide READ guide NOTIFY changed)

public:
    explicit StrikeCall(Controller& controller)
        : m_controller(controller), m_game(controller.game()) {}

    /// The first piece is the striker and sets the side; one of the other row is the victim.
    Q_INVOKABLE void tapPiece(bool white, int type);
    Q_INVOKABLE void toggle(const QString& key);

    /// The whole strike at that distance, with no roll yet; nothing if it cannot be.
    std::optional<CalledStrike> at(int distance) const;
    /// Whether anything was picked.
    bool cancel();
    void clear();
    bool hasStriker() const { return m_striker.has_value(); }
    void show(const Volleys& volleys, bool isNewVolley);

    RowModel* whitePieces() { return &m_pieces[Color::White]; }
    RowModel* blackPieces() { return &m_pieces[Color::Black]; }
    RowModel* switches() { return &m_switches; }
    RowModel* distances() { return &m_distances; }
    QString guide() const;

signals:
    void changed();
    /// A tap has changed what is picked.
    void picked();

private:
    void showPieces(const Volleys& volleys, bool isNewVolley);
    void showSwitches(const Volleys& volleys);
    void showDistances();

    Controller& m_controller;
    const Game& m_game;
    std::optional<Piece> m_striker;
    std::optional<PieceType> m_victim;
    StrikeSwitches m_chosen;
    ByColor<Rows<CallPieceRow>> m_pieces;
    Rows<SwitchRow> m_switches;
    Rows<CallDistanceRow> m_distances;
};

} // namespace hiki
