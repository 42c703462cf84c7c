// The lessons and the rulebook.

#include "engine/notation/action_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

using namespace hiki;
using namespace hiki::test;

class LearnTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonCanBePlayedThrough() {
        Driver driver;
        driver.tapAll({"learn", "lesson0"});
        driver.play("a2a3");
        QCOMPARE(driver.text("notice"), "This lesson asks for something else.");
        const int count = driver.app().lessons()->rows()->rowCount();
        QCOMPARE(count, 6 + catalog().ruleSets().size());
        for (int index = 0; index < count; ++index) {
            const LessonRun& run = *driver.app().lessons()->run(index);
            while (run.demandedIn(driver.board().game())) {
                const Game& game = driver.board().game();
                const std::size_t before = game.events().size();
                QVERIFY(!driver.shows("nextLesson"));
                driver.play(QString::fromStdString(formatPlayed(game.rules(), run.nextIn(game))));
                QVERIFY2(game.events().size() > before, qPrintable(driver.text("lessonText")));
            }
            driver.tap("nextLesson");
        }
        QCOMPARE(driver.app().lessons()->property("done").toStringList().size(), count);
        QVERIFY(driver.shows("lesson0"));
    }

    void twoTapsOnTheVictimMakeEveryStrikeOfALesson() {
        Driver driver;
        for (int index = 0; index < driver.app().lessons()->rows()->rowCount(); ++index) {
            driver.app().startLesson(index);
            driver.settle();
            while (const auto action = driver.board().controller().demanded()) {
                const std::size_t before = driver.board().game().events().size();
                driver.tapSquare(
                    Wording::square(action->isStrike() ? action->to() : action->from()));
                driver.tapSquare(Wording::square(action->to()));
                QVERIFY2(driver.board().game().events().size() > before,
                         qPrintable(driver.text("lessonText")));
                if (driver.shows("option1"))
                    driver.tap("option1");
            }
            QCOMPARE(driver.shows("playAGame"), index == 5 || index == 11);
        }
        driver.tapAll({"playAGame", "computer"});
        QVERIFY(driver.board().state().againstComputer);
    }

    void theRulebookTeachesWhatIsEasilyMissed() {
        Driver driver;
        driver.tapAll({"learn", "tabs/1"});
        for (const char* point :
             {"move as in chess", "A move never captures", "sideways and backwards",
              "6, 6, 1 misses", "blocks a line", "one long shot costs your move",
              "4 hits a pawn, 5 a knight or bishop, 6 a rook or queen",
              "On its first rank it steps one", "does not end by itself", "any combination"})
            QVERIFY2(driver.says(point), point);
    }
};

HIKI_TEST(LearnTest, QGuiApplication)
#include "learn_test.moc"
