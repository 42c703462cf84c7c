#pragma once

#include "app/models/board/board_model.h"
#include "app/models/common/choice_list.h"
#include "engine/rules/catalog.h"

namespace hiki {

/// Something that a tap in the editor puts on a square.
struct ToolRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, label)
    /// A piece's picture, or else `iconName`.
    HIKI_ROLE(QString, art)
    HIKI_ROLE(QString, iconName)
    HIKI_ROLE(bool, chosen)
    /// How many living pieces of the kind are not on the board yet.
    HIKI_ROLE(int, toPlace)
    std::function<void(Square)> use;
};

/// Sets up a position for a new game, or mends the one of a game under way.
class BoardEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.editor.")
    Q_PROPERTY(hiki::BoardModel* board READ board CONSTANT)
    /// Of ToolRow: White's pieces, Black's, the hand that moves, the eraser, the spent mark, and
    /// the tokens.
    Q_PROPERTY(hiki::RowModel* tools READ tools CONSTANT)
    /// Of ChoiceRow: the rooks that could castle and the en passant squares, by their squares.
    Q_PROPERTY(hiki::RowModel* rights READ rights CONSTANT)
    Q_PROPERTY(bool whiteToPlay READ isWhiteToPlay WRITE setWhiteToPlay NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    /// What a tap on the board does now.
    Q_PROPERTY(QString guide READ guide NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// Why the position cannot be played, or empty.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    /// Why the last text was not taken, or empty.
    Q_PROPERTY(QString textProblem READ textProblem NOTIFY changed)

public:
    explicit BoardEditor(const Catalog& catalog) : m_catalog(catalog) {}

    /// In mid-game the rules are fixed, and a text under other rules is refused.
    void open(Setup setup, bool rulesAreFixed);
    /// An empty board, for a game that has had none, with its living pieces ready to place.
    void openToPlace(const Game& game);
    /// Nothing while there is a problem.
    std::optional<Setup> result() const;

    Q_INVOKABLE void pickTool(int index);
    Q_INVOKABLE void tapSquare(int square);
    /// `to` is -1 off the board, which removes the piece.
    Q_INVOKABLE void drop(int from, int to);
    Q_INVOKABLE void toggleRight(const QString& square);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void clearBoard();
    Q_INVOKABLE void resetBoard();
    Q_INVOKABLE void readText(const QString& text);
    Q_INVOKABLE void copy();
    Q_INVOKABLE void paste();

    BoardModel* board() { return &m_board; }
    RowModel* tools() { return &m_tools; }
    RowModel* rights() { return &m_rights; }
    bool isWhiteToPlay() const { return m_position.side == Color::White; }
    void setWhiteToPlay(bool white);
    bool canUndo() const { return m_steps.size() > 1; }
    QString guide() const;
    QString text() const;
    QString problem() const;
    QString textProblem() const { return m_textProblem; }

signals:
    void changed();

private:
    void clearSquare(Square square);
    void place(Square square, Piece piece);
    void restoreRights();
    void moveByTap(Square square);
    int toPlace(Piece piece) const;
    void pickNextToPlace();
    void refresh();
    void showTools();
    void showRights();

    const Catalog& m_catalog;
    SharedRules m_rules = m_catalog.rules({});
    Position m_position;
    bool m_rulesAreFixed = false;
    /// Each setup that the editor has shown, the present one last.
    std::vector<Setup> m_steps;
    /// The armies that are to be placed, if they are known.
    std::optional<ByColor<Army>> m_armies;
    /// With those, the last board that the app saw.
    Position m_lastSeen;
    int m_tool = 0;
    std::optional<Square> m_picked;
    QString m_textProblem;
    BoardModel m_board;
    Rows<ToolRow> m_tools;
    Rows<ChoiceRow> m_rights;
};

} // namespace hiki
