#include "app/play/session.h"

#include "engine/game/forced_ends.h"

#include <QDateTime>
#include <QUuid>

namespace hiki {
namespace {

bool isDecision(const Game& game, std::size_t index) {
    const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
    return played == nullptr || !onlyEndIsLegal(game.rules(), game.positionAfter(index));
}

Color sideOf(const Game& game, std::size_t index) {
    const auto strike = game.strikeAt(index);
    return strike ? strike->side : game.positionAfter(index).side;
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

GameRecord newRecord(Mode mode, Game game) {
    const QDateTime now = QDateTime::currentDateTime();
    return {{.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
             .mode = mode,
             .date = now.toString("yyyy.MM.dd").toStdString(),
             .time = now.toString("HH:mm:ss").toStdString()},
            std::move(game)};
}

std::size_t closedEventsOf(const Game& game) {
    return game.events().size() - (game.openHit() != nullptr ? 1 : 0);
}

Session::Session(GameRecord record, GameKeeper* keeper, const TimeSource& now)
    : m_record(std::move(record)), m_keeper(keeper), m_worthKeeping(!game().events().empty()) {
    if (const auto control = TimeControl::of(header()))
        m_clock.emplace(*control, header(), now);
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
    if (isOver())
        return;
    m_record.header.result = result;
    m_record.header.termination = termination;
    m_worthKeeping = true;
    wantClock(false);
    commit();
}

void Session::withdrawResult() {
    if (game().winner())
        return;
    m_record.header.result = Result::Unfinished;
    m_record.header.termination = Termination::Unstated;
    commit();
}

void Session::amend(const std::function<void(GameHeader&)>& change) {
    change(m_record.header);
    commit();
}

std::optional<Session::TakeBack> Session::takeBack(std::optional<Color> side) const {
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
    const auto openHit =
        takeBack.reopensChoice ? reopened(game(), takeBack.eventsKept) : std::nullopt;
    wantClock(false);
    m_record.game.truncate(takeBack.eventsKept);
    if (openHit)
        m_record.game.add(*openHit);
    m_record.header.rollsTakenBack += takeBack.rolls;
    withdrawResult();
}

void Session::wantClock(bool wanted) {
    if (!m_clock)
        return;
    const Position& now = game().position();
    const bool firstTurn =
        now.side == game().start().side && now.moveNumber == game().start().moveNumber;
    m_clock->run(wanted && !firstTurn && !isOver() ? std::optional(now.side) : std::nullopt);
}

bool Session::isOutOfTime() const {
    return m_clock && !isOver() && m_clock->left(game().position().side) <= Milliseconds{};
}

void Session::commit() {
    if (m_clock)
        m_clock->writeTimesTo(m_record.header);
    if (m_keeper != nullptr && m_worthKeeping)
        m_keeper->keep(m_record);
}

void Session::concludeChange(std::size_t firstNewEvent) {
    playForcedEnds(m_record.game);
    wantClock(false);
    for (std::size_t index = firstNewEvent; m_clock && index < game().events().size(); ++index) {
        const Color side = game().positionAfter(index).side;
        if (std::holds_alternative<PlayedAction>(game().events()[index]) &&
            game().positionAfter(index + 1).side != side)
            m_clock->completeTurn(side);
    }
    if (const auto winner = game().winner())
        m_record.header.result = winFor(*winner);
    m_worthKeeping = true;
    commit();
}

} // namespace hiki
