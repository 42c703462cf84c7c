#pragma once

#include "app/threads/mailbox.h"

#include <QThread>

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

private:
    QThread m_thread;
    Mailbox m_work;
    Mailbox m_replies;
};

} // namespace hiki
