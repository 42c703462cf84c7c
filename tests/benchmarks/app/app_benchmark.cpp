// Measures the app's start, its taps, its rest and its memory. Name one of them to run only that.

#include "app/history/database.h"
#include "app/models/common/wording.h"
#include "tests/benchmarks/many_games.h"
#include "tests/ui/history_scenes.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QSignalSpy>
#include <QTimer>

#include "app/play/computer_seat.h"
#include "engine/analysis/review.h"
#include <ctime>
#include <unistd.h>

using namespace hiki;
using namespace hiki::test;

namespace {

double millisecondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double quantileOf(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

double residentMegabytes() {
    const double pages = readFile("/proc/self/statm").split(' ').value(1).toDouble();
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// Times the UI thread from a finger's landing until the frame that answers it is laid out.
class TapTimer : public QObject {
public:
    explicit TapTimer(QQuickWindow& window) {
        window.installEventFilter(this);
        connect(&window, &QQuickWindow::afterAnimating, this, [this] {
            if (std::exchange(m_lifted, false))
                m_times.push_back(millisecondsOn(CLOCK_THREAD_CPUTIME_ID) - m_landed);
        });
    }

    void report(const char* what) {
        std::printf("%-28s %4zu taps: median %5.1f ms, 99 %% %5.1f ms, worst %5.1f ms\n", what,
                    m_times.size(), quantileOf(m_times, 0.5), quantileOf(m_times, 0.99),
                    quantileOf(m_times, 1));
        m_times.clear();
    }

    std::size_t count() const { return m_times.size(); }
    double last() const { return m_times.back(); }
    void forget() { m_times.clear(); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::TouchBegin)
            m_landed = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
        m_lifted = m_lifted || event->type() == QEvent::TouchEnd;
        return false;
    }

private:
    std::vector<double> m_times;
    double m_landed = 0;
    bool m_lifted = false;
};

void reportWait(const char* what, const std::function<void()>& work) {
    const double wall = millisecondsOn(CLOCK_MONOTONIC);
    work();
    std::printf("  %-24s %6.0f ms\n", what, millisecondsOn(CLOCK_MONOTONIC) - wall);
}

/// Touches a piece again and again for as long as there is long work, and times a clock that ticks
/// at every frame, as an animation's does.
void reportTapsDuring(const char* what, Driver& driver, const std::function<void()>& start) {
    TapTimer timer(*driver.window());
    std::vector<double> gaps;
    double last = millisecondsOn(CLOCK_MONOTONIC);
    QTimer frames;
    frames.setTimerType(Qt::PreciseTimer);
    frames.callOnTimeout([&] {
        const double now = millisecondsOn(CLOCK_MONOTONIC);
        gaps.push_back(now - std::exchange(last, now));
    });
    frames.start(16);
    while (timer.count() < 300) {
        for (start(); !Runner::instance().isIdle();)
            driver.tapSquare("g8");
    }
    timer.report(what);
    std::printf("%28s from frame to frame: median %.0f ms, 99 %% %.0f ms, worst %.0f ms\n", "",
                quantileOf(gaps, 0.5), quantileOf(gaps, 0.99), quantileOf(gaps, 1));
}

void reportRest(Driver& driver, const char* what) {
    const auto wait = [](int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    // By then the search for damage and the daily backup are over.
    wait(6000);
    const QSignalSpy frames(driver.window(), &QQuickWindow::frameSwapped);
    const double before = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID);
    wait(10'000);
    std::printf("%-28s %5.1f ms of processor and %lld frames in 10 s\n", what,
                millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - before,
                static_cast<long long>(frames.size()));
}

/// Shows every action of a new game, with a frame after each tenth.
void watch(Driver& driver, const Game& game) {
    driver.app().open(GameSetup{.start = {game.sharedRules(), game.start()}}.newRecord());
    Controller& shown = driver.board().controller();
    for (int count = 1; shown.game().events().size() < game.events().size(); ++count) {
        const auto& played = std::get<PlayedAction>(game.events()[shown.game().events().size()]);
        driver.dice.append(played.roll.faces);
        shown.handle(command::Act{played.action});
        shown.handle(command::Skip{});
        shown.handle(command::Choose{played.action});
        if (count % 10 == 0)
            driver.settle();
    }
    driver.settle();
}

} // namespace

class AppBenchmark : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QTEST_FUNCTION_TIMEOUT", "3600000"); }

private slots:
    void start() {
        const QTemporaryDir folder;
        {
            history::Database database(folder.filePath("full"));
            history::importGames(database, catalog(), manyGames(10'000)).finish();
        }
        const std::vector<QStringList> commands{
            {QCoreApplication::applicationDirPath() + "/empty_window"},
            {builtPath("hiki"), "--smoke", "--size", "1280x800", "--db", folder.filePath("empty")},
            {builtPath("hiki"), "--smoke", "--size", "1280x800", "--db", folder.filePath("full")}};
        std::vector<std::vector<double>> times(commands.size());
        for (int run = 0; run < 21; ++run) {
            for (std::size_t index = 0; index < commands.size(); ++index) {
                const double before = millisecondsOn(CLOCK_MONOTONIC);
                QCOMPARE(QProcess::execute(commands[index].first(), commands[index].mid(1)), 0);
                times[index].push_back(millisecondsOn(CLOCK_MONOTONIC) - before);
            }
        }
        std::printf("empty window %.0f ms, hiki %.0f ms, with 10,000 games %.0f ms\n",
                    quantileOf(times[0], 0.5), quantileOf(times[1], 0.5),
                    quantileOf(times[2], 0.5));
    }

    void taps() {
        Driver driver(WideTablet);
        driver.incubate();
        TapTimer timer(*driver.window());
        for (int tap = 0; tap < 100; ++tap)
            driver.tapAt({2, 2});
        timer.report("on nothing (to compare)");

        const Game game = conformanceGame(2).game;
        driver.remember("ruleIds", Wording::ids(game.rules()));
        driver.tap("twoPlayers");
        timer.forget();
        driver.play(game);
        timer.report("a whole game");

        driver.dice.improvise(1);
        driver.tapAll({"back", "diceOnly"});
        timer.forget();
        for (int strike = 0; strike < 100; ++strike)
            driver.tapAll({"white-rook", "black-pawn", "distance3"});
        timer.report("dice only");
    }

    void tapsDuringLongWork() {
        Driver driver(WideTablet);
        driver.incubate();
        driver.open("start");
        const Game game = conformanceGame(2).game;
        Task task;
        reportTapsDuring("while level 5 thinks", driver, [&] {
            startThinking(task, driver.board().game(), StrongestLevel, [](const Decision&) {});
        });
        reportTapsDuring("during a review", driver,
                         [&] { task.start([&] { return reviewOf(game); }, [](const Review&) {}); });
        const auto database = driver.application().store().connection();
        reportTapsDuring("during an import", driver, [&] {
            task.start(
                [&] { return history::importGames(*database, catalog(), manyGames(10'000)); },
                [](const history::ImportReport&) {});
        });
    }

    void verdict() {
        std::vector<double> times;
        for (int number = 1; number <= 40; ++number) {
            const Game game = conformanceGame(number).game;
            GameRecord record = GameSetup{.start = {game.sharedRules(), game.start()}}.newRecord();
            record.game = game;
            while (record.game.position().moveNumber > 30)
                record.game.truncate(record.game.events().size() - 1);
            if (game.position().moveNumber <= 31)
                continue;
            Driver driver(WideTablet);
            driver.app().open(record);
            driver.settle();
            driver.tapAll({"menu", "resign"});
            const double start = millisecondsOn(CLOCK_MONOTONIC);
            driver.tap("answer1");
            QEventLoop loop;
            connect(driver.find("result")->parentItem(), &QQuickItem::visibleChildrenChanged, &loop,
                    [&] {
                        if (driver.shows("gameVerdict"))
                            loop.quit();
                    });
            loop.exec();
            times.push_back(millisecondsOn(CLOCK_MONOTONIC) - start);
        }
        std::printf("the verdict of %zu games of 60 turns: median %.0f ms, worst %.0f ms\n",
                    times.size(), quantileOf(times, 0.5), quantileOf(times, 1));
    }

    void pages() {
        Driver driver(WideTablet);
        driver.incubate();
        addGames(driver, conformanceRecords(40));
        const QStringList route =
            QString("diceOnly menu close back lineup setUp back back twoPlayers menu close back "
                    "computer back history game0 back back statistics tabs/3 back "
                    "learn lesson0 back tabs/1 tabs/2 back settings back")
                .split(' ');
        TapTimer timer(*driver.window());
        std::vector<std::vector<double>> times(route.size());
        for (int round = 0; round < 3; ++round) {
            for (qsizetype step = 0; step < route.size(); ++step) {
                browse(driver, {route[step]});
                times[step].push_back(timer.last());
            }
        }
        for (qsizetype step = 0; step < route.size(); ++step) {
            std::printf("  %-22s first %5.1f ms, median %5.1f ms\n", qPrintable(route[step]),
                        times[step].front(), quantileOf(times[step], 0.5));
        }
        timer.report("pages, sheets and tabs");
    }

    void historyPages() {
        for (const int games : {10'000, 100'000}) {
            Driver driver(WideTablet);
            {
                history::Database database(driver.application().store().path());
                history::importGames(database, catalog(), manyGames(games)).finish();
            }
            // The first visit also reads the pages' code.
            browse(driver, {"history", "back", "statistics", "back"});
            std::printf("%d games\n", games);
            reportWait("opening the list", [&] { browse(driver, {"history"}); });
            reportWait("scrolling 100 screens", [&] {
                QQuickItem* list = driver.find("games");
                for (int screen = 0; screen < 100; ++screen) {
                    list->setProperty("contentY",
                                      list->property("contentY").toDouble() + list->height());
                    awaitHistory(driver);
                }
            });
            browse(driver, {"back"});
            for (const char* page : {"statistics", "tabs/1", "tabs/2", "tabs/3"})
                reportWait(page, [&] { browse(driver, {page}); });
            std::printf("  %.0f MB\n", residentMegabytes());
        }
    }

    void rest() {
        Driver driver(WideTablet);
        driver.set("animation", Settings::NormalAnimation);
        reportRest(driver, "at home");
        driver.tap("twoPlayers");
        driver.play("e2e4 d7d5 e4xd5/1");
        reportRest(driver, "in a game");
    }

    void memory() {
        Driver driver;
        for (int played = 1; played <= 200; ++played) {
            watch(driver, conformanceGame(played % 40 + 1).game);
            if (played % 5 == 0)
                driver.tap("back");
            if (played % 40 == 0)
                std::printf("after %3d games: %.1f MB\n", played, residentMegabytes());
        }
    }
};

QTEST_MAIN(AppBenchmark)
#include "app_benchmark.moc"
