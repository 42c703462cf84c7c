// The home screen and the way to a new game.

#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"
#include "tests/ui/layout_audit.h"

using namespace hiki;
using namespace hiki::test;

class HomeTest : public QObject {
    Q_OBJECT

private slots:
    void enterGoesFromWhitesNameToBlacks() {
        Driver driver;
        driver.tap("lineup");
        driver.type("whiteName/field", "Aino");
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_L);
        QCOMPARE(driver.app().form()->players(), "Aino – l");
    }

    void aResultIsOfferedAfterOneRestartOnly() {
        Driver driver;
        driver.tap("diceOnly");
        driver.call("w:PxK@1/6");
        driver.restart();
        QVERIFY(driver.shows("continue0"));
        driver.restart();
        QVERIFY(!driver.shows("continue0"));
    }

    void staysWholeWithManyImportedGamesAndALongName() {
        Driver driver(SmallPhone);
        driver.open("start");
        driver.play("e2e4");
        QByteArray records;
        for (int game = 0; game < 200; ++game)
            records += QString("[Variant \"Hiki\"]\n[White \"%1\"]\n[Black \"%2\"]\n\n1. e4 *\n\n")
                           .arg(QString(2000, 'W'))
                           .arg(game)
                           .toUtf8();
        addGames(driver, records);
        driver.tap("back");
        QCOMPARE(driver.text("continue0"), "Continue: White – Black");
        QCOMPARE(driver.text("moreGames"), "200 more games");
        driver.tap("moreGames");
        QCOMPARE(driver.text("moreGames"), "180 more games");
        QVERIFY(driver.find("continue1")->height() < 150);
        QCOMPARE(layoutFaultsOf(*driver.window()), QStringList());
        driver.tap("lineup");
        QCOMPARE(layoutFaultsOf(*driver.window()), QStringList());
        driver.tapAll({"back", "continue1", "menu", "resign"});
        QCOMPARE(layoutFaultsOf(*driver.window()), QStringList());
    }

    void aReturningPairStartsAnyWayInOneTap() {
        Driver driver;
        driver.tap("lineup");
        driver.type("whiteName/field", "Aino");
        driver.type("blackName/field", "Lumi");
        driver.tapAll({"ruleSet rook", "timed", "back"});
        for (const char* way : {"diceOnly", "followBoard", "twoPlayers", "computer"}) {
            driver.restart();
            QCOMPARE(driver.text("lineup"), "Aino – Lumi");
            QVERIFY(driver.says("Rook's arrow · Clock 10+5") &&
                    driver.says("Aino – Computer (Casual)"));
            driver.tap(way);
            const GameHeader& header = driver.board().header();
            QCOMPARE(Wording::players(header),
                     qstrcmp(way, "computer") == 0 ? "Aino – Computer (Casual)" : "Aino – Lumi");
            QCOMPARE(header.tag("TimeControl"), header.mode == Mode::DiceOnly ? "" : "600+5");
            QCOMPARE(Wording::ids(driver.board().rules()), QStringList{"rook"});
        }
    }

    void offersTheLessonsUntilTheyAreDoneOrDismissed() {
        for (const bool dismisses : {true, false}) {
            Driver driver;
            driver.open("start");
            driver.play("e2e4");
            driver.restart();
            QVERIFY(driver.shows("dismissLessons"));
            if (dismisses)
                driver.tap("dismissLessons");
            for (int lesson = 0; !dismisses && lesson < LessonList::basicCount(); ++lesson)
                driver.app().lessons()->markDone(lesson);
            driver.restart();
            QVERIFY(!driver.shows("dismissLessons"));
            driver.tapAll({"learn", "workshop", "start1", "save", "back"});
            QVERIFY(driver.says("Shield wall"));
        }
    }

    void showsTheStandingsOnceThereAreAny() {
        Driver driver;
        awaitHistory(driver);
        QVERIFY(!driver.shows("leader0"));
        driver.remember("whiteName", "Aino");
        driver.remember("blackName", "Lumi");
        browse(driver, {"diceOnly", "menu", "winner/2", "back"});
        QCOMPARE(driver.find("leader0")->property("name"), "Lumi");
        QCOMPARE(driver.find("leader1")->property("rating"), "1484?");
    }

    void aMenuRisesFromTheBottomOfAPhone() {
        Driver driver;
        driver.tapAll({"diceOnly", "choosePlayers"});
        const auto gapBelow = [&] {
            const QQuickItem* button = driver.find("saveNames");
            return driver.window()->height() - button->mapToScene({0, button->height()}).y();
        };
        QVERIFY(gapBelow() >= 0 && gapBelow() < 20);
        driver.resize(Tablet);
        QVERIFY(gapBelow() > 200);
    }

    void offersTheNamesOfTheGameJustPlayed() {
        Driver driver;
        driver.tapAll({"diceOnly", "choosePlayers"});
        driver.type("whiteName/field", "Lumi");
        driver.tap("saveNames");
        driver.call("w:PxP@1/1");
        driver.tapAll({"menu", "names"});
        QCOMPARE(driver.text("recentNames/0"), "Lumi");
    }

    void offersOnceToInstallAndThenRemindsOfBackups() {
        Driver driver(SmallPhone);
        QVERIFY(!driver.shows("safekeeping"));
        const auto visit = [&] {
            driver.restart();
            driver.application().storage().setState({.mayBeCleared = true, .canInstall = true});
            driver.settle();
        };
        const auto playThree = [&] {
            for (int game = 0; game < 3; ++game) {
                QVERIFY(!driver.shows("safekeeping"));
                driver.tapAll({"diceOnly", "menu", "winner/0", "back"});
            }
        };
        visit();
        QCOMPARE(driver.text("followAdvice"), "Install");
        driver.tap("dismissAdvice");
        visit();
        playThree();
        QVERIFY_CONTAINS(driver.text("advice"), "3 games");
        driver.tap("dismissAdvice");
        playThree();
        driver.tap("followAdvice");
        chooseFile(driver, driver.path("backup.sqlite"));
        QVERIFY(driver.says("6 games backed up"));
        visit();
        QVERIFY(!driver.shows("safekeeping"));
    }

    void leadsTheGamesIntoAnIPhonesInstalledApp() {
        Driver safari(SmallPhone);
        safari.application().storage().setState({.mayBeCleared = true, .installsApart = true});
        QVERIFY_CONTAINS(safari.text("advice"), "Before you play");
        safari.tapAll({"dismissAdvice", "diceOnly", "menu", "winner/0", "back"});
        QVERIFY_CONTAINS(safari.text("advice"), "Bring my games");
        QCOMPARE(layoutFaultsOf(*safari.window()), QStringList());
        safari.tap("followAdvice");
        chooseFile(safari, safari.path("backup.sqlite"));

        Driver installed;
        installed.application().storage().setState({.isInstalled = true, .installsApart = true});
        QVERIFY(QFile::copy(safari.path("backup.sqlite"), installed.path("backup.sqlite")));
        installed.tap("followAdvice");
        chooseFile(installed, installed.path("backup.sqlite"));
        awaitHistory(installed);
        QVERIFY(installed.says("1 game added"));
        QVERIFY(!installed.shows("safekeeping"));
    }

    void aHouseRuleOutlivesARestart() {
        Driver driver;
        driver.tapAll({"lineup", "invent", "start1", "save", "done", "twoPlayers"});
        driver.restart();
        driver.tap("twoPlayers");
        QCOMPARE(driver.board().rules().houseRules().size(), 1U);
    }

    void saysNotSavedWhileABrowserCannotStore() {
        Driver driver;
        for (const bool failing : {true, false}) {
            driver.application().storage().setState(
                {failing ? Storage::Failure::Full : Storage::Failure::None});
            driver.settle();
            QCOMPARE(driver.shows("notSaved"), failing);
        }
    }

    void theComputerPlaysOnTheClock() {
        Driver driver;
        driver.tapAll({"lineup", "level/0", "timed", "presets/0", "done", "computer"});
        QVERIFY(driver.says("Computer (Beginner)"));
        driver.now += std::chrono::seconds(30);
        driver.play("a2a3");
        QTRY_COMPARE(driver.board().game().position().moveNumber, 2);
        driver.settle();
        driver.now += std::chrono::minutes(4);
        QTRY_VERIFY(driver.says("White ran out of time."));
    }
};

HIKI_TEST(HomeTest, QGuiApplication)
#include "home_test.moc"
