#include "app/models/setup/board_editor.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "engine/notation/position_text.h"
#include "engine/rules/castling.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hiki {

void BoardEditor::open(Setup setup, bool rulesAreFixed) {
    m_rules = std::move(setup.rules);
    m_position = setup.position;
    m_rulesAreFixed = rulesAreFixed;
    m_tool = 0;
    refresh();
}

std::optional<Setup> BoardEditor::result() const {
    return problem().isEmpty() ? std::optional(Setup{m_rules, m_position}) : std::nullopt;
}

void BoardEditor::pickTool(int index) {
    m_tool = std::clamp(index, 0, m_tools.rowCount() - 1);
    refresh();
}

void BoardEditor::tapSquare(int square) {
    if (!isOnBoard(*m_rules, square))
        return;
    m_tools.rows()[m_tool].use(static_cast<Square>(square));
    refresh();
}

void BoardEditor::drop(int from, int to) {
    const auto source = static_cast<Square>(from);
    const auto piece = isOnBoard(*m_rules, from) ? m_position.board.at(source) : std::nullopt;
    if (!piece || from == to)
        return;
    const auto tokens = m_position.tokens;
    clearSquare(source);
    if (isOnBoard(*m_rules, to)) {
        place(static_cast<Square>(to), *piece);
        for (std::size_t index = 0; index < MostTokens; ++index) {
            if (!contains(tokens[index], source))
                m_position.tokens[index] &= ~bitOf(static_cast<Square>(to));
        }
    }
    refresh();
}

void BoardEditor::toggleRight(int index) {
    if (index < 0 || index >= m_rights.rowCount())
        return;
    m_rights.rows()[index].toggle();
    refresh();
}

void BoardEditor::clearBoard() {
    for (const Square square : SquaresOf(m_position.board.occupied()))
        clearSquare(square);
    refresh();
}

void BoardEditor::resetBoard() {
    m_position = startPosition(*m_rules);
    refresh();
}

void BoardEditor::readText(const QString& text) {
    try {
        const Setup read = parsePosition(m_catalog, text.simplified().toStdString(), m_rules);
        if (!m_rulesAreFixed || read.rules->ids() == m_rules->ids()) {
            open(read, m_rulesAreFixed);
            return;
        }
        m_textProblem = tr("That position has other rule sets than this game.");
    } catch (const InputError& error) {
        m_textProblem = translated(error.cause());
    }
    emit changed();
}

void BoardEditor::copy() const {
    QGuiApplication::clipboard()->setText(text());
}

void BoardEditor::paste() {
    readText(QGuiApplication::clipboard()->text());
}

void BoardEditor::setWhiteToPlay(bool white) {
    if (white != isWhiteToPlay())
        m_position = withTurnFor(m_position, colorOf(white));
    refresh();
}

QString BoardEditor::text() const {
    return QString::fromStdString(formatPosition(*m_rules, m_position));
}

QString BoardEditor::problem() const {
    if (const auto cause = whyImpossible(*m_rules, m_position))
        return translated(*cause);
    if (const auto winner = m_position.winner())
        return winner == Color::White ? tr("Black has no king.") : tr("White has no king.");
    return {};
}

void BoardEditor::clearSquare(Square square) {
    m_position.board.clear(square);
    m_position.spent &= ~bitOf(square);
    for (Bitboard& holders : m_position.tokens)
        holders &= ~bitOf(square);
}

void BoardEditor::place(Square square, Piece piece) {
    clearSquare(square);
    if (const Bitboard king = m_position.board.pieces(piece.color, PieceType::King);
        king != 0 && piece.type == PieceType::King)
        clearSquare(firstOf(king));
    m_position.board.put(square, piece);
    for (std::size_t index = 0; index < m_rules->tokens().size(); ++index)
        m_position.tokens[index] |=
            m_rules->tokens()[index].holders.contains(piece.type) ? bitOf(square) : 0;
}

void BoardEditor::refresh() {
    m_position = withoutIdleRights(*m_rules, m_position);
    m_textProblem.clear();
    m_board.show(
        {.rules = m_rules, .position = m_position, .movable = m_position.board.occupied()});
    showTools();
    showRights();
    emit changed();
}

void BoardEditor::showTools() {
    std::vector<ToolRow> rows;
    for (const Color color : Colors) {
        for (const PieceType type : PieceTypes) {
            const Piece piece{color, type};
            rows.push_back({.label = Wording::piece(piece),
                            .art = Wording::art(piece),
                            .use = [this, piece](Square square) {
                                if (m_position.board.at(square) == piece)
                                    clearSquare(square);
                                else
                                    place(square, piece);
                            }});
        }
    }
    rows.push_back({.label = tr("Erase"), .iconName = "eraser", .use = [this](Square square) {
                        clearSquare(square);
                    }});
    rows.push_back({.label = tr("Spent"), .iconName = "check", .use = [this](Square square) {
                        m_position.spent ^=
                            bitOf(square) & m_position.board.pieces(m_position.side);
                    }});
    for (std::size_t index = 0; index < m_rules->tokens().size(); ++index) {
        const auto& token = m_rules->tokens()[index];
        const QString name = translated(token.name);
        rows.push_back({.label = name.left(1).toUpper() + name.mid(1),
                        .iconName = Wording::icon(token.ruleSet, token.icon),
                        .use = [this, index, holders = token.holders](Square square) {
                            m_position.tokens[index] ^=
                                bitOf(square) & m_position.board.pieces(holders);
                        }});
    }
    rows[m_tool].chosen = true;
    m_tools.set(std::move(rows));
}

void BoardEditor::showRights() {
    std::vector<RightRow> rows;
    for (const Square rook : SquaresOf(possibleCastling(*m_rules, m_position.board))) {
        rows.push_back({tr("Castling with %1").arg(Wording::square(rook)),
                        contains(m_position.castling, rook),
                        [this, rook] { m_position.castling ^= bitOf(rook); }});
    }
    for (const Square square : SquaresOf(m_rules->squares())) {
        Position offered = m_position;
        offered.enPassant = square;
        if (!withoutIdleRights(*m_rules, offered).enPassant)
            continue;
        const bool on = m_position.enPassant == square;
        rows.push_back(
            {tr("En passant on %1").arg(Wording::square(square)), on, [this, square, on] {
                 m_position.enPassant = on ? std::nullopt : std::optional(square);
             }});
    }
    m_rights.set(std::move(rows));
}

} // namespace hiki
