#include "app/play/controller.h"

#include "engine/analysis/volley.h"
#include "engine/rules/actions.h"

#include <QPointer>

namespace hiki {
namespace {

constexpr Milliseconds LongestBetweenClockChecks{1000};
/// If the app is killed, a player gets back at most this many seconds.
constexpr int ClockChecksBetweenSaves = 5;

/// Players see to their own plain moves on a real board, and are told of the rest.
bool needsInstruction(const PlayedAction& played, bool byComputer) {
    const Action action = played.action;
    if (action.isStrike())
        return played.roll.hit() && !played.open;
    return byComputer || action.type() == Action::Type::Castling || action.promotion();
}

} // namespace

Controller::Controller(GameRecord record, Parts parts)
    : m_parts(std::move(parts)), m_session(std::move(record), m_parts.now),
      m_shown(game().events().size()) {
    m_clockTimer.setSingleShot(true);
    m_clockTimer.setTimerType(Qt::PreciseTimer);
    m_clockTimer.callOnTimeout(this, &Controller::checkClock);
    if (clock() != nullptr && m_shown > 0 && !m_session.isOver())
        m_pause.emplace();
    m_phase = m_notes.question.value_or(waitingPhase());
    conclude();
}

bool Controller::runGoesOn() const {
    if (m_run != Run::Volley)
        return isInRun();
    return hasBoard() ? !m_plan.empty()
                      : !StrikeLists(game(), m_notes.lists, game().events().size()).rest().empty();
}

std::optional<std::size_t> Controller::pendingInstruction() const {
    if (!isAtTheTable())
        return std::nullopt;
    for (std::size_t index = game().events().size(); index-- > m_notes.followed;) {
        const auto* played = std::get_if<PlayedAction>(&game().events()[index]);
        if (played != nullptr && played->action.isEnd())
            continue;
        const Color side = game().positionAfter(index).side;
        if (played != nullptr && needsInstruction(*played, header().computerLevels[side] > 0))
            return index;
        break;
    }
    return std::nullopt;
}

/// What the game waits for once all of it has been shown and nothing is half done.
Phase Controller::waitingPhase() const {
    if (m_pause)
        return *m_pause;
    const Seat::Input input = seatOnTurn().inputIn(game());
    if (m_session.isOver() || input == Seat::Input::None)
        return phase::Over{};
    if (m_notes.realBoard && m_notes.realBoard != game().position().board)
        return phase::Restoring{*m_notes.realBoard};
    if (const auto event = pendingInstruction())
        return phase::Instructing{*event};
    if (input == Seat::Input::Own)
        return phase::Thinking{};
    if (const PlayedAction* open = game().openHit())
        return phase::Choosing{open->action};
    return phase::Acting{};
}

void Controller::startStrike(const StrikeToRoll& next) {
    if (isAtTheTable() && m_preferences.realDice)
        m_phase = phase::EnteringDice{next};
    else
        addStrike(next, m_parts.dice->roll(game(), needOf(rules(), next.strike.facts)));
}

void Controller::addStrike(StrikeToRoll next, Roll roll) {
    // A hit changes the board, so the players look again.
    if (roll.hit())
        m_run = Run::None;
    if (next.repeat)
        m_notes.lists.repeats[game().events().size()] = *next.repeat;
    if (next.onBoard) {
        m_session.add(rolledStrike(rules(), game().position(), *next.onBoard, std::move(roll)));
    } else {
        next.strike.roll = std::move(roll);
        next.strike.opensVolley =
            next.strike.opensVolley && !Volleys(game()).mustOpenVolley(next.strike);
        m_session.add(std::move(next.strike));
    }
    showNext();
}

void Controller::rollListed(const ListedStrike& listed, ListNotes::By by) {
    startStrike({.strike = {.facts = listed.facts, .opensVolley = listed.isRolled},
                 .repeat = {{listed.event, by}}});
}

void Controller::play(Action action) {
    const Position& now = game().position();
    if (action.isStrike()) {
        startStrike({{StrikeAssessor(rules(), now).factsOf(action)}, action});
        return;
    }
    m_session.add(PlayedAction{.action = action});
    showNext();
    // A reply that came at once could not be told from the move.
    if (isIn<phase::Thinking>())
        m_phase = phase::Showing{};
}

/// Shows the new events as far as the next roll, and after the last one goes on with the game.
void Controller::showNext() {
    for (; m_shown < game().events().size(); ++m_shown) {
        if (const auto strike = game().strikeAt(m_shown)) {
            m_phase = phase::Rolling{.held = m_parts.whenStored != nullptr};
            if (strike->roll.real)
                land();
            return;
        }
    }
    m_phase = waitingPhase();
    if (isInRun() && !continueRun())
        m_run = Run::None;
}

void Controller::releaseRoll() {
    m_phase = phase::Rolling{};
    conclude();
    for (const Command& command : std::exchange(m_waitingCommands, {}))
        handle(command);
}

void Controller::land() {
    ++m_shown;
    // With no board the result stays in view anyway, so the next strike need not wait.
    if (hasBoard() || m_session.isOver() || runGoesOn())
        m_phase = phase::Showing{.isRoll = true};
    else
        showNext();
}

bool Controller::continueRun() {
    return isIn<phase::Acting>() && (hasBoard() ? continueOnBoard() : continueList());
}

bool Controller::continueOnBoard() {
    const Position& now = game().position();
    std::optional<Action> next;
    if (isInStandOff()) {
        next = nextInVolley(rules(), now);
        // What is left would use up a token, which a stand-off never does.
        next = next || !now.inVolley() ? next : Action::end();
        m_standOffVolleys += now.inVolley() ? 0 : 1;
    } else if (!m_plan.empty()) {
        next = m_plan.front();
        m_plan.erase(m_plan.begin());
    }
    if (!next || !ActionList(rules(), now).contains(*next))
        return false;
    play(*next);
    return true;
}

bool Controller::continueList() {
    const StrikeLists now = lists();
    std::vector<ListedStrike> next = now.rest();
    if (next.empty() && isInStandOff()) {
        next = now.nextOf(opponentOf(*now.volleys().side()));
        ++m_standOffVolleys;
    }
    if (!next.empty())
        rollListed(next.front(), ListNotes::By::Run);
    return !next.empty();
}

/// Stops a run, drops what is half done, and shows all that has happened.
void Controller::interrupt() {
    m_run = Run::None;
    m_shown = game().events().size();
    m_phase = waitingPhase();
}

void Controller::finish(Result result, Termination termination) {
    m_session.finish(result, termination);
    m_pause.reset();
    interrupt();
}

bool Controller::endIfOutOfTime() {
    if (!m_session.isOutOfTime())
        return false;
    finish(winFor(opponentOf(game().position().side)), Termination::Time);
    conclude();
    return true;
}

void Controller::checkClock() {
    if (endIfOutOfTime())
        return;
    if (++m_clockChecks % ClockChecksBetweenSaves == 0 && !save())
        conclude();
    else
        scheduleClockCheck();
}

void Controller::scheduleClockCheck() {
    if (const auto side = clock() != nullptr ? clock()->running() : std::nullopt)
        m_clockTimer.start(std::min(clock()->left(*side), LongestBetweenClockChecks));
    else
        m_clockTimer.stop();
}

void Controller::conclude() {
    const auto* choosing = std::get_if<phase::Choosing>(&m_phase);
    const bool asks = isIn<phase::Asking>() || (choosing != nullptr && choosing->action.isMove());
    m_notes.question = asks ? std::optional(m_phase) : std::nullopt;
    m_session.wantClock(
        m_visible && !m_pause &&
        isIn<phase::Acting, phase::Thinking, phase::Choosing, phase::EnteringDice>());
    save();
    if (isRollHeld()) {
        m_parts.whenStored([self = QPointer(this)] {
            if (self)
                self->releaseRoll();
        });
    }
    scheduleClockCheck();
    const int change = ++m_changes;
    emit changed();
    if (change == m_changes)
        tellSeats();
}

/// Not if the game was changed elsewhere. It then goes on, after a pause, from what the store says.
bool Controller::save() {
    m_session.setPlayNotes(m_notes.textFor(record()),
                           std::exchange(m_savedNotes, m_notes) != m_notes);
    auto conflict = m_parts.store != nullptr ? m_session.saveTo(*m_parts.store) : std::nullopt;
    if (!conflict)
        return true;
    using enum phase::Paused::Reason;
    m_pause = {conflict->isCopy ? Copied : Reloaded};
    goOnFrom(std::move(conflict->record));
    interrupt();
    return false;
}

void Controller::goOnFrom(GameRecord record) {
    m_savedNotes = m_notes = PlayNotes::of(record);
    m_session = Session(std::move(record), m_parts.now);
}

/// A finished game can be edited in the history while its result waits behind that page.
void Controller::takeUpEdits() {
    auto stored = m_parts.store != nullptr ? m_parts.store->reread(header().id) : std::nullopt;
    if (!stored)
        return;
    goOnFrom(std::move(*stored));
    m_notes.followed = game().events().size();
    if (clock() != nullptr && !m_session.isOver())
        m_pause.emplace();
    interrupt();
}

void Controller::tellSeats() {
    const int change = m_changes;
    const Seat::Send send = [this, change](const Command& command) {
        if (change == m_changes)
            handle(command, Seat::Input::Own);
    };
    const auto* asking = std::get_if<phase::Asking>(&m_phase);
    const Color awaited = asking != nullptr ? asking->to : game().position().side;
    const bool waitsForSeat = m_visible && isIn<phase::Thinking, phase::Asking>() &&
                              m_parts.seats[awaited]->inputIn(game()) == Seat::Input::Own;
    // The awaited seat comes last, since it may reply at once.
    m_parts.seats[opponentOf(awaited)]->follow(game(), m_phase, nullptr);
    m_parts.seats[awaited]->follow(game(), m_phase, waitsForSeat ? send : nullptr);
}

} // namespace hiki
