#include "app/models/play/prompt_model.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "app/models/play/instructions.h"
#include "engine/game/volleys.h"

namespace hiki {

void PromptModel::answer(int index) {
    if (m_active && index >= 0 && index < m_answers.rowCount())
        m_controller.handle(Command(m_answers.rows()[index].command));
}

void PromptModel::refresh() {
    Prompt next = std::visit([this](const auto& phase) { return this->promptOf(phase); },
                             m_controller.phase());
    const bool wasActive = std::exchange(m_active, !next.title.isEmpty());
    if (m_active && (!wasActive || next.title != m_prompt.title))
        emit asked(next.title, m_controller.isIn<phase::Instructing, phase::Restoring>());
    // The last prompt stays in the rows, so no button is destroyed while it handles its tap.
    if (m_active) {
        m_prompt = std::move(next);
        m_answers.set(m_prompt.answers);
    }
    emit changed();
}

bool PromptModel::followsRoll() const {
    const auto* instructing = std::get_if<phase::Instructing>(&m_controller.phase());
    return instructing != nullptr && m_controller.game().strikeAt(instructing->event);
}

QString PromptModel::waitingText() const {
    const auto* asking = std::get_if<phase::Asking>(&m_controller.phase());
    return asking != nullptr ? tr("Waiting for %1 to answer")
                                   .arg(Wording::player(m_controller.header(), asking->to))
                             : QString();
}

bool PromptModel::isWithdrawable() const {
    const auto* asking = std::get_if<phase::Asking>(&m_controller.phase());
    return asking != nullptr && asking->from != asking->to;
}

PromptModel::Prompt PromptModel::promptOf(const phase::Choosing& choosing) const {
    // The options are at the square.
    Prompt prompt{m_controller.game().position().side,
                  choosing.action.promotion() ? tr("What does the pawn become?")
                                              : tr("A hit! What does the striker do?"),
                  tr("Choose on the board.")};
    if (choosing.action.isMove())
        prompt.answers.push_back({.label = tr("Cancel")});
    return prompt;
}

PromptModel::Prompt PromptModel::promptOf(const phase::Instructing& instructing) const {
    const Game& game = m_controller.game();
    return {
        .title = Instructions::onBoard(game.rules(), game.positionAfter(instructing.event),
                                       std::get<PlayedAction>(game.events()[instructing.event])),
        .answers = {{.label = tr("Done"), .suggested = true, .command = command::ConfirmBoard{}}}};
}

PromptModel::Prompt PromptModel::promptOf(const phase::Restoring& restoring) const {
    return {
        .title = Instructions::restoring(restoring.realBoard, m_controller.game().position().board),
        .answers = {{.label = tr("Done"), .suggested = true, .command = command::ConfirmBoard{}}}};
}

QString PromptModel::lackOf(const CalledStrike& strike) const {
    const Rules& rules = m_controller.rules();
    const auto lack = Volleys(m_controller.game()).lackOf(strike);
    if (lack == Volleys::Lack::Token)
        return translated(rules.tokens()[*rules.tokenUsedBy(*strike.facts.kind)].name);
    return Wording::piece(lack == Volleys::Lack::Striker
                              ? Piece{strike.facts.side, strike.facts.striker}
                              : Piece{opponentOf(strike.facts.side), strike.facts.victim});
}

PromptModel::Prompt PromptModel::promptOf(const phase::Asking& asking) const {
    using enum phase::Asking::Question;
    const auto yesOrNo = [&](const QString& title, const QString& text, const QString& no,
                             const QString& yes) {
        return Prompt{asking.to,
                      title,
                      text,
                      {{.label = no, .command = command::Answer{false}},
                       {.label = yes, .suggested = true, .command = command::Answer{true}}}};
    };
    const QString asker = Wording::player(m_controller.header(), asking.from);
    const int rolls = asking.takeBack.rolls;
    const QString cost =
        rolls > 0
            ? tr("This takes back %n roll(s), and the game's record will count it.", nullptr, rolls)
            : QString();
    const QString wish = rolls > 0 ? tr("%1 asks for a take-back", "of a roll")
                                   : tr("%1 asks for a take-back", "of a move");
    switch (asking.question) {
    case TakeBack:
        return asking.from == asking.to
                   ? yesOrNo(tr("Take back a roll?"), cost, tr("Keep it"), tr("Take back"))
                   : yesOrNo(wish.arg(asker), cost, tr("Decline"), tr("Accept"));
    case Draw: return yesOrNo(tr("%1 offers a draw").arg(asker), {}, tr("Decline"), tr("Accept"));
    case Resignation:
        return yesOrNo(tr("%1, do you resign?").arg(asker), {}, tr("Play on"), tr("Resign"));
    case Reopening:
        return yesOrNo(tr("Take back the result?"), tr("The game becomes unfinished again."),
                       tr("Keep it"), tr("Take back"));
    case ImpossibleStrike:
        return yesOrNo(tr("Is there one more %1?").arg(lackOf(asking.strike)),
                       tr("Hiki has counted none left. Your board decides."), tr("No"),
                       tr("Yes, roll"));
    case RiskyMove: break;
    }
    return {asking.to,
            tr("That move exposes your king"),
            tr("Its risk would rise to %1.").arg(Wording::percent(asking.risk)),
            {{.label = tr("Move anyway"), .command = command::Answer{true}},
             {.label = tr("Think again"), .suggested = true, .command = command::Answer{false}}}};
}

PromptModel::Prompt PromptModel::promptOf(const phase::Paused& paused) {
    using enum phase::Paused::Reason;
    const auto resume = [](const QString& label) {
        return AnswerRow{.label = label, .suggested = true, .command = command::Resume{}};
    };
    if (paused.reason == Clock)
        return {{}, tr("The game is paused"), {}, {resume(tr("Start the clock"))}};
    return {{},
            tr("This game went on in another window"),
            paused.reason == Copied
                ? tr("What you played here is saved as a copy, and you go on in that.")
                : tr("It is now shown as it was saved there."),
            {resume(tr("Continue"))}};
}

} // namespace hiki
