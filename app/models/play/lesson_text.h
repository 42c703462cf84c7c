#pragma once

#include "app/host/text.h"
#include "app/play/controller.h"
#include "app/play/lesson_run.h"

#include <QtQml/qqmlregistration.h>

namespace hiki {

/// What a lesson says. Its words wait until the roll that they speak of has been seen.
class LessonText : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    /// Its place in App.lessons.
    Q_PROPERTY(int index READ index CONSTANT)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool done READ isDone NOTIFY changed)

public:
    LessonText(const Controller& controller, const LessonRun& run, int index)
        : m_controller(controller), m_run(run), m_index(index), m_text(text()) {}

    int index() const { return m_index; }
    QString title() const { return translated(m_run.title()); }
    QString text() const {
        return translated(
            m_run.textAt(std::min(m_controller.shownCount(), closedEventsOf(m_controller.game()))));
    }
    bool isDone() const { return m_controller.isIn<phase::Over>(); }

    void refresh() {
        if (std::exchange(m_text, text()) != m_text)
            emit told(m_text);
        emit changed();
    }

signals:
    void changed();
    void told(const QString& text);

private:
    const Controller& m_controller;
    const LessonRun& m_run;
    int m_index;
    QString m_text;
};

} // namespace hiki
