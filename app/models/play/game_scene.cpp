#include "app/models/play/game_scene.h"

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
void markRoll(BoardScene& scene, const Controller& controller) {
    const Game& game = controller.game();
    const std::size_t shown = controller.shownCount();
    if (controller.isIn<phase::Rolling>()) {
        if (const auto* played = std::get_if<PlayedAction>(&game.events()[shown]))
            scene.markAim(played->action);
    } else if (const auto* entering = std::get_if<phase::EnteringDice>(&controller.phase())) {
        scene.selected = entering->onBoard->from();
        scene.markAim(*entering->onBoard);
    } else if (const auto* choosing = std::get_if<phase::Choosing>(&controller.phase())) {
        scene.addArrow(choosing->action, arrow_style::Aim);
    } else if (controller.isIn<phase::Showing>()) {
        scene.markFall(game, shown - 1);
    }
}

void markChoices(BoardScene& scene, const Controller& controller, const InputState& input,
                 const Settings& settings) {
    scene.markActions();
    scene.movable = scene.position.board.pieces(scene.position.side) & ~scene.position.spent;
    if (settings.aids())
        scene.markDangers();
    if (settings.allMarks() && !input.picker.touched())
        scene.markAllLines();
    if (const auto aimed = input.picker.aimed())
        scene.markAim(*aimed);
    else if (const auto shown = controller.demanded() ? controller.demanded() : input.advice)
        scene.addArrow(*shown, arrow_style::Advice);
}

} // namespace

BoardScene sceneOf(const Controller& controller, const InputState& input,
                   const Settings& settings) {
    const Game& game = controller.game();
    const std::size_t shown = input.lookingAt.value_or(controller.shownCount());
    const Phase phase = input.lookingAt ? phase::Paused{} : controller.phase();
    BoardScene scene{.rules = game.sharedRules(),
                     .position = game.positionAfter(shown),
                     .selected = input.picker.selected()};
    if (const auto* instructing = std::get_if<phase::Instructing>(&phase))
        scene = instructionScene(game, instructing->event);
    else if (const auto* restoring = std::get_if<phase::Restoring>(&phase))
        scene = restoringScene(game, restoring->realBoard);
    else
        scene.markLastTurn(game, shown);
    if (!settings.allMarks() && !input.lookingAt && !controller.isAnimating())
        std::erase_if(scene.arrows,
                      [](BoardArrow arrow) { return arrow.style == arrow_style::Missed; });
    if (const auto touched = input.picker.touched())
        scene.markLinesOf(*touched);
    if (!input.lookingAt)
        markRoll(scene, controller);
    if (std::holds_alternative<phase::Acting>(phase))
        markChoices(scene, controller, input, settings);
    if (!settings.allMarks())
        scene.hideIdleBadges(input.picker.touched());
    return scene;
}

} // namespace hiki
