#pragma once

#include "app/history/store.h"
#include "app/threads/latest_job.h"

#include <QtQml/qqmlregistration.h>

namespace hiki {

/// Review all: works through the history's finished games in the background, the newest first.
/// Until it is stopped or done, it goes on after a restart.
class ReviewQueue : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.reviewQueue.")
    Q_PROPERTY(bool running MEMBER m_running NOTIFY changed)
    /// Both count the games of this run.
    Q_PROPERTY(int done MEMBER m_done NOTIFY changed)
    Q_PROPERTY(int total READ total NOTIFY changed)
    /// How the last run ended, or empty.
    Q_PROPERTY(QString outcome MEMBER m_outcome NOTIFY changed)

public:
    ReviewQueue(history::Store& store, const Catalog& catalog);

    Q_INVOKABLE void start();
    Q_INVOKABLE void stop();

    int total() const { return static_cast<int>(m_ids.size()); }

signals:
    void changed();
    /// It was stopped, or is done.
    void ended();

private:
    /// Runs a job of the history, whose answer counts only in the run that asked.
    template <typename Work, typename Done>
    void run(Work work, Done done);
    void takeNext();
    void review(GameRecord record);
    void end(const QString& outcome);
    void setRunning(bool running);

    history::Store& m_store;
    const Catalog& m_catalog;
    bool m_running = false;
    int m_run = 0;
    std::vector<std::string> m_ids;
    int m_done = 0;
    int m_skipped = 0;
    QString m_outcome;
    LatestJob m_job;
};

} // namespace hiki
