#pragma once

#include "app/history/store.h"
#include "app/host/plugin_host.h"
#include "app/models/common/services.h"

#include <QQmlParserStatus>
#include <QtQml/qqmlregistration.h>

namespace hiki {

/// The base of a model that QML makes. It has the services, and tells why its work has failed.
class PageModel : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ANONYMOUS
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)
    /// Why the last thing did not work, or empty.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY problemChanged)

public:
    bool isBusy() const { return m_work.isRunning(); }
    QString problem() const { return m_problem; }

    void classBegin() override { m_services = &Services::ofQmlObject(*this); }
    void componentComplete() override {}

signals:
    void busyChanged();
    void problemChanged();

protected:
    Services& services() const { return *m_services; }
    history::Store& store() const { return m_services->store; }
    PluginHost& plugins() const { return m_services->plugins; }
    const Catalog& catalog() const { return plugins().catalog(); }
    void setProblem(const QString& problem);

    /// These two say whether the work was done. What it throws becomes the problem.
    bool attempt(const std::function<void()>& work);
    bool use(const std::function<void(history::Database&)>& work);

    /// As Task::start. What the job throws becomes the problem.
    template <typename Work, typename Done>
    void startJob(Work work, Done done) {
        setProblem({});
        m_work.start(
            std::move(work),
            [ this, done ]<typename... Result>(
                const Result&... result) requires std::is_invocable_v<Done, Result...> {
                done(result...);
                emit busyChanged();
            },
            std::bind_front(&PageModel::fail, this));
        emit busyChanged();
    }
    /// The same for work that takes a Database.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        attempt([&] {
            startJob([work, database = store().connection()] { return work(*database); }, done);
        });
    }
    void stop();

private:
    void fail(const Message& cause);

    Services* m_services = nullptr;
    QString m_problem;
    Task m_work;
};

} // namespace hiki
