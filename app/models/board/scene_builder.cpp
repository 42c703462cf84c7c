#include "app/models/board/scene_builder.h"

#include "engine/rules/castling.h"

namespace hiki {
namespace {

/// The board as the real one still stands, with what is to be done to it.
BoardScene instructionScene(const Game& game, std::size_t index) {
    const Action action = std::get<PlayedAction>(game.events()[index]).action;
    BoardScene scene{.rules = game.sharedRules(), .position = game.positionAfter(index)};
    scene.trail = bitOf(action.from());
    if (action.isStrike())
        scene.removals = bitOf(action.victim());
    if (action.isMove() || advancesOnHit(game.rules(), action))
        scene.addArrow(action, arrow_style::Instruction);
    if (action.type() == Action::Type::Castling) {
        const Castling castling = Castling::withKingTo(action.to());
        scene.arrows.push_back({castling.rookFrom, castling.rookTo, arrow_style::Instruction});
    }
    return scene;
}

/// The board as it is to be, with the way back for each piece that has moved.
BoardScene restoringScene(const Game& game, const Board& real) {
    BoardScene scene{.rules = game.sharedRules(), .position = game.position()};
    const Board& wanted = scene.position.board;
    for (const Square square : SquaresOf(wanted.occupied())) {
        const Piece piece = *wanted.at(square);
        if (real.at(square) == piece)
            continue;
        scene.trail |= bitOf(square);
        if (const Bitboard moved =
                real.pieces(piece.color, piece.type) & ~wanted.pieces(piece.color, piece.type);
            countOf(moved) == 1)
            scene.arrows.push_back({firstOf(moved), square, arrow_style::Instruction});
    }
    return scene;
}

/// The strike that is being rolled or chosen for, and the victim that it topples.
void markRoll(BoardScene& scene, const Game& game, const BoardMoment& moment) {
    if (moment.isIn<phase::Rolling>()) {
        if (const auto* played = std::get_if<PlayedAction>(&game.events()[moment.shown]))
            scene.markAim(played->action);
    } else if (const auto* entering = std::get_if<phase::EnteringDice>(&moment.phase)) {
        scene.selected = entering->onBoard->from();
        scene.markAim(*entering->onBoard);
    } else if (const auto* choosing = std::get_if<phase::Choosing>(&moment.phase)) {
        scene.addArrow(choosing->action, arrow_style::Aim);
    } else if (moment.isIn<phase::Showing>()) {
        scene.markFall(game, moment.shown - 1);
    }
}

void markChoices(BoardScene& scene, const BoardMoment& moment, const Picker& picker,
                 std::span<const Action> plan) {
    scene.movable = scene.position.board.pieces(scene.position.side) & ~scene.position.spent;
    if (const auto aimed = picker.aimed())
        return scene.markAim(*aimed);
    scene.markActions();
    if (moment.aids)
        scene.markDangers();
    if (!picker.touched())
        scene.markPlan(plan);
}

} // namespace

BoardScene sceneOf(const Game& game, const BoardMoment& moment, const Picker& picker,
                   std::span<const Action> plan) {
    BoardScene scene{.rules = game.sharedRules(),
                     .position = game.positionAfter(moment.shown),
                     .selected = picker.selected()};
    if (const auto* instructing = std::get_if<phase::Instructing>(&moment.phase)) {
        scene = instructionScene(game, instructing->event);
    } else if (const auto* restoring = std::get_if<phase::Restoring>(&moment.phase)) {
        scene = restoringScene(game, restoring->realBoard);
    } else {
        scene.markLastTurn(game, moment.shown);
        if (!moment.showsLastTurn && !scene.fallen)
            scene.arrows.clear();
    }
    if (picker.touched() && !picker.aimed())
        scene.markLinesOf(*picker.touched());
    markRoll(scene, game, moment);
    if (moment.isIn<phase::Acting>())
        markChoices(scene, moment, picker, plan);
    for (const auto& [action, style] : moment.arrows) {
        if (!picker.aimed())
            scene.addArrow(action, style);
    }
    scene.hideIdleBadges(picker.touched());
    return scene;
}

} // namespace hiki
