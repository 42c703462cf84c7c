#include "app/play/lesson_run.h"

#include "app/play/session.h"
#include "engine/notation/action_text.h"
#include "engine/notation/position_text.h"
#include "engine/support/text.h"

namespace hiki {

LessonRun::LessonRun(const Catalog& catalog, const SharedRules& rules, Lesson lesson)
    : m_lesson(std::move(lesson)), m_script(parsePosition(catalog, m_lesson.position, rules)) {
    for (const LessonStep& step : m_lesson.steps) {
        m_stepStarts.push_back(m_script.events().size());
        for (const std::string_view action : split(step.actions, Whitespace)) {
            // A lesson may spell out an `end` that has already played itself.
            if (action == "end" && !m_script.position().inVolley())
                continue;
            m_script.add(parsePlayed(m_script.rules(), m_script.position(), action));
            playForcedEnds(m_script);
        }
    }
}

int LessonRun::stepAt(std::size_t eventCount) const {
    return static_cast<int>(std::ranges::upper_bound(m_stepStarts, eventCount) -
                            m_stepStarts.begin()) -
           1;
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
    return !isDoneAt(played) && std::ranges::binary_search(m_stepStarts, played);
}

std::optional<Roll> LessonRun::scriptedRoll(const Game& game) const {
    return nextIn(game).roll;
}

const PlayedAction& LessonRun::nextIn(const Game& game) const {
    return std::get<PlayedAction>(m_script.events().at(closedEventsOf(game)));
}

} // namespace hiki
