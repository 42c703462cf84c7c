#include "app/models/play/courtesies.h"

#include "app/models/common/wording.h"
#include "app/models/play/play.h"

namespace hiki {

void Courtesies::undo() {
    requestTakeBack(loneHuman());
}

void Courtesies::undoFor(bool white) {
    requestTakeBack(colorOf(white));
}

void Courtesies::resign(bool white) {
    const Color side = colorOf(white);
    m_play.halt();
    m_play.prompt()->ask(
        {.side = side,
         .title = tr("%1, do you resign?").arg(Wording::player(m_play.header(), side)),
         .answers = {{.label = tr("Play on")},
                     {.label = tr("Resign"), .suggested = true, .give = [this, side] {
                          finish(winFor(opponentOf(side)), Termination::Resignation);
                      }}}});
    m_play.refresh();
}

void Courtesies::offerDraw(bool white) {
    const Color side = colorOf(white);
    m_play.halt();
    m_play.prompt()->ask(
        {.side = opponentOf(side),
         .title = tr("%1 offers a draw").arg(Wording::player(m_play.header(), side)),
         .answers = {
             {.label = tr("Decline")},
             {.label = tr("Accept"), .suggested = true, .give = [this] { declareDraw(); }}}});
    m_play.refresh();
}

void Courtesies::claimDraw() {
    if (canClaimDraw())
        finish(Result::Draw, Termination::QuietTurns);
}

void Courtesies::declareWinner(bool white) {
    finish(winFor(colorOf(white)), Termination::Unstated);
}

void Courtesies::declareDraw() {
    finish(Result::Draw, Termination::Agreement);
}

bool Courtesies::canUndo() const {
    const Session& session = m_play.session();
    if (session.isOver())
        return m_play.isAtTheTable() && session.header().termination != Termination::Time;
    return session.takeBack(loneHuman()).has_value();
}

bool Courtesies::canClaimDraw() const {
    return !m_play.session().isOver() && mayClaimDraw(m_play.game().position());
}

std::optional<Color> Courtesies::loneHuman() const {
    for (const Color side : Colors) {
        if (m_play.header().computerLevels[opponentOf(side)] > 0)
            return side;
    }
    return std::nullopt;
}

void Courtesies::requestTakeBack(std::optional<Color> side) {
    Session& session = m_play.session();
    if (!canUndo())
        return;
    if (session.isOver() && !m_play.kingFell()) {
        session.withdrawResult();
        m_play.restart();
        return;
    }
    m_play.halt();
    const auto takeBack = session.takeBack(side);
    if (!takeBack) {
        m_play.present();
        return;
    }
    const auto carryOut = [this, back = *takeBack] {
        m_play.session().undo(back);
        m_play.restart();
    };
    const QString cost =
        takeBack->rolls > 0 ? tr("This takes back %n roll(s), and the game's record will count it.",
                                 nullptr, takeBack->rolls)
                            : QString();
    if (!m_play.isAtTheTable() && !loneHuman()) {
        m_play.prompt()->ask(
            {opponentOf(takeBack->side),
             tr("%1 asks for a take-back").arg(Wording::player(m_play.header(), takeBack->side)),
             cost,
             {{.label = tr("Decline")},
              {.label = tr("Accept"), .suggested = true, .give = carryOut}}});
    } else if (takeBack->rolls > 0) {
        m_play.prompt()->ask({takeBack->side,
                              tr("Take back a roll?"),
                              cost,
                              {{.label = tr("Keep it")},
                               {.label = tr("Take back"), .suggested = true, .give = carryOut}}});
    } else {
        carryOut();
    }
    m_play.refresh();
}

void Courtesies::finish(Result result, Termination termination) {
    m_play.halt();
    m_play.session().finish(result, termination);
    m_play.restart();
    emit m_play.announced((m_play.resultReason() + ' ' + m_play.result()).trimmed(), true);
}

} // namespace hiki
