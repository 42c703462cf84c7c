#pragma once

#include "app/models/common/row_model.h"
#include "app/play/controller.h"

namespace hiki {

/// A kind of piece, or a token.
struct CountRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, label)
    HIKI_ROLE(int, count)
};

/// Lets players with no board in the app say that a pawn was promoted, or put a count right.
class ArmyEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    /// The side that is edited.
    Q_PROPERTY(bool white MEMBER m_white NOTIFY sideChanged)
    /// Of CountRow: pawn to queen, and then the tokens.
    Q_PROPERTY(hiki::RowModel* counts READ counts CONSTANT)
    Q_PROPERTY(bool hasPawns READ hasPawns NOTIFY changed)
    Q_PROPERTY(int mostOfAKind READ mostOfAKind CONSTANT)

public:
    explicit ArmyEditor(Controller& controller);

    /// Turns to the side that struck last.
    Q_INVOKABLE void open();
    Q_INVOKABLE void setCount(int row, int count);
    /// `type` is a PieceType.
    Q_INVOKABLE void promote(int type);

    void refresh();
    RowModel* counts() { return &m_counts; }
    bool hasPawns() const { return m_army.pieces[PieceType::Pawn] > 0; }
    static constexpr int mostOfAKind() { return Army::MostOfAKind; }

signals:
    void changed();
    void sideChanged();

private:
    Controller& m_controller;
    bool m_white = true;
    Army m_army;
    Rows<CountRow> m_counts;
};

} // namespace hiki
