#include "app/models/setup/board_editor.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "app/platform/exchange.h"
#include "engine/board/names.h"
#include "engine/game/volleys.h"
#include "engine/notation/position_text.h"
#include "engine/rules/castling.h"

namespace hiki {
namespace {

constexpr int ToolsOfASide = PieceTypes.size();
/// The hand comes after the pieces of both sides.
constexpr int MoveTool = 2 * ToolsOfASide;

Piece pieceOfTool(int tool) {
    return {Colors[tool / ToolsOfASide], PieceTypes[tool % ToolsOfASide]};
}

} // namespace

void BoardEditor::open(Setup setup, bool rulesAreFixed) {
    m_rules = std::move(setup.rules);
    m_position = setup.position;
    m_rulesAreFixed = rulesAreFixed;
    m_tool = MoveTool;
    m_picked.reset();
    m_armies.reset();
    m_steps.clear();
    refresh();
}

void BoardEditor::openToPlace(const Game& game) {
    const Volleys volleys(game);
    Position empty{.board = Board(game.rules().ranks())};
    empty.side = opponentOf(volleys.side().value_or(Color::Black));
    empty.moveNumber = game.position().moveNumber;
    open({game.sharedRules(), empty}, true);
    m_armies = {{volleys.army(Color::White), volleys.army(Color::Black)}};
    m_lastSeen = game.position();
    pickNextToPlace();
    refresh();
}

std::optional<Setup> BoardEditor::result() const {
    return problem().isEmpty() ? std::optional(Setup{m_rules, m_position}) : std::nullopt;
}

void BoardEditor::pickTool(int index) {
    m_tool = std::clamp(index, 0, m_tools.rowCount() - 1);
    m_picked.reset();
    refresh();
}

void BoardEditor::tapSquare(int square) {
    if (!isOnBoard(*m_rules, square))
        return;
    const int waiting = m_tools.rows()[m_tool].toPlace;
    std::function(m_tools.rows()[m_tool].use)(static_cast<Square>(square));
    if (waiting > 0)
        restoreRights();
    if (waiting > 0 && toPlace(pieceOfTool(m_tool)) == 0)
        pickNextToPlace();
    refresh();
}

void BoardEditor::drop(int from, int to) {
    const auto source = static_cast<Square>(from);
    const auto piece = isOnBoard(*m_rules, from) ? m_position.board.at(source) : std::nullopt;
    if (!piece || from == to)
        return;
    const auto tokens = m_position.tokens;
    const bool wasSpent = contains(m_position.spent, source);
    m_picked.reset();
    clearSquare(source);
    if (isOnBoard(*m_rules, to)) {
        place(static_cast<Square>(to), *piece);
        m_position.spent |= wasSpent ? bitOf(static_cast<Square>(to)) : 0;
        for (std::size_t index = 0; index < MostTokens; ++index) {
            if (!contains(tokens[index], source))
                m_position.tokens[index] &= ~bitOf(static_cast<Square>(to));
        }
    }
    refresh();
}

void BoardEditor::toggleRight(const QString& square) {
    const auto named = parseSquare(square.toStdString());
    if (named && m_position.board.at(*named))
        m_position.castling ^= bitOf(*named);
    else
        m_position.enPassant = m_position.enPassant == named ? std::nullopt : named;
    refresh();
}

void BoardEditor::undo() {
    if (!canUndo())
        return;
    m_steps.pop_back();
    m_rules = m_steps.back().rules;
    m_position = m_steps.back().position;
    m_picked.reset();
    if (m_armies)
        pickNextToPlace();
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
        const Setup read = parseSketch(m_catalog, text.simplified().toStdString(), m_rules);
        if (!m_rulesAreFixed || read.rules->ids() == m_rules->ids()) {
            m_rules = read.rules;
            m_position = read.position;
            m_tool = MoveTool;
            refresh();
            return;
        }
        m_textProblem = tr("That position has other rule sets than this game.");
    } catch (const InputError& error) {
        m_textProblem = translated(error.cause());
    }
    emit changed();
}

void BoardEditor::copy() {
    exchange::copy(text(), this, [this](exchange::Outcome outcome, const QString& cause) {
        m_textProblem = outcome == exchange::Outcome::Done ? QString() : cause;
        emit changed();
    });
}

void BoardEditor::paste() {
    exchange::readClipboard(this, [this](const QString& text) { readText(text); });
}

void BoardEditor::setWhiteToPlay(bool white) {
    if (white != isWhiteToPlay())
        m_position = withTurnFor(m_position, colorOf(white));
    refresh();
}

