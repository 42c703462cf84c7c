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
        driver.tap("twoPlayers");
        QCOMPARE(layoutFaultsOf(*driver.window()), QStringList());
        driver.tapAll({"back", "continue1", "menu", "resign"});
        QCOMPARE(layoutFaultsOf(*driver.window()), QStringList());
    }

    void offersTheNamesOfTheGameJustPlayed() {
        Driver driver;
        driver.tapAll({"diceOnly", "choosePlayers"});
        driver.type("whiteName/field", "Lumi");
        driver.tap("start");
        driver.call("w:PxP@1/1");
        driver.tap("newGame");
        QCOMPARE(driver.text("recentNames/0"), "Lumi");
    }

    void saysOnceThatABrowserMayClearTheHistory() {
        Driver driver(SmallPhone);
        QVERIFY(!driver.shows("clearingWarning"));
        emit driver.application().storage().foundFleeting();
        driver.settle();
        QCOMPARE(layoutFaultsOf(*driver.window()), QStringList());
        driver.tap("backUpNow");
        QVERIFY(driver.shows("saveFile"));
        driver.restart();
        emit driver.application().storage().foundFleeting();
        driver.settle();
        QVERIFY(!driver.shows("clearingWarning"));
    }

    void saysNotSavedWhileABrowserCannotStore() {
        Driver driver;
        for (const bool failing : {true, false}) {
            emit driver.application().storage().failingChanged(failing);
            driver.settle();
            QCOMPARE(driver.shows("notSaved"), failing);
        }
    }

    void theComputerPlaysOnTheClock() {
        Driver driver;
        driver.tapAll({"computer", "level/0", "timed", "presets/0", "start"});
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
