#include "app/models/play/board_game.h"

#include "app/host/text.h"
#include "app/models/common/settings.h"
#include "app/models/common/wording.h"
#include "app/models/play/board_questions.h"
#include "app/models/play/instructions.h"
#include "engine/analysis/volley.h"
#include "engine/rules/actions.h"

namespace hiki {

BoardGame::BoardGame(Services& services, GameRecord record, GameKeeper* keeper,
                     std::unique_ptr<Director> director, Series series)
    : Play(services, std::move(record), keeper, series), m_director(std::move(director)) {
    refresh();
}

void BoardGame::tapSquare(int square) {
    // Whoever starts to enter the next turn has seen to the real board.
    if (!isBusy() && !m_lookingAt && pendingInstruction() && !game().position().inVolley() &&
        !prompt()->isPassing())
        prompt()->answer(0);
    if (takeTap() && isOnBoard(rules(), square))
        follow(m_picker.tap(rules(), game().position(), static_cast<Square>(square)));
}

void BoardGame::pickUp(int square) {
    if (!takeTap() || !isOnBoard(rules(), square))
        return;
    m_picker.select(static_cast<Square>(square));
    refresh();
}

void BoardGame::drop(int from, int to) {
    if (!takeTap() || !isOnBoard(rules(), from))
        return;
    follow(m_picker.drop(rules(), game().position(), static_cast<Square>(from),
                         static_cast<Square>(isOnBoard(rules(), to) ? to : from)));
}

void BoardGame::tapStrike(const QString& key) {
    if (!takeVolleyTap())
        return;
    for (const Action strike : strikesOn(rules(), game().position())) {
        if (strikeKeyOf(rules(), strike) != key)
            continue;
        if (m_picker.aimed() == strike) {
            request(strike);
            return;
        }
        m_picker.aim(strike);
    }
    refresh();
}

void BoardGame::rollAimed() {
    if (const auto strike = m_picker.aimed(); strike && takeVolleyTap())
        request(*strike);
}

void BoardGame::rollAll() {
    if (!takeVolleyTap() || demanded())
        return;
    m_picker.clear();
    m_rollingAll = true;
    present();
}

void BoardGame::endTurn() {
    m_rollingAll = false;
    if (takeVolleyTap() && ActionList(rules(), game().position()).contains(Action::end()))
        request(Action::end());
}

void BoardGame::askForHint() {
    if (!takeTap() || m_adviser.isThinking())
        return;
    const auto tellAdvice = [this] {
        tell(BoardQuestions::hint(rules(), game().position(), *m_adviser.advice()));
    };
    m_picker.clear();
    if (m_adviser.advice()) {
        tellAdvice();
        return;
    }
    m_adviser.consider(game(), [this, tellAdvice] {
        session().amend([](GameHeader& changed) { ++changed.hints; });
        tellAdvice();
    });
    tell(tr("Thinking…"));
}

void BoardGame::lookAt(int eventCount) {
    halt();
    m_lookingAt = std::min<std::size_t>(std::max(eventCount, 0), shownCount());
    refresh();
}

void BoardGame::lookFurther(int rows) {
    lookAt(gameLog().eventCountBeside(m_view.shownCount(), rows));
}

void BoardGame::correct(const Position& position) {
    halt();
    if (position != game().position())
        session().add(Correction{position});
    restart();
}

bool BoardGame::whiteSitsNear() const {
    if (isAgainstComputer())
        return header().computerLevels[Color::White] == 0;
    return !services().settings.faceToFace() || series().games % 2 == 0;
}

QString BoardGame::title() const {
    return Wording::mode(header());
}

QString BoardGame::status() const {
    const Position& shown = game().positionAfter(shownCount());
    if (shown.inVolley() || session().isOver())
        return {};
    if (m_director && m_director->actsIn(game()))
        return isAgainstComputer() ? tr("The computer is thinking…") : QString();
    if (m_director && !m_director->leavesTheTurnToAPerson(game()))
        return {};
    return tr("%1 to play. No strike is on.").arg(Wording::player(header(), shown.side));
}

void BoardGame::refreshOwn() {
    const auto instruction = m_lookingAt ? std::nullopt : pendingInstruction();
    prompt()->setStanding(m_lookingAt ? std::nullopt : standingQuestion());
    const bool mayAct = personMayAct();
    const bool aids = services().settings.aids();
    m_view.show(game(),
                {.shown = m_lookingAt.value_or(shownCount()),
                 .lookingBack = m_lookingAt.has_value(),
                 .tumbling = roll()->phase() == RollModel::Tumbling,
                 .instruction = instruction,
                 .offersActions = !session().isOver() && !m_lookingAt && !instruction &&
                                  (!m_director || m_director->leavesTheTurnToAPerson(game())),
                 .mayAct = mayAct,
                 .aids = aids,
                 .picker = m_picker,
                 .demanded = isBusy() ? std::nullopt : demanded(),
                 .advice = m_adviser.advice(),
                 .notice = m_notice});
    m_clock.refresh(isActive() && !isBusy() && !instruction);
    m_risk.watch(game().sharedRules(), aids && !isOver()
                                           ? std::optional(game().positionAfter(shownCount()))
                                           : std::nullopt);
}

void BoardGame::proceed() {
    if (m_clock.isPaused() || m_lookingAt)
        return;
    if (m_director && m_director->actsIn(game())) {
        if (!m_director->isDeciding())
            pause();
    } else if (m_rollingAll) {
        const Position& now = game().position();
        if (const auto strike = nextInVolley(rules(), now)) {
            carryOut(*strike);
        } else {
            m_rollingAll = false;
            refresh();
        }
    }
}

void BoardGame::pauseEnded() {
    refresh();
    m_director->decide(game(), [this](const Decision& decision) {
        if (decision.claimsDraw)
            courtesies()->claimDraw();
        else
            carryOut(decision.action);
    });
}

bool BoardGame::stopOwn() {
    const bool any = m_rollingAll || m_picker.selected() || m_lookingAt;
    m_rollingAll = false;
    m_picker.clear();
    m_lookingAt.reset();
    forgetAdvice();
    if (m_director)
        m_director->stop();
    return any;
}

void BoardGame::woundBack() {
    m_realBoard.follow(closedEventsOf(game()));
}

bool BoardGame::isOnTurn(Color side) const {
    return game().positionAfter(shownCount()).side == side;
}

QString BoardGame::spokenInstruction() const {
    const auto index = pendingInstruction();
    return index ? Instructions::onBoard(rules(), game().positionAfter(*index),
                                         std::get<PlayedAction>(game().events()[*index]))
                 : QString();
}

std::optional<Action> BoardGame::demanded() const {
    return m_director ? m_director->demanded(game()) : std::nullopt;
}

bool BoardGame::personMayAct() const {
    return !session().isOver() && !isAsking() && !m_clock.isPaused() && !m_lookingAt &&
           (!m_director || m_director->leavesTheTurnToAPerson(game()));
}

void BoardGame::forgetAdvice() {
    m_adviser.forget();
    m_notice.clear();
}

void BoardGame::tell(const QString& notice) {
    m_notice = notice;
    emit announced(notice, false);
    refresh();
}

bool BoardGame::takeTap() {
    skip();
    m_notice.clear();
    return !m_clock.endIfOutOfTime() && personMayAct();
}

bool BoardGame::takeVolleyTap() {
    const bool wasBusy = isBusy();
    return takeTap() && (!wasBusy || game().position().inVolley());
}

void BoardGame::follow(const Picker::Answer& answer) {
    if (answer.action)
        request(*answer.action);
    else if (answer.refusal)
        tell(translated(*answer.refusal));
    else
        refresh();
}

bool BoardGame::isAllowed(Action action) {
    if (demanded().value_or(action).bare() == action.bare())
        return true;
    m_picker.clear();
    tell(tr("This lesson asks for something else."));
    return false;
}

void BoardGame::request(Action action) {
    if (!isAllowed(action))
        return;
    if (!action.isMove()) {
        carryOut(action);
        return;
    }
    m_picker.clear();
    const Position& now = game().position();
    const auto risk =
        services().settings.riskWarning() ? sharplyRaisedRisk(rules(), now, action) : std::nullopt;
    if (risk)
        prompt()->ask(
            BoardQuestions::riskyMove(now.side, *risk, [this, action] { requestMove(action); }));
    else
        requestMove(action);
    refresh();
}

void BoardGame::requestMove(Action move) {
    if (move.promotion())
        prompt()->ask(optionQuestion(move));
    else
        carryOut(move);
}

void BoardGame::carryOut(Action action) {
    if (m_clock.endIfOutOfTime())
        return;
    m_picker.clear();
    forgetAdvice();
    const Position now = game().position();
    const auto concluded = [this] {
        m_rollingAll = m_rollingAll && !session().isOver() &&
                       (game().position().inVolley() || game().openHit() != nullptr);
        present();
    };
    const auto addStrike = [this, now, action, concluded](Roll dice) {
        session().add(rolledStrike(rules(), now, action, std::move(dice)));
        concluded();
    };
    if (game().openHit() != nullptr) {
        session().choose(action);
        concluded();
        emit announced(spokenInstruction(), true);
    } else if (!action.isStrike()) {
        session().add(PlayedAction{.action = action});
        concluded();
        emit announced(spokenInstruction(), true);
    } else if (const auto scripted = m_director ? m_director->scriptedRoll(game()) : std::nullopt) {
        addStrike(*scripted);
    } else {
        takeRoll(strikeRowOf(rules(), now, action), StrikeAssessor(rules(), now).needOf(action),
                 addStrike);
    }
}

std::optional<std::size_t> BoardGame::pendingInstruction() const {
    return m_realBoard.pendingIn(session().record(), shownCount());
}

Question BoardGame::optionQuestion(Action action) {
    return BoardQuestions::option(rules(), game().position(), action, demanded(),
                                  [this](Action option) {
                                      skip();
                                      carryOut(option);
                                  });
}

std::optional<Question> BoardGame::standingQuestion() {
    if (const auto index = pendingInstruction()) {
        return BoardQuestions::instruction(rules(), game().positionAfter(*index),
                                           std::get<PlayedAction>(game().events()[*index]),
                                           [this, done = *index + 1] {
                                               m_realBoard.follow(done);
                                               if (roll()->phase() == RollModel::Settled)
                                                   advance();
                                           });
    }
    const PlayedAction* open = game().openHit();
    if (open == nullptr || shownCount() < game().events().size() || session().isOver() ||
        (m_director && m_director->actsIn(game())))
        return std::nullopt;
    return optionQuestion(open->action);
}

} // namespace hiki
