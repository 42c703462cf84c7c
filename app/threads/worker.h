#pragma once

#include "app/threads/mailbox.h"

#include <QThread>

#include <future>

namespace hiki {

/// Does work in order on a thread of its own, which starts with the first piece.
class Worker {
public:
    Worker();
    /// Waits for the work that is left, and drops its replies.
    ~Worker();
    Q_DISABLE_COPY_MOVE(Worker)

    void start(std::function<void()> work);
    /// For the work to call: `call` is made on the thread that made the worker.
    void reply(std::function<void()> call) { m_replies.post(std::move(call)); }

    bool hasStarted() const { return m_thread.isRunning(); }
    /// Returns when all work that has been started is done.
    void wait();
    /// Whether it was done within that time.
    bool waitAtMost(std::chrono::milliseconds timeout);

private:
    std::future<void> endOfWork();

    QThread m_thread;
    Mailbox m_work;
    Mailbox m_replies;
};

} // namespace hiki
