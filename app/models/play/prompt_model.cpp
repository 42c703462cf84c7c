#include "app/models/play/prompt_model.h"

#include "app/models/common/wording.h"
#include "app/models/play/instructions.h"
#include "engine/game/volleys.h"

namespace hiki {

void PromptModel::answer(int index) {
    if (m_state.active && index >= 0 && index < m_answers.rowCount())
        m_controller.handle(Command(m_answers.rows()[index].command));
}

void PromptModel::refresh() {
    const PromptState before = m_state;
    Prompt next = std::visit([this](const auto& phase) { return this->promptOf(phase); },
                             m_controller.phase());
    const auto* asking = std::get_if<phase::Asking>(&m_controller.phase());
    const auto* instructing = std::get_if<phase::Instructing>(&m_controller.phase());
    if (!next.title.isEmpty() && next.title != m_state.title)
        emit asked(next.title, m_controller.isIn<phase::Instructing, phase::Restoring>());
    m_state = {.active = !next.title.isEmpty(),
               .title = next.title,
               .text = next.text,
               .followsRoll =
                   instructing != nullptr && m_controller.game().strikeAt(instructing->event),
               .forWhite = next.side != Color::Black,
               .forBlack = next.side != Color::White,
               .withdrawable = asking != nullptr && asking->from != asking->to};
    if (asking != nullptr)
        m_state.waitingText =
            tr("Waiting for %1 to answer").arg(Wording::player(m_controller.header(), asking->to));
    // The last answers stay in the rows, so no button is destroyed while it handles its tap.
    if (m_state.active)
        m_answers.set(std::move(next.answers));
    if (m_state != before)
        emit changed();
}

PromptModel::Prompt PromptModel::promptOf(const phase::Choosing& choosing) const {
    // The board's input has the options.
    Prompt prompt{m_controller.game().position().side,
                  choosing.action.promotion() ? tr("What does the pawn become?")
                                              : tr("A hit! What does the striker do?")};
    if (choosing.action.isMove())
        prompt.answers.push_back({.label = tr("Cancel")});
    return prompt;
}

PromptModel::Prompt PromptModel::promptOf(const phase::Instructing& instructing) const {
    const Game& game = m_controller.game();
    const command::RollPlan rest{m_board.plan().strikes};
    const bool goesOn = m_controller.allows(rest);
    Prompt prompt{
        .title = Instructions::onBoard(game.rules(), game.positionAfter(instructing.event),
                                       std::get<PlayedAction>(game.events()[instructing.event])),
        .answers = {{.label = goesOn ? tr("Done, show my strikes") : tr("Done"),
                     .suggested = !goesOn,
                     .command = command::ConfirmBoard{}}}};
    if (goesOn) {
        QStringList strikes;
        for (const Action strike : rest.strikes)
            strikes << Wording::square(strike.from()) + u'→' + Wording::square(strike.to());
        prompt.text = tr("Still to strike: %1").arg(strikes.join(", "));
        prompt.answers.push_back(
            {.label = m_board.state().rollText, .suggested = true, .command = rest});
    }
    return prompt;
}

PromptModel::Prompt PromptModel::promptOf(const phase::Restoring& restoring) const {
    return {
        .title = Instructions::restoring(restoring.realBoard, m_controller.game().position().board),
        .text = tr("This follows the take-back."),
        .answers = {{.label = tr("Done"), .suggested = true, .command = command::ConfirmBoard{}}}};
}

QString PromptModel::titleOfOwnTakeBack(const TakeBack& takeBack) const {
    const Event& undone = m_controller.game().events()[takeBack.eventsLeft];
    if (std::holds_alternative<Correction>(undone))
        return tr("Take back the correction of the board?");
    return std::holds_alternative<Recount>(undone) ? tr("Take back the change to the army?")
                                                   : tr("Take back a roll?");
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
            ? tr("The game's record will show that %n roll(s) were taken back.", nullptr, rolls)
            : QString();
    const QString wish = rolls > 0 ? tr("%1 asks for a take-back", "of a roll")
                                   : tr("%1 asks for a take-back", "of a move");
    switch (asking.question) {
    case TakeBack:
        return asking.from == asking.to
                   ? yesOrNo(titleOfOwnTakeBack(asking.takeBack), cost, tr("Keep it"),
                             tr("Take back"))
                   : yesOrNo(wish.arg(asker), cost, tr("Decline"), tr("Accept"));
    case Draw: return yesOrNo(tr("%1 offers a draw").arg(asker), {}, tr("Decline"), tr("Accept"));
    case Resignation:
        return yesOrNo(tr("%1, do you resign?").arg(asker), {}, tr("Play on"), tr("Resign"));
    case Reopening:
        return yesOrNo(tr("Take back the result?"), tr("The game becomes unfinished again."),
                       tr("Keep it"), tr("Take back"));
    case ImpossibleStrike:
        return yesOrNo(
            tr("Is there one more %1?")
                .arg(Wording::piece(*Volleys(m_controller.game()).lackOf(*asking.strike))),
            tr("Hiki has counted none left. Your board decides."), tr("No"), tr("Yes, roll"));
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
