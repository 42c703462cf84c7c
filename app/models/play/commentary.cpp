#include "app/models/play/commentary.h"

#include "app/models/board/event_list.h"
#include "app/models/common/wording.h"
#include "app/models/play/dice_pad.h"
#include "app/models/play/instructions.h"

namespace hiki {

Commentary::Commentary(const Controller& controller)
    : m_controller(controller), m_told(controller.shownCount()),
      m_resultTold(controller.header().result != Result::Unfinished) {}

void Commentary::follow() {
    const std::size_t shown = m_controller.shownCount();
    std::optional<Sound> sound;
    for (std::size_t index = std::exchange(m_told, shown); index < shown; ++index) {
        if (const auto next = tellEvent(index))
            sound = next;
    }
    if (std::exchange(m_phase, m_controller.phase()).index() != m_phase.index()) {
        if (const auto* entering = std::get_if<phase::EnteringDice>(&m_phase))
            announce(DicePad::rowOf(m_controller.game(), *entering).description);
        else if (m_controller.isIn<phase::Rolling>())
            sound = Sound::Roll;
    }
    const GameRecord& record = m_controller.record();
    const bool isDecided =
        record.header.result != Result::Unfinished && !m_controller.isIn<phase::Rolling>();
    if (!std::exchange(m_resultTold, isDecided) && isDecided) {
        sound = record.game.winner() ? Sound::Fall : sound;
        emit announced((reasonOfResult(record) + ' ' + Wording::result(record.header)).trimmed(),
                       true);
    }
    if (sound)
        emit sounded(*sound);
}

std::optional<Sound> Commentary::tellEvent(std::size_t index) {
    const Game& game = m_controller.game();
    const auto row = eventRowOf(game, index);
    if (!row)
        return std::nullopt;
    announce(row->description);
    const auto strike = game.strikeAt(index);
    if (!strike)
        return Sound::Move;
    const QString instruction =
        m_controller.hasBoard() ? QString() : Instructions::withNoBoard(game.rules(), *strike);
    emit announced(row->hit ? (tr("Hit!") + ' ' + instruction).trimmed() : tr("Miss."), true);
    return row->hit ? Sound::Hit : Sound::Miss;
}

QString Commentary::reasonOfResult(const GameRecord& record) {
    const auto winner = winnerOf(record.header.result);
    const QString loser = winner ? Wording::player(record.header, opponentOf(*winner)) : QString();
    switch (record.header.termination) {
    case Termination::Resignation: return tr("%1 resigned.").arg(loser);
    case Termination::Time: return tr("%1 ran out of time.").arg(loser);
    case Termination::Agreement: return tr("The players agreed to a draw.");
    case Termination::QuietTurns:
        return tr("A hundred turns passed with no pawn move and no strike.");
    case Termination::Unstated: break;
    }
    const Game& game = record.game;
    if (!game.winner())
        return {};
    const auto strike =
        game.events().empty() ? std::nullopt : game.strikeAt(game.events().size() - 1);
    return strike ? tr("The king fell to a strike with a chance of %1.")
                        .arg(Wording::percent(needOf(game.rules(), strike->facts).chance()))
                  : tr("The king has fallen.");
}

} // namespace hiki
