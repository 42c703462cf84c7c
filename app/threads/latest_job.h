#pragma once

#include "app/threads/worker.h"

#include <atomic>
#include <memory>

namespace hiki {

/// Runs one piece of work at a time off the UI thread. A new one makes the last obsolete: that is
/// told to stop, and its result is never delivered.
class LatestJob {
public:
    using StopFlag = std::atomic<bool>;

    LatestJob() = default;
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    bool isRunning() const { return m_stop != nullptr; }
    void cancel();

    /// `work` takes the stop flag and must own all that it reads. `done` gets its result on the
    /// thread that made this object.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        cancel();
        m_stop = std::make_shared<StopFlag>(false);
        m_worker.start([this, stop = m_stop, work = std::move(work), done = std::move(done)] {
            if (*stop)
                return;
            m_worker.reply([this, stop, done, result = work(*stop)] {
                if (*stop)
                    return;
                m_stop.reset();
                done(result);
            });
        });
    }

private:
    std::shared_ptr<StopFlag> m_stop;
    Worker m_worker;
};

} // namespace hiki
