#include "app/threads/worker.h"

namespace hiki {

Worker::Worker() {
    // A search keeps its lists of actions on the stack, and Android gives a thread one megabyte.
    m_thread.setStackSize(4 << 20);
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
    if (hasStarted())
        endOfWork().wait();
}

bool Worker::waitAtMost(std::chrono::milliseconds timeout) {
    return !hasStarted() || endOfWork().wait_for(timeout) == std::future_status::ready;
}

std::future<void> Worker::endOfWork() {
    const auto done = std::make_shared<std::promise<void>>();
    std::future<void> end = done->get_future();
    start([done] { done->set_value(); });
    return end;
}

} // namespace hiki
