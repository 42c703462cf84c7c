#pragma once

#include "app/models/play/board_game.h"
#include "app/play/lesson_run.h"

namespace hiki {

/// A board game that a lesson directs, with the lesson's words. It is not kept in the history.
class LessonGame final : public hiki::BoardGame {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App starts lessons.")
    /// Its place in App.lessons.
    Q_PROPERTY(int index READ index CONSTANT)
    Q_PROPERTY(QString text READ text NOTIFY lessonChanged)
    Q_PROPERTY(bool done READ isDone NOTIFY lessonChanged)

public:
    /// `run` must outlive the game.
    LessonGame(Services& services, const LessonRun& run, int index);

    int index() const { return m_index; }
    QString title() const override;
    QString text() const;
    bool isDone() const { return m_run.isDoneAt(m_told); }

signals:
    void lessonChanged();

private:
    void followGame();

    const LessonRun& m_run;
    int m_index;
    /// The words wait until the roll that they speak of has been seen.
    std::size_t m_told = 0;
};

} // namespace hiki
