// Getting about: the ways to a first roll, and the life of a page.

#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

#include <QQmlIncubationController>

using namespace hiki;
using namespace hiki::test;

class PagesTest : public QObject {
    Q_OBJECT

private slots:
    void tapsFromAColdStartToTheFirstRoll_data() {
        QTest::addColumn<QString>("way");
        QTest::newRow("two players") << "twoPlayers";
        QTest::newRow("follow the board") << "followBoard";
    }

    void tapsFromAColdStartToTheFirstRoll() {
        QFETCH(const QString, way);
        Driver driver;
        driver.tap(way);
        QCOMPARE(driver.board().state().atTheTable, way == "followBoard");
        driver.play("e2e4 d7d5");
        driver.dice.append("2");
        driver.tap("roll");
        QCOMPARE(driver.dice.takeRolled(), "2");
        QCOMPARE(driver.taps(), 6);
    }

    void startsAtOnceWithTheChoicesOfLastTime() {
        Driver driver;
        driver.tapAll({"lineup", "level/3", "ruleSet tavern", "done", "computer"});
        driver.restart();
        driver.tap("computer");
        QCOMPARE(driver.board().header().computerLevels[Color::Black], 4);
        QCOMPARE(Wording::ids(driver.board().rules()), QStringList{"tavern"});
        QVERIFY(driver.says("Tavern board. The board has six ranks"));
        QVERIFY(!driver.says("Guarding bishop"));
    }

    void aPageShowsWhatHasHappenedSinceTheStart() {
        Driver driver;
        driver.incubate();
        addGames(driver, conformanceRecords(3));
        driver.resize(WideTablet);
        driver.set("language", "fi");
        browse(driver, {"history"});
        QCOMPARE(driver.page().size(), WideTablet);
        QCOMPARE(driver.text("total"), "3 peliä");
        browse(driver, {"game2", "next"});
        QCOMPARE(modelOf<Replay>(driver).step(), 1);
    }

    void aGamesPageIsNeverLeftHalfMade() {
        // With this, nothing that is made gradually gets anywhere.
        QQmlIncubationController idle;
        Driver driver;
        driver.application().engine().setIncubationController(&idle);
        driver.tap("twoPlayers");
        QVERIFY(driver.shows("square63"));
    }

    void pagesThatAreOnlyLookedAtLeaveNoTrace() {
        Driver driver;
        driver.tapAll({"diceOnly", "back", "twoPlayers", "back", "learn", "lesson0"});
        driver.restart();
        QVERIFY(driver.shows("learn"));
        QCOMPARE(driver.app().lessons()->property("done").toStringList(), QStringList());
    }

    void aPageThatIsLeftIsDestroyed() {
        Driver driver;
        driver.tap("twoPlayers");
        const QPointer<QQuickItem> game = &driver.page();
        driver.tapAll({"menu", "settings"});
        const QPointer<QQuickItem> settings = &driver.page();
        driver.tapAll({"back", "menu", "home"});
        QTRY_VERIFY(!game && !settings);
        QTRY_VERIFY(driver.app().game() == nullptr);
    }

    void aGameIsTheAppsGameAgainAfterALesson() {
        Driver driver;
        driver.tap("twoPlayers");
        const GameModel* game = driver.app().game();
        driver.tapAll({"menu", "rules", "tabs/0", "lesson0"});
        QVERIFY(driver.board().lesson() != nullptr);
        driver.tapAll({"back", "back"});
        QTRY_COMPARE(driver.app().game(), game);
    }

    void aRematchKeepsTheBoardTurnedAndANewGameDoesNot() {
        Driver driver;
        driver.open("8/8/8/4k3/4K3/8/8/8 w - -");
        const QPoint corner = driver.centreOfSquare("a1");
        driver.tapAll({"menu", "turnBoard"});
        driver.play("e4xe5/6");
        driver.tap("rematch");
        QVERIFY(driver.centreOfSquare("a1") != corner);
        driver.open("8/8/8/4k3/4K3/8/8/8 w - -");
        QCOMPARE(driver.centreOfSquare("a1"), corner);
        QVERIFY(driver.board().isInFront());
    }

    void listsTheOtherWaitingGamesWhenAsked() {
        Driver driver;
        addGames(driver, "1. e4 *\n\n1. d4 *\n\n1. c4 *\n");
        driver.restart();
        QVERIFY(driver.shows("continue0") && !driver.shows("continue1"));
        QCOMPARE(driver.text("moreGames"), "2 more games");
        driver.tap("moreGames");
        QVERIFY(driver.shows("continue2") && !driver.shows("moreGames"));
    }
};

HIKI_TEST(PagesTest, QGuiApplication)
#include "pages_test.moc"
