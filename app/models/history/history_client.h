#pragma once

#include "app/history/store.h"
#include "app/models/common/services.h"

#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace hiki {

/// The base of a model that QML makes and that uses the history off the UI thread.
class HistoryClient : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    /// Why the last job failed, or empty.
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)

public:
    bool isBusy() const { return m_pending > 0; }
    QString problem() const { return m_problem; }

    void classBegin() override { m_services = &Services::ofQmlObject(*this); }
    void componentComplete() override {}

signals:
    void busyChanged();
    void problemChanged();

protected:
    history::Store& store() const { return m_services->store; }
    /// It outlives every job.
    const Catalog& catalog() const;
    virtual history::Jobs& jobs() { return store().jobs(); }
    void setProblem(const QString& problem);

    /// `work` takes a Database and must own all else that it reads. `done` gets its result, if any.
    template <typename Work, typename Done>
    void run(Work work, Done done) {
        countJobs(1);
        jobs().run(
            this, std::move(work),
            [this, done]<typename... Result>(Result&&... result) {
                done(std::forward<Result>(result)...);
                countJobs(-1);
            },
            [this](const history::JobFailure& failure) { fail(failure); });
    }

    /// The same for a question that makes those before it obsolete: they are skipped.
    template <typename Work, typename Done>
    void ask(Work work, Done done) {
        using Found = std::invoke_result_t<Work, history::Database&>;
        const int number = ++*m_lastQuestion;
        run(
            [work, number, last = m_lastQuestion](history::Database& database) {
                return number == *last ? std::optional(work(database)) : std::nullopt;
            },
            [this, done, number](std::optional<Found> answer) {
                if (number == *m_lastQuestion)
                    done(std::move(*answer));
            });
    }

private:
    void countJobs(int change);
    void fail(const history::JobFailure& failure);

    Services* m_services = nullptr;
    int m_pending = 0;
    QString m_problem;
    std::shared_ptr<std::atomic<int>> m_lastQuestion = std::make_shared<std::atomic<int>>(0);
};

} // namespace hiki
