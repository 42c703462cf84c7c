#include "app/jobs/runner.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPointer>

namespace hiki {
namespace {

/// With the step that runs over, it leaves half of a frame for drawing.
constexpr std::chrono::milliseconds Slice{6};
constexpr std::chrono::milliseconds Frame{16};

} // namespace

Runner& Runner::instance() {
    static QPointer<Runner> runner;
    if (!runner)
        runner = new Runner;
    return *runner;
}

Runner::Runner() : QObject(QCoreApplication::instance()) {
    m_timer.callOnTimeout(this, &Runner::work);
}

void Runner::waitForAFrame() {
    // A wait is never made longer, or a stream of touches would stop all work.
    if (!isIdle() && m_timer.interval() == 0)
        m_timer.start(Frame);
}

void Runner::step() {
    const auto next = std::ranges::min_element(m_tasks, {}, &Task::m_priority);
    Task* task = *next;
    m_tasks.erase(next);
    m_tasks.push_back(task);
    task->step();
}

void Runner::work() {
    m_timer.setInterval(0);
    for (const QDeadlineTimer end(Slice, Qt::PreciseTimer); !isIdle() && !end.hasExpired();)
        step();
    if (isIdle())
        m_timer.stop();
}

void Task::cancel() {
    if (std::exchange(m_running, nullptr))
        std::erase(Runner::instance().m_tasks, this);
}

void Task::run(Job<Reply> job, Failed failed) {
    cancel();
    m_running = std::make_shared<Running>(Running{std::move(job), std::move(failed)});
    Runner::instance().m_tasks.push_back(this);
    if (QTimer& timer = Runner::instance().m_timer; !timer.isActive())
        timer.start(0);
}

void Task::step() {
    // What a job tells in a step may lead to its being cancelled.
    const std::shared_ptr<Running> running = m_running;
    if (!running->job.step() || running.use_count() == 1)
        return;
    cancel();
    const auto cause = failureOf([&] { running->job.finish()(); });
    if (cause && running->failed)
        running->failed(*cause);
    else if (cause)
        emit Runner::instance().failed(*cause);
}

std::optional<Message> failureOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const InputError& error) {
        return error.cause();
    } catch (const std::exception& error) {
        return Message({}, error.what());
    }
}

} // namespace hiki
