#pragma once

#include "app/models/common/row_model.h"
#include "app/play/controller.h"

namespace hiki {

struct ListedRow {
    Q_GADGET

public:
    /// "QxP@3".
    HIKI_ROLE(QString, name)
    /// "Queen → pawn".
    HIKI_ROLE(QString, pieces)
    /// "3+ squares, guarded".
    HIKI_ROLE(QString, way)
    /// Why the button leaves it out, or empty.
    HIKI_ROLE(QString, note)
    HIKI_ROLE(QString, description)
    std::size_t event = 0;
};

struct StrikeListState {
    Q_GADGET
    QML_ANONYMOUS

public:
    /// What the button rolls; empty if nothing.
    HIKI_ROLE(QString, button)
    /// Whether it is this side that is expected to strike next.
    HIKI_ROLE(bool, isDue)

    bool operator==(const StrikeListState&) const = default;
};

/// One side's strikes that can be rolled again, in a game with no board.
class StrikeListModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::StrikeListState state READ state NOTIFY changed)
    Q_PROPERTY(hiki::RowModel* rows READ rows CONSTANT)

public:
    StrikeListModel(Controller& controller, Color side) : m_controller(controller), m_side(side) {}

    Q_INVOKABLE void rollAll() { send(command::RollList{m_side}); }
    Q_INVOKABLE void roll(int row);
    Q_INVOKABLE void remove(int row);

    void show(const StrikeLists& lists);
    RowModel* rows() { return &m_rows; }
    const StrikeListState& state() const { return m_state; }

signals:
    void changed();

private:
    void send(const Command& command);
    ListedRow rowOf(const ListedStrike& strike, bool isLeftOut) const;

    Controller& m_controller;
    Color m_side;
    Rows<ListedRow> m_rows;
    StrikeListState m_state;
};

} // namespace hiki
