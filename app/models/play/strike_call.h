#pragma once

#include "app/models/common/row_model.h"
#include "app/play/controller.h"

namespace hiki {

struct CallPieceRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, art)
    HIKI_ROLE(QString, description)
    HIKI_ROLE(bool, striker)
    HIKI_ROLE(bool, victim)
    HIKI_ROLE(int, count)
    /// Whether the rules let it be chosen now.
    HIKI_ROLE(bool, offered)
};

struct CallQuestionRow {
    Q_GADGET

public:
    /// The condition's id.
    HIKI_ROLE(QString, key)
    HIKI_ROLE(QString, question)
    /// The rule behind it, where the question alone does not tell; else empty.
    HIKI_ROLE(QString, rule)
    HIKI_ROLE(bool, yes)
};

struct CallWayRow {
    Q_GADGET

public:
    /// "distance2", or the id of a kind of strike.
    HIKI_ROLE(QString, name)
    HIKI_ROLE(QString, label)
    HIKI_ROLE(QList<int>, targets)
    HIKI_ROLE(QString, odds)
    HIKI_ROLE(QString, description)
    StrikeFacts facts{};
};

struct StrikeCallState {
    Q_GADGET
    QML_ANONYMOUS

public:
    HIKI_ROLE(bool, hasStriker)
    HIKI_ROLE(bool, hasVictim)
    /// What to tap next.
    HIKI_ROLE(QString, guide)
};

/// A strike being tapped in with no board: the striker, the victim, and the way, which rolls.
class StrikeCall : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::StrikeCallState state READ state NOTIFY changed)
    Q_PROPERTY(hiki::RowModel* whitePieces READ whitePieces CONSTANT)
    Q_PROPERTY(hiki::RowModel* blackPieces READ blackPieces CONSTANT)
    /// These two are of the last victim that was picked, so that their items are made only once.
    Q_PROPERTY(hiki::RowModel* questions READ questions CONSTANT)
    Q_PROPERTY(hiki::RowModel* ways READ ways CONSTANT)

public:
    explicit StrikeCall(Controller& controller) : m_controller(controller) {}

    /// The first piece is the striker and sets the side; one of the other row is the victim.
    Q_INVOKABLE void tapPiece(bool white, int type);
    Q_INVOKABLE void toggle(const QString& condition);
    Q_INVOKABLE void roll(int way);

    /// Whether anything was picked.
    bool cancel();
    /// For each change of the game.
    void refresh();

    RowModel* whitePieces() { return &m_pieces[Color::White]; }
    RowModel* blackPieces() { return &m_pieces[Color::Black]; }
    RowModel* questions() { return &m_questions; }
    RowModel* ways() { return &m_ways; }
    const StrikeCallState& state() const { return m_state; }

signals:
    void changed();

private:
    void show();
    void showWays(PieceType victim, const Volleys& volleys);
    std::vector<StrikeFacts> waysAt(PieceType victim, const Volleys& volleys) const;
    std::vector<CallPieceRow> piecesOf(Color color, const Volleys& volleys) const;
    std::vector<CallQuestionRow> questionsOf(const Volleys& volleys) const;
    CallWayRow rowOf(const StrikeFacts& way, bool namesDistance, const Volleys& volleys) const;

    Controller& m_controller;
    /// The events that there were when the striker was picked.
    std::size_t m_eventCount = 0;
    std::optional<Piece> m_striker;
    std::optional<PieceType> m_victim;
    ConditionSet m_states;
    ByColor<Rows<CallPieceRow>> m_pieces;
    Rows<CallQuestionRow> m_questions;
    Rows<CallWayRow> m_ways;
    StrikeCallState m_state;
};

} // namespace hiki
