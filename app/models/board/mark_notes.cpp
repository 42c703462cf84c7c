#include "app/models/board/mark_notes.h"

#include "app/host/text.h"
#include "app/models/board/advice.h"
#include "app/models/common/wording.h"

namespace hiki {

QString MarkNotes::of(const BoardScene& scene, Square square, bool tellsRisk) {
    const auto piece = scene.position.board.at(square);
    if (!piece)
        return contains(scene.trail, square) ? tr("Yellow squares show the last turn.") : QString();
    const auto isDrawn = [&](arrow_style::Style style) {
        return std::ranges::count(scene.arrows, style, &BoardArrow::style) > 0;
    };
    QStringList notes = ofBadges(scene, square, piece->color);
    if (piece->type == PieceType::King)
        notes.prepend(ofKing(scene, piece->color, tellsRisk));
    if (scene.selected && scene.rings != 0)
        notes << tr("Tap a ring to aim at it.");
    if (isDrawn(arrow_style::Threat))
        notes << (piece->color == scene.position.side ? tr("Purple lines: who could strike it.")
                                                      : tr("Purple lines: whom it could strike."));
    if (std::ranges::max(scene.dangers.values) > 0)
        notes << tr("Moving to a square with ! would put this piece in danger.");
    return joinedSentences(notes);
}

QStringList MarkNotes::ofBadges(const BoardScene& scene, Square square, Color owner) {
    QStringList notes;
    for (std::size_t index = 0; index < scene.rules->tokens().size(); ++index) {
        if (contains(scene.position.tokens[index], square))
            notes << tr("%1: not used yet.")
                         .arg(Wording::capitalized(translated(scene.rules->tokens()[index].name)));
    }
    for (const Condition& condition : scene.rules->conditions()) {
        if (contains(piecesIn(condition, scene.position.board, owner), square))
            notes << (condition.needChange > 0 ? tr("%1: harder to hit.")
                                               : tr("%1: easier to hit."))
                         .arg(Wording::capitalized(translated(condition.name)));
    }
    return notes;
}

QString MarkNotes::ofKing(const BoardScene& scene, Color owner, bool tellsRisk) {
    const Position& now = scene.position;
    if (now.isOver())
        return {};
    const Risk risk = riskTo(owner, *scene.rules, now, RiskWorkWithinAFrame).finish();
    if (risk.chance < DangerousRisk)
        return {};
    return tellsRisk ? tr("The king is in danger: %1 that a volley would fell it here.")
                           .arg(Wording::risk(risk))
                     : tr("The king is in danger.");
}

} // namespace hiki
