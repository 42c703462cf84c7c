#pragma once

#include "app/play/director.h"
#include "engine/notation/lesson_script.h"

namespace hiki {

/// The lessons on the base rules, in the order of learning.
std::vector<Lesson> baseLessons();

/// Directs a game by a lesson's script. How far the learner has come is just the number of
/// events played.
class LessonRun final : public Director {
public:
    /// Throws InputError if the lesson's position or actions break the rules.
    LessonRun(const Catalog& catalog, const SharedRules& rules, Lesson lesson);

    const Words& title() const { return m_lesson.title; }
    Setup start() const { return {m_script.game.sharedRules(), m_script.game.start()}; }

    int stepAt(std::size_t eventCount) const;
    const Words& textAt(std::size_t eventCount) const;
    bool isDoneAt(std::size_t eventCount) const {
        return eventCount >= m_script.game.events().size();
    }

    bool actsIn(const Game& game) const override;
    void decide(const Game& game, std::function<void(const Decision&)> act) override;
    std::optional<Action> demanded(const Game& game) const override;
    bool leavesTheTurnToAPerson(const Game& game) const override;
    std::optional<Roll> scriptedRoll(const Game& game) const override;

private:
    const PlayedAction& nextIn(const Game& game) const;

    Lesson m_lesson;
    LessonScript m_script;
};

} // namespace hiki
