#include "app/models/play/game_state.h"

#include "app/models/common/wording.h"
#include "app/models/play/commentary.h"
#include "app/models/play/instructions.h"

namespace hiki {

GameState stateOf(const Controller& controller, bool faceToFace) {
    const GameHeader& header = controller.header();
    const PlayNotes& notes = controller.notes();
    const bool againstComputer = header.computerLevels != ByColor<int>{};
    const auto winner = winnerOf(header.result);
    const bool computerWon = winner && header.computerLevels[*winner] > 0;
    return {.gameId = QString::fromStdString(header.id),
            .title = Wording::mode(header),
            .eveningId = QString::fromStdString(Evening::of(header).value_or(Evening()).id),
            .atTheTable = controller.isAtTheTable(),
            .hasBoard = controller.hasBoard(),
            .againstComputer = againstComputer,
            .inSeries = !notes.series.gameIds.empty(),
            .computerWon = computerWon,
            .fresh = controller.game().events().empty() && header.result == Result::Unfinished,
            .ranksNote =
                controller.isAtTheTable() ? Instructions::ranks(controller.rules()) : QString(),
            .whiteSitsNear = againstComputer ? header.computerLevels[Color::White] == 0
                                             : !faceToFace || notes.series.gameIds.size() % 2 == 0,
            .turned = notes.isTurned,
            .busy = controller.isAnimating(),
            .paused = controller.isIn<phase::Paused>(),
            .over = controller.isIn<phase::Over>(),
            .kingFell = controller.game().winner().has_value(),
            .result = computerWon ? Commentary::tr("You lost") : Wording::result(header),
            .resultReason = Commentary::reasonOfResult(controller.record()),
            .standOffRound = controller.standOffRound(),
            .canKeepShooting = controller.allows(command::KeepShooting{}),
            .canSwitchToDiceOnly = controller.allows(command::SwitchToDiceOnly{}),
            .canPause = controller.allows(command::Pause{}),
            // Also during any roll, or its button would give away that a king falls.
            .canUndo =
                controller.isIn<phase::Rolling>() || controller.allows(command::AskTakeBack{}),
            .canResign = controller.allows(command::Resign{}),
            .canClaimDraw = controller.allows(command::ClaimDraw{}),
            .canCorrect = controller.allows(command::Correct{controller.game().position()}),
            .canOverruleFlag = controller.allows(command::OverruleFlag{})};
}

} // namespace hiki
