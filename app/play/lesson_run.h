#pragma once

#include "app/play/dice.h"
#include "app/play/seat.h"
#include "engine/notation/lesson_script.h"

namespace hiki {

/// The lessons on the base rules, in the order of learning.
std::vector<Lesson> baseLessons();

/// Both seats and the dice of a lesson. How far the learner has come is just the number of events.
class LessonRun final : public Seat, public DiceSource {
public:
    /// Throws InputError if the lesson's position or actions break the rules.
    LessonRun(const Catalog& catalog, const SharedRules& rules, Lesson lesson);

    const Words& title() const { return m_lesson.title; }
    Setup start() const { return {m_script.game.sharedRules(), m_script.game.start()}; }
    const Words& textAt(std::size_t eventCount) const;

    Input inputIn(const Game& game) const override;
    std::optional<Action> demandedIn(const Game& game) const override;
    void follow(const Game& game, const Phase& phase, const Send& send) override;
    Roll roll(const Game& game, Need /*need*/) override { return nextIn(game).roll; }

    /// What the script plays next.
    const PlayedAction& nextIn(const Game& game) const;

private:
    Lesson m_lesson;
    LessonScript m_script;
};

} // namespace hiki
