#include "app/play/session.h"

#include "engine/game/forced_ends.h"

namespace hiki {
namespace {

/// A side whose flag is overruled has at least this much.
constexpr std::chrono::seconds TimeAfterFlag{30};

bool isDecision(const Game& game, std::size_t index) {
    const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
    return played == nullptr || !onlyEndIsLegal(game.rules(), game.positionAfter(index));
}

Color sideOf(const Game& game, std::size_t index) {
    const auto strike = game.strikeAt(index);
    if (const auto* recount = std::get_if<Recount>(&game.events()[index]))
        return recount->side;
    return strike ? strike->facts.side : game.positionAfter(index).side;
}

/// The event as it stood before its choice was made, if it had one.
std::optional<PlayedAction> reopened(const Game& game, std::size_t index) {
    const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
    if (played == nullptr || !played->action.isStrike() || played->open)
        return std::nullopt;
    PlayedAction rolled =
        rolledStrike(game.rules(), game.positionAfter(index), played->action, played->roll);
    return rolled.open ? std::optional(std::move(rolled)) : std::nullopt;
}

} // namespace

std::size_t closedEventsOf(const Game& game) {
    return game.events().size() - (game.openHit() != nullptr ? 1 : 0);
}

Session::Session(GameRecord record, const TimeSource& now)
    : m_record(std::move(record)), m_begun(!game().events().empty() || isOver()) {
    if (const auto control = TimeControl::of(header())) {
        m_clock.emplace(*control, m_record, now);
        m_clock->writeTimesTo(header());
    }
    m_savedHeader = header();
    if (!isOver() && game().openHit() == nullptr &&
        onlyEndIsLegal(game().rules(), game().position()))
        concludeChange(game().events().size());
}

void Session::add(Event event) {
    if (isOver())
        throw InputError(Message::tr("The game is over."));
    const std::size_t first = game().events().size();
    m_record.game.add(std::move(event));
    concludeChange(first);
}

void Session::choose(Action option) {
    m_record.game.choose(option);
    concludeChange(game().events().size() - 1);
}

void Session::finish(Result result, Termination termination) {
    header().result = result;
    header().termination = termination;
    m_begun = true;
}

void Session::reopen() {
    if (m_clock && header().termination == Termination::Time) {
        m_clock->rewind(m_record);
        m_clock->raiseTo(game().position().side, TimeAfterFlag);
    }
    finish(Result::Unfinished, Termination::Unstated);
}

std::optional<TakeBack> Session::takeBack(std::optional<Color> side) const {
    int rolls = 0;
    for (std::size_t index = game().events().size(); index-- > 0;) {
        const Color actor = sideOf(game(), index);
        const bool found = isDecision(game(), index) && side.value_or(actor) == actor;
        if (found && reopened(game(), index))
            return TakeBack{index, rolls, actor, true};
        rolls += game().strikeAt(index) ? 1 : 0;
        if (found)
            return TakeBack{index, rolls, actor, false};
    }
    return std::nullopt;
}

void Session::undo(const TakeBack& takeBack) {
    const std::size_t left = takeBack.eventsLeft;
    const auto openHit = takeBack.reopensChoice ? reopened(game(), left) : std::nullopt;
    const ClockReading atTheHit = game().clocks()[left];
    // A game that has changed its style goes back to the one that it had then.
    if (header().mode != Mode::Screen) {
        const bool onBoard =
            isOnBoard(game().events()[left]) && (left == 0 || isOnBoard(game().events()[left - 1]));
        header().mode = onBoard ? Mode::FollowBoard : Mode::DiceOnly;
    }
    m_record.game.truncate(left);
    if (openHit) {
        m_record.game.add(*openHit);
        m_record.game.setClock(left, atTheHit);
    }
    if (m_clock)
        m_clock->rewind(m_record);
    header().rollsTakenBack += takeBack.rolls;
    m_changed = true;
    finish(Result::Unfinished, Termination::Unstated);
}

void Session::wantClock(bool wanted) {
    if (!m_clock)
        return;
    const Position& now = game().position();
    const bool firstTurn =
        now.side == game().start().side && now.moveNumber == game().start().moveNumber;
    m_clock->run(wanted && clock() != nullptr && !firstTurn && !isOver() ? std::optional(now.side)
                                                                         : std::nullopt);
}

bool Session::isOutOfTime() const {
    return m_clock && m_clock->running() && m_clock->left(*m_clock->running()) <= Milliseconds{};
}

void Session::setPlayNotes(std::string text, bool isChange) {
    m_record.playNotes = std::move(text);
    m_changed = m_changed || isChange;
}

std::optional<SaveConflict> Session::saveTo(GameStore& store) {
    if (m_clock)
        m_clock->writeTimesTo(header());
    if (!m_begun || (!m_changed && header() == m_savedHeader))
        return std::nullopt;
    m_savedHeader = header();
    m_changed = false;
    return store.save(m_record);
}

void Session::concludeChange(std::size_t firstNewEvent) {
    playForcedEnds(m_record.game);
    for (std::size_t index = firstNewEvent; clock() != nullptr && index < game().events().size();
         ++index)
        m_clock->record(m_record.game, index);
    if (const auto winner = game().winner())
        header().result = winFor(*winner);
    m_changed = m_begun = true;
}

} // namespace hiki
