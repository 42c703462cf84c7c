#pragma once

#include "app/history/database.h"
#include "app/threads/worker.h"
#include "engine/support/message.h"

#include <QPointer>

namespace hiki::history {

/// Why a job gave no result.
struct JobFailure {
    /// For translated() in app/host.
    Message cause;
    /// Nothing for bad input.
    std::optional<Fault> fault;
};

/// Runs jobs in order on a thread of its own, each with its own connection. Give a long import its
/// own Jobs, so that lists do not wait for it. Its end waits for the jobs, so no edit is lost.
class Jobs {
public:
    using Failed = std::function<void(const JobFailure& failure)>;

    explicit Jobs(QString path) : m_path(std::move(path)) {}

    /// Calls `work(Database&)` over there. Back on this thread, unless `receiver` is gone by then,
    /// it calls `done` with the result, if there is one, or else `failed`.
    template <typename Work, typename Done>
    void run(QObject* receiver, Work work, Done done, Failed failed) {
        start(
            receiver,
            [work, done](Database& database) mutable -> Reply {
                if constexpr (std::is_void_v<decltype(work(database))>) {
                    work(database);
                    return done;
                } else {
                    auto result = std::make_shared<decltype(work(database))>(work(database));
                    return [done, result]() mutable { done(std::move(*result)); };
                }
            },
            std::move(failed));
    }

    void wait() { m_worker.wait(); }

private:
    using Reply = std::function<void()>;

    void start(QObject* receiver, std::function<Reply(Database&)> job, Failed failed);

    QString m_path;
    Worker m_worker;
};

} // namespace hiki::history
