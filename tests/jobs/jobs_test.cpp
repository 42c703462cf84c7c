#include "app/play/computer_seat.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

using namespace hiki;

namespace {

/// Adds its letter to the log at each step.
Job<int> logging(QString& log, char letter, int steps) {
    for (int step = 0; step < steps; ++step) {
        log += letter;
        co_await EndOfStep();
    }
    co_return steps;
}

Job<int> throwing() {
    co_await EndOfStep();
    throw std::runtime_error("no luck");
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void aJobTakesTheStepsOfThoseThatItAwaits() {
        QString log;
        const auto both = [&]() -> Job<int> {
            const int first = co_await logging(log, 'a', 2);
            co_return first + co_await logging(log, 'b', 1);
        };
        Job<int> job = both();
        while (!job.step())
            log += '|';
        QCOMPARE(log, "a|a|b|");
        QCOMPARE(job.finish(), 3);
    }

    void tasksTakeTurnsAndTheBackgroundWaits() {
        QString log;
        Task last(Task::Priority::Background);
        Task one;
        Task other;
        last.start([&] { return logging(log, 'z', 2); }, [](int) {});
        one.start([&] { return logging(log, 'a', 3); }, [](int) {});
        other.start([&] { return logging(log, 'b', 1); }, [](int) {});
        QVERIFY(log.isEmpty());
        QTRY_VERIFY(Runner::instance().isIdle());
        QCOMPARE(log, "abaazz");
    }

    void onlyTheLatestJobOfATaskAnswers() {
        QString log;
        Task task;
        QList<int> results;
        for (int steps = 1; steps <= 3; ++steps)
            task.start([&, steps] { return logging(log, 'a', steps); },
                       [&](int made) { results << made; });
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(results, QList{3});
    }

    void aJobEndsWithItsTaskOrWhenItCancelsItself() {
        bool ended = false;
        bool answered = false;
        auto task = std::make_unique<Task>();
        task->start(
            [&]() -> Job<> {
                const auto guard = qScopeGuard([&] { ended = true; });
                co_await EndOfStep();
                task.reset();
            },
            [&] { answered = true; });
        QTRY_VERIFY(ended);
        QVERIFY(!answered && Runner::instance().isIdle());
    }

    void aJobThatThrowsEndsWithAMessage() {
        Task task;
        std::string told;
        const auto note = [&](const Message& cause) { told += cause.english(); };
        task.start(
            throwing, [](int) {}, note);
        QTRY_COMPARE(told, "no luck");
        const QObject listener;
        connect(&Runner::instance(), &Runner::failed, &listener, note);
        task.start(throwing, [](int) {});
        QTRY_COMPARE(told, "no luckno luck");
        QVERIFY(!task.isRunning());
    }

    void aStreamOfTouchesStopsNoWork() {
        Task task;
        bool isDone = false;
        task.start([]() -> Job<> { co_await EndOfStep(); }, [&] { isDone = true; });
        QVERIFY(QTest::qWaitFor([&] {
            Runner::instance().waitForAFrame();
            return isDone;
        }));
    }

    void theComputerThinksOnItsOwnCopyOfTheGame() {
        Task job;
        std::optional<Decision> decision;
        startThinking(job, test::gameOf("8/8/8/3kK3/8/8/8/8 w - -"), StrongestLevel,
                      [&](const Decision& made) { decision = made; });
        QTRY_VERIFY(decision);
        QVERIFY(decision->action.isStrike());
    }
};

HIKI_TEST(JobsTest, QCoreApplication)
#include "jobs_test.moc"
