#include "app/threads/worker.h"

#include <future>

namespace hiki {

Worker::Worker() {
    m_work.moveToThread(&m_thread);
}

Worker::~Worker() {
    wait();
    m_thread.quit();
    m_thread.wait();
}

void Worker::start(std::function<void()> work) {
    m_work.post(std::move(work));
    m_thread.start();
}

void Worker::wait() {
    if (!hasStarted())
        return;
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> end = done->get_future();
    start([done] { done->set_value(); });
    end.wait();
}

} // namespace hiki
