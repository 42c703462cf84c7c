#include "app/models/learn/lesson_game.h"

#include "app/host/text.h"

namespace hiki {

LessonGame::LessonGame(Services& services, const LessonRun& run, int index)
    : BoardGame(services, newRecord(Mode::Screen, Game(run.start())), nullptr,
                std::make_unique<LessonRun>(run)),
      m_run(run), m_index(index) {
    connect(this, &Play::changed, this, &LessonGame::followGame);
}

QString LessonGame::title() const {
    return translated(m_run.title());
}

QString LessonGame::text() const {
    return translated(m_run.textAt(m_told));
}

void LessonGame::followGame() {
    const int stepBefore = m_run.stepAt(m_told);
    if (game().openHit() == nullptr)
        m_told = shownCount();
    emit lessonChanged();
    if (m_run.stepAt(m_told) != stepBefore)
        emit announced(text(), false);
}

} // namespace hiki
