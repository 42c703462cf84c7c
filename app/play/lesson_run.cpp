#include "app/play/lesson_run.h"

#include "app/play/session.h"

namespace hiki {

LessonRun::LessonRun(const Catalog& catalog, const SharedRules& rules, Lesson lesson)
    : m_lesson(std::move(lesson)), m_script(scriptOf(catalog, rules, m_lesson)) {}

const Words& LessonRun::textAt(std::size_t eventCount) const {
    const auto begun =
        std::ranges::upper_bound(m_script.stepStarts, eventCount) - m_script.stepStarts.begin();
    return m_lesson.steps[begun > 0 ? begun - 1 : 0].text;
}

Seat::Input LessonRun::inputIn(const Game& game) const {
    const std::size_t played = closedEventsOf(game);
    if (played >= m_script.game.events().size())
        return Input::None;
    return std::ranges::binary_search(m_script.stepStarts, played) ? Input::Screen : Input::Own;
}

std::optional<Action> LessonRun::demandedIn(const Game& game) const {
    return inputIn(game) == Input::Screen ? std::optional(nextIn(game).action) : std::nullopt;
}

void LessonRun::follow(const Game& game, const Phase& /*phase*/, const Send& send) {
    if (send && game.openHit() != nullptr)
        send(command::Choose{nextIn(game).action});
    else if (send)
        send(command::Act{nextIn(game).action});
}

const PlayedAction& LessonRun::nextIn(const Game& game) const {
    return std::get<PlayedAction>(m_script.game.events().at(closedEventsOf(game)));
}

} // namespace hiki
