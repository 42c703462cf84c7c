#include "app/models/board/board_model.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"

namespace hiki {
namespace {

/// A token or a condition, and the pieces that have it.
struct Badge {
    Bitboard pieces;
    Bitboard shownOn;
    QString icon;
    QString name;
};

std::vector<Badge> badgesOf(const BoardScene& scene) {
    const Rules& rules = *scene.rules;
    const Position& position = scene.position;
    std::vector<Badge> badges;
    for (std::size_t index = 0; index < rules.tokens().size(); ++index) {
        const auto& token = rules.tokens()[index];
        badges.push_back({position.tokens[index], scene.showingTokens,
                          Wording::icon(token.ruleSet, token.icon), translated(token.name)});
    }
    for (const auto& condition : rules.conditions()) {
        badges.push_back({piecesIn(condition, position.board, Color::White) |
                              piecesIn(condition, position.board, Color::Black),
                          scene.showingConditions, Wording::icon(condition.ruleSet, condition.icon),
                          translated(condition.name)});
    }
    return badges;
}

SquareRow rowOf(const BoardScene& scene, const std::vector<Badge>& badges, Square square) {
    SquareRow row{.selected = scene.selected == square,
                  .movable = contains(scene.movable, square),
                  .moveTarget = contains(scene.moveTargets, square),
                  .dangerous = scene.dangers[square] > 0,
                  .trail = contains(scene.trail, square),
                  .strikeTarget = contains(scene.rings, square)};
    QStringList parts{Wording::square(square)};
    if (const auto piece = scene.position.board.at(square))
        parts << Wording::piece(*piece);
    if (contains(scene.position.spent, square))
        parts << BoardModel::tr("spent");
    for (const Badge& badge : badges) {
        if (contains(badge.pieces, square))
            parts << badge.name;
    }
    if (row.moveTarget)
        parts << BoardModel::tr("you can move here");
    if (row.dangerous)
        parts << BoardModel::tr("risk %1").arg(Wording::percent(scene.dangers[square]));
    if (row.strikeTarget)
        parts << BoardModel::tr("you can strike here");
    if (scene.odds[square] > 0)
        parts << Wording::percent(scene.odds[square]);
    row.description = parts.join(", ");
    return row;
}

} // namespace

void BoardModel::show(const BoardScene& scene) {
    if (std::exchange(m_ranks, scene.rules->ranks()) != m_ranks)
        emit ranksChanged();
    const std::vector<Badge> badges = badgesOf(scene);

    std::vector<SquareRow> squares;
    std::vector<MarkRow> marks;
    for (const Square square : SquaresOf(scene.rules->squares())) {
        squares.push_back(rowOf(scene, badges, square));
        if (scene.odds[square] > 0)
            marks.push_back({.key = indexOf(square), .odds = Wording::percent(scene.odds[square])});
        else if (contains(scene.removals, square))
            marks.push_back({.key = indexOf(square), .removal = true});
    }
    m_squares.set(std::move(squares));
    m_marks.set(std::move(marks));

    std::vector<PieceRow> pieces = followPieces(scene.position.board);
    for (PieceRow& row : pieces) {
        const auto square = static_cast<Square>(row.square);
        row.art = Wording::art(row.piece);
        row.spent = contains(scene.position.spent, square);
        for (const Badge& badge : badges) {
            if (contains(badge.pieces & badge.shownOn, square))
                row.badges << badge.icon;
        }
    }
    m_pieces.set(std::move(pieces));

    std::vector<FallenRow> fallen;
    if (scene.fallen) {
        const auto [square, piece] = *scene.fallen;
        fallen.push_back({indexOf(square), Wording::art(piece), piece.type == PieceType::King});
    }
    m_fallen.set(std::move(fallen));

    std::vector<ArrowRow> arrows;
    arrows.reserve(scene.arrows.size());
    for (const BoardArrow& arrow : scene.arrows)
        arrows.push_back({indexOf(arrow.from), indexOf(arrow.to), arrow.style});
    m_arrows.set(std::move(arrows));
}

/// A piece that has appeared takes the key of a like piece that has gone, so it is seen to slide.
std::vector<PieceRow> BoardModel::followPieces(const Board& board) {
    std::vector<PieceRow> pieces;
    std::vector<PieceRow> gone;
    Bitboard appeared = board.occupied();
    for (const PieceRow& row : m_pieces.rows()) {
        const auto square = static_cast<Square>(row.square);
        const bool stays = board.at(square) == row.piece;
        (stays ? pieces : gone)
            .push_back({.key = row.key, .square = row.square, .piece = row.piece});
        appeared &= stays ? ~bitOf(square) : ~Bitboard{0};
    }
    for (const Color color : Colors) {
        for (const Square square : SquaresOf(appeared & board.pieces(color))) {
            const Piece piece{color, board.typeAt(square)};
            const auto twin = std::ranges::find(gone, piece, &PieceRow::piece);
            pieces.push_back({.key = twin == gone.end() ? m_nextKey++ : twin->key,
                              .square = indexOf(square),
                              .piece = piece});
            if (twin != gone.end())
                gone.erase(twin);
        }
    }
    std::ranges::sort(pieces, {}, &PieceRow::key);
    return pieces;
}

} // namespace hiki
