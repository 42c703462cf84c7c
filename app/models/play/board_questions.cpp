#include "app/models/play/board_questions.h"

#include "app/host/text.h"
#include "app/models/board/event_list.h"
#include "app/models/common/wording.h"
#include "app/models/play/instructions.h"
#include "engine/rules/actions.h"

namespace hiki {

Question BoardQuestions::option(const Rules& rules, const Position& position, Action action,
                                std::optional<Action> demanded, const Chooser& choose) {
    Question question{.side = position.side,
                      .title = action.promotion() ? tr("What does the pawn become?")
                                                  : tr("A hit! What does the striker do?")};
    for (const Action option : optionsOf(rules, position, action)) {
        Answer answer{.suggested = demanded.value_or(option) == option};
        if (answer.suggested)
            answer.give = [choose, option] { choose(option); };
        if (const auto promotion = option.promotion()) {
            answer.label = Wording::piece({position.side, *promotion});
            answer.art = Wording::art({position.side, *promotion});
        } else if (const auto choice = option.choice()) {
            answer.label = translated(rules.hitChoices()[*choice].name);
        } else {
            answer.label = advancesOnHit(rules, option) ? tr("Advance") : tr("Do not move");
        }
        question.answers.push_back(std::move(answer));
    }
    if (action.isMove())
        question.answers.push_back({.label = tr("Cancel")});
    return question;
}

QString BoardQuestions::hint(const Rules& rules, const Position& position, Action action) {
    return action.isEnd() ? tr("Hint: end the turn.")
                          : tr("Hint: %1.").arg(describeAction(rules, position, action));
}

Question BoardQuestions::riskyMove(Color side, double risk, std::function<void()> moveAnyway) {
    return {side,
            tr("That move exposes your king"),
            tr("Its risk would rise to %1.").arg(Wording::percent(risk)),
            {{.label = tr("Move anyway"), .give = std::move(moveAnyway)},
             {.label = tr("Think again"), .suggested = true}}};
}

Question BoardQuestions::instruction(const Rules& rules, const Position& before,
                                     const PlayedAction& played, std::function<void()> done) {
    return {.side = before.side,
            .title = Instructions::onBoard(rules, before, played),
            .answers = {{.label = tr("Done"), .suggested = true, .give = std::move(done)}}};
}

} // namespace hiki
