#include "app/models/common/page_model.h"

#include "app/host/text.h"

namespace hiki {

void PageModel::setProblem(const QString& problem) {
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

bool PageModel::attempt(const std::function<void()>& work) {
    const auto cause = failureOf(work);
    setProblem(cause ? translated(*cause) : QString());
    return !cause;
}

bool PageModel::use(const std::function<void(history::Database&)>& work) {
    return attempt([&] { work(*store().connection()); });
}

void PageModel::stop() {
    m_work.cancel();
    emit busyChanged();
}

void PageModel::fail(const Message& cause) {
    setProblem(translated(cause));
    emit busyChanged();
}

} // namespace hiki