QString BoardEditor::guide() const {
    if (m_tool == MoveTool && m_armies)
        return tr("Check whose turn it is, who may still castle, and the badges.");
    if (m_tool == MoveTool)
        return tr("Tap a piece, and then its square. Or choose one below to add.");
    if (m_tool < MoveTool && toPlace(pieceOfTool(m_tool)) > 0)
        return tr("Tap the square of each: %1, %n left", nullptr, toPlace(pieceOfTool(m_tool)))
            .arg(Wording::piece(pieceOfTool(m_tool)));
    return tr("Tap the squares: %1")
        .arg(m_tools.rows().empty() ? QString() : m_tools.rows()[m_tool].label.toLower());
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
    for (std::size_t index = 0; index < m_rules->tokens().size(); ++index) {
        if (m_rules->tokens()[index].holders.contains(piece.type))
            m_position.tokens[index] |= bitOf(square);
    }
}

/// A piece that stands where it was last seen has what it had then. The tokens that are left go
/// first to those that had one, and last to those that had none.
void BoardEditor::restoreRights() {
    const Board& board = m_position.board;
    m_position.castling = m_lastSeen.castling & possibleCastling(*m_rules, board);
    for (std::size_t index = 0; index < m_rules->tokens().size(); ++index) {
        const PieceSet types = m_rules->tokens()[index].holders;
        m_position.tokens[index] = 0;
        for (const Color side : Colors) {
            const Bitboard holders = board.pieces(side) & board.pieces(types);
            const Bitboard stayed =
                holders & m_lastSeen.board.pieces(side) & m_lastSeen.board.pieces(types);
            const Bitboard had = stayed & m_lastSeen.tokens[index];
            int left = (*m_armies)[side].tokens[index];
            for (const Bitboard group : {had, holders & ~stayed, stayed & ~had}) {
                for (const Square square : SquaresOf(group))
                    m_position.tokens[index] |= left-- > 0 ? bitOf(square) : 0;
            }
        }
    }
}

void BoardEditor::moveByTap(Square square) {
    const auto held = std::exchange(m_picked, std::nullopt);
    if (held && held != square)
        drop(indexOf(*held), indexOf(square));
    else if (!held && m_position.board.at(square))
        m_picked = square;
}

int BoardEditor::toPlace(Piece piece) const {
    return m_armies ? std::max(0, (*m_armies)[piece.color].pieces[piece.type] -
                                      countOf(m_position.board.pieces(piece.color, piece.type)))
                    : 0;
}

/// White's before Black's, and the king first. After the last one comes the hand.
void BoardEditor::pickNextToPlace() {
    m_tool = MoveTool;
    for (const Color color : {Color::Black, Color::White}) {
        for (const PieceType type : PieceTypes)
            m_tool =
                toPlace({color, type}) > 0 ? indexOf(color) * ToolsOfASide + indexOf(type) : m_tool;
    }
}

void BoardEditor::refresh() {
    m_position = withoutIdleRights(*m_rules, m_position);
    if (m_steps.empty() || m_steps.back().position != m_position || m_steps.back().rules != m_rules)
        m_steps.push_back({m_rules, m_position});
    m_textProblem.clear();
    m_board.show({.rules = m_rules,
                  .position = m_position,
                  .selected = m_picked,
                  .movable = m_position.board.occupied()});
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
                            .toPlace = toPlace(piece),
                            .use = [this, piece](Square square) {
                                if (m_position.board.at(square) == piece)
                                    clearSquare(square);
                                else
                                    place(square, piece);
                            }});
        }
    }
    rows.push_back({.label = tr("Move"), .iconName = "hand", .use = [this](Square square) {
                        moveByTap(square);
                    }});
    rows.push_back({.label = tr("Erase"), .iconName = "eraser", .use = [this](Square square) {
                        clearSquare(square);
                    }});
    rows.push_back({.label = tr("Spent"), .iconName = "check", .use = [this](Square square) {
                        m_position.spent ^=
                            bitOf(square) & m_position.board.pieces(m_position.side);
                    }});
    for (std::size_t index = 0; index < m_rules->tokens().size(); ++index) {
        const auto& token = m_rules->tokens()[index];
        rows.push_back({.label = Wording::capitalized(translated(token.name)),
                        .iconName = Wording::icon(token.ruleSet, token.icon),
                        .use = [this, index, holders = token.holders](Square square) {
                            m_position.tokens[index] ^=
                                bitOf(square) & m_position.board.pieces(holders);
                        }});
    }
    m_tool = m_tool < std::ssize(rows) ? m_tool : MoveTool;
    rows[m_tool].chosen = true;
    m_tools.set(std::move(rows));
}

void BoardEditor::showRights() {
    std::vector<ChoiceRow> rows;
    for (const Square rook : SquaresOf(possibleCastling(*m_rules, m_position.board))) {
        rows.push_back({Wording::square(rook), tr("Castling with %1").arg(Wording::square(rook)),
                        contains(m_position.castling, rook)});
    }
    for (const Square square : SquaresOf(m_rules->squares())) {
        Position offered = m_position;
        offered.enPassant = square;
        if (withoutIdleRights(*m_rules, offered).enPassant)
            rows.push_back({Wording::square(square),
                            tr("En passant on %1").arg(Wording::square(square)),
                            m_position.enPassant == square});
    }
    m_rights.set(std::move(rows));
}

} // namespace hiki
