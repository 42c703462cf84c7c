#include "app/play/lesson_run.h"

#include "app/play/session.h"

namespace hiki {

LessonRun::LessonRun(const Catalog& catalog, const SharedRules& rules, Lesson lesson)
    : m_lesson(std::move(lesson)), m_script(scriptOf(catalog, rules, m_lesson)) {}

int LessonRun::stepAt(std::size_t eventCount) const {
    const auto next = std::ranges::upper_bound(m_script.stepStarts, eventCount);
    return std::max(0, static_cast<int>(next - m_script.stepStarts.begin()) - 1);
}

const Words& LessonRun::textAt(std::size_t eventCount) const {
    return m_lesson.steps[stepAt(eventCount)].text;
}

bool LessonRun::actsIn(const Game& game) const {
    return !isDoneAt(closedEventsOf(game)) && !leavesTheTurnToAPerson(game);
}

void LessonRun::decide(const Game& game, std::function<void(const Decision&)> act) {
    act({.action = nextIn(game).action});
}

std::optional<Action> LessonRun::demanded(const Game& game) const {
    return leavesTheTurnToAPerson(game) ? std::optional(nextIn(game).action) : std::nullopt;
}

bool LessonRun::leavesTheTurnToAPerson(const Game& game) const {
    const std::size_t played = closedEventsOf(game);
    return !isDoneAt(played) && std::ranges::binary_search(m_script.stepStarts, played);
}

std::optional<Roll> LessonRun::scriptedRoll(const Game& game) const {
    return nextIn(game).roll;
}

const PlayedAction& LessonRun::nextIn(const Game& game) const {
    return std::get<PlayedAction>(m_script.game.events().at(closedEventsOf(game)));
}

} // namespace hiki
