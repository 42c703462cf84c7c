#include "app/play/computer_seat.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QThread>

using namespace hiki;

namespace {

int workUntilStopped(const LatestJob::StopFlag& stop) {
    while (!stop)
        QThread::yieldCurrentThread();
    return -1;
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void worksAndRepliesInOrder() {
        Worker worker;
        QList<int> done;
        QList<int> replied;
        for (int number = 0; number < 100; ++number) {
            worker.start([&, number] {
                done << (QThread::currentThread() == thread() ? -1 : number);
                worker.reply([&, number] {
                    replied << (QThread::currentThread() == thread() ? number : -1);
                });
            });
        }
        worker.wait();
        QCOMPARE(done.size(), 100);
        QVERIFY(std::ranges::is_sorted(done) && done.first() == 0);
        QVERIFY(replied.isEmpty());
        QTRY_COMPARE(replied, done);
    }

    void finishesItsWorkWhenItIsDestroyed() {
        bool done = false;
        Worker().start([&] {
            QThread::msleep(20);
            done = true;
        });
        QVERIFY(done);
    }

    void deliversOnlyTheLatestResultAndOnThisThread() {
        LatestJob job;
        QList<int> results;
        const auto note = [&](int result) {
            QCOMPARE(QThread::currentThread(), thread());
            results << result;
        };
        job.start(workUntilStopped, note);
        for (int number = 1; number <= 100; ++number)
            job.start([number](const LatestJob::StopFlag&) { return number; }, note);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, QList{100});
    }

    void stopsItsWorkWhenItIsDestroyed() {
        bool delivered = false;
        LatestJob().start(workUntilStopped, [&](int) { delivered = true; });
        QCoreApplication::processEvents();
        QVERIFY(!delivered);
    }

    void theComputerThinksOnItsOwnCopyOfTheGame() {
        LatestJob job;
        std::optional<Decision> decision;
        startThinking(job, test::gameOf("8/8/8/3kK3/8/8/8/8 w - -"), 2,
                      [&](const Decision& made) { decision = made; });
        QTRY_VERIFY(decision);
        QVERIFY(decision->action.isStrike());
    }
};

HIKI_TEST(JobsTest, QCoreApplication)
#include "jobs_test.moc"
