#pragma once

#include "app/models/board/board_scene.h"
#include "app/models/common/row_model.h"

namespace hiki {

/// A square's place in the list is its number: a1 is 0, b1 is 1.
struct SquareRow {
    Q_GADGET

public:
    /// For a screen reader: "e4, white pawn, spent".
    HIKI_ROLE(QString, description)
    HIKI_ROLE(bool, selected)
    HIKI_ROLE(bool, movable)
    HIKI_ROLE(bool, moveTarget)
    HIKI_ROLE(bool, dangerous)
    HIKI_ROLE(bool, trail)
    HIKI_ROLE(bool, strikeTarget)
};

/// A square that has something written on it.
struct MarkRow {
    Q_GADGET
public:
    /// The square.
    HIKI_ROLE(int, key)
    HIKI_ROLE(bool, removal)
    HIKI_ROLE(QString, odds)
};

struct PieceRow {
    Q_GADGET

public:
    /// Stays with the piece as it moves.
    HIKI_ROLE(int, key)
    HIKI_ROLE(int, square)
    HIKI_ROLE(QString, art)
    HIKI_ROLE(bool, spent)
    /// The icons of the tokens that it carries and of the conditions that it is in.
    HIKI_ROLE(QStringList, badges)
    Piece piece{};
};

/// A piece that has been hit and is yet to be seen.
struct FallenRow {
    Q_GADGET

public:
    /// The square.
    HIKI_ROLE(int, key)
    HIKI_ROLE(QString, art)
    /// A king stays where it fell.
    HIKI_ROLE(bool, king)
};

struct ArrowRow {
    Q_GADGET

public:
    HIKI_ROLE(int, from)
    HIKI_ROLE(int, to)
    /// An ArrowStyle.
    HIKI_ROLE(int, style)
};

/// What a board view draws.
class BoardModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game, a replay, a diagram or the editor owns it.")
    Q_PROPERTY(int ranks READ ranks NOTIFY ranksChanged)
    Q_PROPERTY(hiki::RowModel* squares READ squares CONSTANT)
    Q_PROPERTY(hiki::RowModel* pieces READ pieces CONSTANT)
    Q_PROPERTY(hiki::RowModel* fallen READ fallen CONSTANT)
    Q_PROPERTY(hiki::RowModel* marks READ marks CONSTANT)
    Q_PROPERTY(hiki::RowModel* arrows READ arrows CONSTANT)

public:
    void show(const BoardScene& scene);

    int ranks() const { return m_ranks; }
    RowModel* squares() { return &m_squares; }
    RowModel* pieces() { return &m_pieces; }
    RowModel* fallen() { return &m_fallen; }
    RowModel* marks() { return &m_marks; }
    RowModel* arrows() { return &m_arrows; }

signals:
    void ranksChanged();

private:
    std::vector<PieceRow> followPieces(const Board& board);

    int m_ranks = MostRanks;
    int m_nextKey = 0;
    Rows<SquareRow> m_squares;
    Rows<PieceRow> m_pieces;
    Rows<FallenRow> m_fallen;
    Rows<MarkRow> m_marks;
    Rows<ArrowRow> m_arrows;
};

} // namespace hiki
