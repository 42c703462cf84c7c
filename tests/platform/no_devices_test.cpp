#include "app/platform/outputs.h"
#include "app/platform/quiet_worker.h"
#include "tests/support/cli_run.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QGuiApplication>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QThread>

using namespace hiki;

namespace {

constexpr auto UseEverything = "use_everything";

void useEverything() {
    Outputs outputs;
    for (const Sound sound : {Sound::Move, Sound::Roll, Sound::Hit, Sound::Miss, Sound::Fall})
        outputs.play(sound);
    outputs.say("Hit", QLocale(QLocale::English));
    outputs.say("Huti", QLocale(QLocale::Finnish));
    outputs.setAwake(true);
}

qsizetype threadCount() {
    return QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot).size();
}

/// Starts only when the test lets it, and notes the threads on which it is made and destroyed.
struct SlowDevice {
    static inline QSemaphore mayStart{0};
    static inline QList<QThread*> threads;

    SlowDevice() {
        if (mayStart.tryAcquire(1, 10'000))
            threads << QThread::currentThread();
    }
    ~SlowDevice() { threads << QThread::currentThread(); }
    Q_DISABLE_COPY_MOVE(SlowDevice)
};

} // namespace

class NoDevicesTest : public QObject {
    Q_OBJECT

private slots:
    void nothingStartsBeforeItIsUsed() {
        const qsizetype before = threadCount();
        Outputs outputs;
        outputs.setAwake(false);
        QCOMPARE(threadCount(), before);
    }

    void aSlowDeviceNeverHoldsUpTheCaller() {
        QList<int> done;
        {
            QuietWorker<SlowDevice> worker;
            for (const int job : {1, 2, 3})
                worker.post([&done, job](SlowDevice&) { done << job; });
            SlowDevice::mayStart.release();
        }
        QCOMPARE(done, QList({1, 2, 3}));
        QCOMPARE(SlowDevice::threads.size(), 2);
        QVERIFY(!SlowDevice::threads.contains(QThread::currentThread()));
    }

    void aDeviceThatHangsIsLeftBehind() {
        const auto mayAnswer = std::make_shared<QSemaphore>();
        const auto answered = std::make_shared<std::atomic<bool>>(false);
        QuietWorker<QObject>().post([mayAnswer, answered](QObject&) {
            std::ignore = mayAnswer->tryAcquire(1, 60'000);
            *answered = true;
        });
        QVERIFY(!*answered);
        mayAnswer->release();
        QTRY_VERIFY(*answered);
    }

    void onlyTheWorkersMessagesAreDropped() {
        QTest::failOnWarning("from the worker");
        QTest::ignoreMessage(QtWarningMsg, "from the app");
        QuietWorker<QObject>().post([](QObject&) { qWarning("from the worker"); });
        qWarning("from the app");
    }

    void printsNothingWithNoAudioVoiceOrBus() {
        // The environment that CTest gives every test has none of them.
        const QTemporaryDir runtime;
        qputenv("XDG_RUNTIME_DIR", runtime.path().toLocal8Bit());
        const auto run = test::runProgram(QCoreApplication::applicationFilePath(), {UseEverything});
        QCOMPARE(run.out + run.err, "");
        QCOMPARE(run.exitCode, 0);
    }
};

HIKI_TEST(NoDevicesTest, QGuiApplication)

const bool UseEverythingIsAdded = test::addSuite(UseEverything, [](int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    useEverything();
    return 0;
});

#include "no_devices_test.moc"
