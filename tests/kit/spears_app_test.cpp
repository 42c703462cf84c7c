// The example rule set in the app, which knows nothing of it.

#include "app/history/statistics.h"
#include "app/models/common/wording.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

using namespace hiki;
using namespace hiki::test;

class SpearsAppTest : public QObject {
    Q_OBJECT

private slots:
    void hasACardAndItsOwnFinnish() {
        Driver driver(Phone, "fi", {SPEARS_FOLDER});
        driver.tapAll({"lineup", "ruleSet spears"});
        QVERIFY(driver.says("Keihäät"));
        driver.tapAll({"done", "twoPlayers"});
        QCOMPARE(Wording::ids(driver.board().rules()), QStringList{"spears"});
    }

    void isPlayedOnTheBoardAndCountedInTheStatistics() {
        Driver driver(Tablet, "en", {SPEARS_FOLDER});
        driver.tapAll({"lineup", "ruleSet spears", "done", "twoPlayers"});
        driver.play("e2e4 e7e6 e4xe6:spear/5 end d7d6 d2d4 d6xd4:spear/2 end");
        driver.restart();
        driver.tap("continue0");
        driver.play("f2f4 e8e7 f4f5 e7f6 g2g3 f6g5 g3xg5:spear/6");
        QCOMPARE(driver.board().header().result, Result::WhiteWins);

        history::Database database(driver.path("history.sqlite"));
        const history::Statistics statistics = history::statisticsOf(database).finish();
        QCOMPARE(statistics.byRuleSet.at("spears").score.wins, 1);
        QCOMPARE(statistics.tally.total().hits, 2);
        QCOMPARE(statistics.tally.total().expected(), 1.0);
    }

    void isThrownInDiceOnly() {
        Driver driver(Phone, "en", {SPEARS_FOLDER});
        driver.remember("ruleIds", QStringList{"spears"});
        driver.tapAll({"diceOnly", "white-pawn", "black-queen"});
        QVERIFY(!driver.shows("distance2"));
        driver.dice.append("5");
        driver.tap("spear");
        QCOMPARE(driver.text("instruction"), "Take the black queen.\nYour pawn stays.");
    }

    void isThrownByTheComputer() {
        Driver driver(Phone, "en", {SPEARS_FOLDER});
        driver.remember("level", 5);
        driver.dice.append("5");
        driver.open("k7/8/4p3/8/4K3/8/8/8 b - - 0 1 rules=spears", Mode::Screen, true);
        QTRY_COMPARE_WITH_TIMEOUT(driver.board().header().result, Result::BlackWins, 20'000);
    }
};

HIKI_TEST(SpearsAppTest, QGuiApplication)
#include "spears_app_test.moc"
