#include "app/models/history/replay_steps.h"

#include "app/models/board/advice.h"
#include "app/models/board/board_scene.h"
#include "app/models/board/strike_row.h"
#include "app/models/common/wording.h"
#include "app/play/clock.h"

namespace hiki {
namespace {

constexpr double LeastToldLuck = 0.015;
constexpr int LongestShownComment = 200;

/// A volley's time and its comment are on its `end`, which is no step of its own.
std::size_t withEndOfVolley(const Game& game, std::size_t eventCount) {
    const bool ends =
        eventCount > 0 && eventCount < game.events().size() && !eventRowOf(game, eventCount);
    return eventCount + (ends ? 1 : 0);
}

QString clocksAfter(const GameRecord& record, std::size_t eventCount) {
    if (record.header.mode == Mode::DiceOnly)
        return {};
    const ClockTimes times = clockTimesAfter(record, eventCount);
    QStringList parts;
    for (const Color side : Colors) {
        if (const ClockReading left = times.left[side])
            parts << Wording::player(record.header, side) + ' ' + Wording::time(*left);
    }
    return parts.join(" · ");
}

} // namespace

std::vector<ReplayStepRow> replayStepsOf(const Game& game, const Review* review) {
    std::vector<ReplayStepRow> steps;
    for (std::size_t index = 0; index < game.events().size(); ++index) {
        const Grade grade = review != nullptr ? review->events[index].grade : Grade::Fine;
        auto row = eventRowOf(game, index);
        if (!row && grade != Grade::Fine) {
            const QString text = ReplayStep::tr("Turn ended");
            row = {
                .eventCount = static_cast<int>(index) + 1, .notation = text, .description = text};
        }
        if (row)
            steps.push_back({std::move(*row), static_cast<int>(grade)});
    }
    return steps;
}

ReplayStep ReplayStep::of(const GameRecord& record, const ReplayStepRow* row,
                          const Review* review) {
    ReplayStep step{row != nullptr ? *row : ReplayStepRow()};
    if (row == nullptr) {
        step.title = step.description = tr("Start of the game");
    } else {
        const std::size_t index = row->eventCount - 1;
        step.title = titleOf(record.game, *row);
        step.addDetail(record, index);
        if (review != nullptr) {
            step.criticism = criticismOf(record, index, review->events[index]);
            step.luck = luckOf(record.header, review->events[index]);
        }
    }
    const std::size_t shown = withEndOfVolley(record.game, step.eventCount);
    step.clocks = clocksAfter(record, shown);
    if (const auto comment = record.game.comments().find(shown);
        comment != record.game.comments().end()) {
        const QString words = QString::fromStdString(comment->second).left(LongestShownComment);
        step.detail = joinedSentences({tr("“%1”").arg(words), step.detail});
    }
    return step;
}

void ReplayStep::addDetail(const GameRecord& record, std::size_t index) {
    const Game& game = record.game;
    const Position& before = game.positionAfter(index);
    const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
    if (const auto strike = game.strikeAt(index)) {
        const StrikeRow row = played != nullptr ? strikeRowOf(game.rules(), before, played->action)
                                                : strikeRowOf(game.rules(), strike->facts);
        kindIcon = row.kindIcon;
        detail = tr("%1 strikes at odds of %2.")
                     .arg(Wording::player(record.header, strike->facts.side), row.odds) +
                 ' ' + row.reason;
    } else if (played != nullptr) {
        detail = Wording::player(record.header, before.side) + " · " + description;
    }
}

QString ReplayStep::titleOf(const Game& game, const ReplayStepRow& row) {
    const auto first = eventRowOf(game, startOfLastTurn(game, row.eventCount));
    return ((first ? first->number : QString()) + ' ' + row.notation).trimmed();
}

QString ReplayStep::luckOf(const GameHeader& header, const EventReview& event) {
    if (std::abs(event.luck) < LeastToldLuck)
        return {};
    return (event.luck > 0 ? tr("The roll raised %1's chances from %2 to %3.")
                           : tr("The roll cut %1's chances from %2 to %3."))
        .arg(Wording::player(header, event.side), Wording::percent(event.chanceAsPlayed()),
             Wording::percent(event.chanceAfter()));
}

QString ReplayStep::criticismOf(const GameRecord& record, std::size_t index,
                                const EventReview& event) {
    const Game& game = record.game;
    const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
    if (!event.better || played == nullptr)
        return {};
    const Position& before = game.positionAfter(index);
    const QString best = Wording::percent(event.chanceAtBest());
    const QString left = Wording::percent(event.chanceAsPlayed());
    const bool isAlone = record.header.computerLevels[opponentOf(event.side)] > 0;
    const QString fall = isAlone ? tr("Your chances fell from %1 to %2.").arg(best, left)
                                 : tr("%3's chances fell from %1 to %2.")
                                       .arg(best, left, Wording::player(record.header, event.side));
    return joinedSentences(
        {Advice::whyBad(game.rules(), before, played->action, *event.better), fall,
         tr("Better: %1.").arg(Advice::action(game.rules(), before, *event.better))});
}

} // namespace hiki
