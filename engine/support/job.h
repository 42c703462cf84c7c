#pragma once

// Long work as a coroutine, so that one thread can do it between frames:
//
//     Job<int> sumOf(const Games& games) {
//         int sum = 0;
//         for (const Game& game : games) {
//             sum += co_await scoreOf(game);
//             co_await EndOfStep();
//         }
//         co_return sum;
//     }
//
// Give each co_await a statement of its own. GCC 12 miscompiles one inside ?: or beside a
// temporary aggregate that has a destructor.

#include <exception>
#include <optional>
#include <utility>
// Qt 6.4's moc cannot read this one if it comes first.
#include <coroutine>

namespace hiki {

/// A job awaits this after a millisecond or two of work.
using EndOfStep = std::suspend_always;

/// What the promises of all jobs share.
struct JobState {
    std::coroutine_handle<> coroutine;
    /// The job that this one waits for.
    JobState* awaited = nullptr;
    std::exception_ptr thrown;

    bool step() {
        if (awaited != nullptr && !awaited->step())
            return false;
        awaited = nullptr;
        coroutine.resume();
        return coroutine.done();
    }

    // NOLINTBEGIN(readability-identifier-naming): the language gives these names.
    static std::suspend_always initial_suspend() { return {}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    void unhandled_exception() { thrown = std::current_exception(); }
};

template <typename Result>
struct JobResult : JobState {
    std::optional<Result> value;

    void return_value(Result result) { value.emplace(std::move(result)); }
    Result take() { return std::move(*value); }
};

template <>
struct JobResult<void> : JobState {
    static void return_void() {}
    static void take() {}
};

/// It does nothing until it is stepped, finished or awaited, and it ends wherever it stands when it
/// is destroyed. What it was given by reference must outlive it.
template <typename Result = void>
class [[nodiscard]] Job {
public:
    struct promise_type : JobResult<Result> {
        Job get_return_object() {
            this->coroutine = std::coroutine_handle<promise_type>::from_promise(*this);
            return Job(this);
        }
    };

    Job(Job&& other) noexcept : m_state(std::exchange(other.m_state, nullptr)) {}
    ~Job() {
        if (m_state != nullptr)
            m_state->coroutine.destroy();
    }

    /// Says whether it is done.
    bool step() { return m_state->coroutine.done() || m_state->step(); }
    /// Does all the steps that are left. Gives the result, or throws what the job threw.
    Result finish() {
        while (!step()) {
        }
        if (m_state->thrown)
            std::rethrow_exception(m_state->thrown);
        return m_state->take();
    }

    bool await_ready() { return step(); }
    template <typename Promise>
    void await_suspend(std::coroutine_handle<Promise> waiting) {
        waiting.promise().awaited = m_state;
    }
    Result await_resume() { return finish(); }
    // NOLINTEND(readability-identifier-naming)

private:
    explicit Job(promise_type* state) : m_state(state) {}

    promise_type* m_state;
};

} // namespace hiki
