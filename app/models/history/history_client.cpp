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

bool HistoryClient::attempt(const std::function<void()>& work) {
    const auto cause = failureOf(work);
    setProblem(cause ? translated(*cause) : QString());
    return !cause;
}

bool HistoryClient::use(const std::function<void(history::Database&)>& work) {
    return attempt([&] { work(*store().connection()); });
}

void HistoryClient::stop() {
    m_work.cancel();
    emit busyChanged();
}

void HistoryClient::fail(const Message& cause) {
    setProblem(translated(cause));
    emit busyChanged();
}

} // namespace hiki
