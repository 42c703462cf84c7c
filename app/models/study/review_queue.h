#pragma once

#include "app/history/store.h"
#include "app/jobs/runner.h"

#include <QtQml/qqmlregistration.h>

namespace hiki {

/// Review all: works through the history's finished games in the background, the newest first.
class ReviewQueue : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.reviewQueue.")
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    /// Both count the games of this run.
    Q_PROPERTY(int done MEMBER m_done NOTIFY changed)
    Q_PROPERTY(int total READ total NOTIFY changed)
    /// How the last run ended, or empty.
    Q_PROPERTY(QString outcome MEMBER m_outcome NOTIFY changed)

public:
    explicit ReviewQueue(history::Store& store) : m_store(store) {}

    Q_INVOKABLE void start();
    Q_INVOKABLE void stop();

    bool isRunning() const { return m_task.isRunning(); }
    int total() const { return static_cast<int>(m_ids.size()); }

signals:
    void changed();
    /// It was stopped, or is done.
    void ended();

private:
    Job<> reviewAll();
    Job<> review(std::string id);
    void end(const QString& outcome);

    history::Store& m_store;
    std::vector<std::string> m_ids;
    int m_done = 0;
    int m_skipped = 0;
    QString m_outcome;
    Task m_task{Task::Priority::Background};
};

} // namespace hiki
