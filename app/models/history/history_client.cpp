#include "app/models/history/history_client.h"

#include "app/host/plugin_host.h"
#include "app/host/text.h"

namespace hiki {

const Catalog& HistoryClient::catalog() const {
    return m_services->plugins.catalog();
}

void HistoryClient::setProblem(const QString& problem) {
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

void HistoryClient::countJobs(int change) {
    const bool wasBusy = isBusy();
    m_pending += change;
    if (change > 0)
        setProblem({});
    if (isBusy() != wasBusy)
        emit busyChanged();
}

void HistoryClient::fail(const history::JobFailure& failure) {
    setProblem(translated(failure.cause));
    countJobs(-1);
}

} // namespace hiki
