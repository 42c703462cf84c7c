#pragma once

#include "engine/support/job.h"
#include "engine/support/message.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <memory>

namespace hiki {

class Task;

/// Steps the jobs of all tasks in turn, for a few milliseconds between frames.
class Runner : public QObject {
    Q_OBJECT

public:
    static Runner& instance();

    bool isIdle() const { return m_tasks.empty(); }
    /// Gives the job whose turn it is one step. There must be one.
    void step();
    /// Leaves the thread to the frame that answers a tap.
    void waitForAFrame();

signals:
    /// A job has thrown, and its task has no place of its own to say so.
    void failed(const hiki::Message& cause);

private:
    friend class Task;

    Runner();
    void work();

    std::deque<Task*> m_tasks;
    QTimer m_timer{this};
};

/// Holds one job for the runner. The job ends with it, or when it is given another.
class Task {
public:
    /// A job in the background waits for all others.
    enum class Priority : std::uint8_t { Usual, Background };
    using Failed = std::function<void(const Message& cause)>;

    explicit Task(Priority priority = Priority::Usual) : m_priority(priority) {}
    ~Task() { cancel(); }
    Q_DISABLE_COPY_MOVE(Task)

    bool isRunning() const { return m_running != nullptr; }
    void cancel();

    /// `work` makes the Job, and is kept as long, so the job may refer to its captures. `done` gets
    /// the result, and `failed` the cause of whatever was thrown. Neither is called from here.
    template <typename Work, typename Done>
    void start(Work work, Done done, Failed failed = {}) {
        run(replyTo(std::move(work), std::move(done)), std::move(failed));
    }

private:
    friend class Runner;
    using Reply = std::function<void()>;
    struct Running {
        Job<Reply> job;
        Failed failed;
    };

    template <typename Work, typename Done>
    static Job<Reply> replyTo(Work work, Done done) {
        auto job = work();
        if constexpr (std::is_invocable_v<Done>) {
            co_await job;
            co_return done;
        } else {
            auto result = co_await job;
            co_return std::bind_front(done, std::move(result));
        }
    }

    void run(Job<Reply> job, Failed failed);
    void step();

    Priority m_priority;
    std::shared_ptr<Running> m_running;
};

/// Does the work, and gives the cause of whatever it throws.
std::optional<Message> failureOf(const std::function<void()>& work);

} // namespace hiki
