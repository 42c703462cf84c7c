#include "app/history/csv.h"
#include "app/models/history/history_list.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

using namespace hiki;
using namespace hiki::test;

namespace {

/// The sum of the first numbers in a text.
int sumIn(const QString& text, int count) {
    int sum = 0;
    auto numbers = QRegularExpression("\\d+").globalMatch(text);
    while (count-- > 0 && numbers.hasNext())
        sum += numbers.next().captured().toInt();
    return sum;
}

int gamesBehind(Driver& driver, const QString& entry) {
    browse(driver, {entry});
    const int games = modelOf<HistoryList>(driver).total();
    browse(driver, {"back"});
    return games;
}

/// Each entry of the card leads to as many games as the first numbers of its text add up to.
void checkEntries(Driver& driver, const QString& card, const QString& text, int numbers) {
    QVERIFY2(driver.shows(card + "/entry0"), qPrintable(card));
    for (int index = 0; driver.shows(card + QString("/entry%1").arg(index)); ++index) {
        const QString entry = card + QString("/entry%1").arg(index);
        const int games = sumIn(driver.text(entry + '/' + text), numbers);
        QCOMPARE(driver.find(entry)->isEnabled() ? gamesBehind(driver, entry) : 0, games);
    }
}

void checkEntriesOfPlayer(Driver& driver) {
    checkEntries(driver, "scores", "detail", 3);
    checkEntries(driver, "headToHead", "detail", 3);
    for (int tile = 1; tile < 6; ++tile) {
        const QString entry = QString("overview/entry%1").arg(tile);
        const int games = sumIn(driver.text(entry + "/value"), 1);
        QCOMPARE(driver.find(entry)->isEnabled() ? gamesBehind(driver, entry) : 0, games);
    }
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void leadsFromEachCountToItsGames_data() {
        QTest::addColumn<QStringList>("choices");
        QTest::newRow("all") << QStringList();
        QTest::newRow("one player's losses") << QStringList{"player Aino", "lost"};
    }

    void leadsFromEachCountToItsGames() {
        QFETCH(const QStringList, choices);
        Driver driver(Tablet);
        addGames(driver, conformanceRecords(8) + readFile(dataPath("records/every-kind.pgn")));
        browse(driver, QStringList{"statistics", "filter"} + choices << "done"
                                                                     << "tabs/1");
        checkEntries(driver, "headToHead", "detail", 3);
        checkEntries(driver, "sides", "detail", 3);
        browse(driver, {"tabs/2"});
        checkEntries(driver, "ruleResults", "detail", 3);
        checkEntries(driver, "ruleLengths", "detail", 1);
        checkEntries(driver, "lengths", "value", 1);
        browse(driver, {"tabs/0", "leaderboard/entry0"});
        checkEntriesOfPlayer(driver);
    }

    void leadsFromDiceToTheirGames() {
        Driver driver(Tablet);
        addGames(driver, "[White \"Aino\"]\n[Mode \"dice\"]\n\nw:PxP@1/2 w:RxP@3/666 *\n\n"
                         "[White \"Lumi\"]\n[Mode \"dice\"]\n\nw:PxP@1/2 b:NxP@1/5r *\n");
        browse(driver, {"statistics", "tabs/3"});
        QCOMPARE(driver.text("appDice/entry5"), "Face 6: 3");
        QCOMPARE(gamesBehind(driver, "appDice/entry1"), 2);
        QVERIFY(!driver.find("appDice/entry4")->isEnabled());
        QCOMPARE(gamesBehind(driver, "realDice/entry4"), 1);
        QCOMPARE(driver.text("pieces/entry2"), "Rook: 1 of 1");
        QCOMPARE(gamesBehind(driver, "pieces/entry2"), 1);
        QCOMPARE(gamesBehind(driver, "distances/entry0"), 2);
        QCOMPARE(driver.text("rareHits/entry0"), "Aino: 1 in 54");
        browse(driver, {"rareHits/entry0"});
        QCOMPARE(driver.text("stepTitle"), "2. 3+ squares");

        browse(driver, {"back", "filter", "player Lumi", "done"});
        QVERIFY(!driver.shows("realDice/entry0"));
    }

    void leadsFromAPointOfARatingToItsGame() {
        Driver driver(Tablet);
        addGames(driver, conformanceRecords(1));
        addGames(driver,
                 "[Date \"2026.02.01\"]\n[White \"Aino\"]\n[Black \"Väinö\"]\n\n1. e2e4 1/2-1/2");
        browse(driver, {"statistics"});
        const QQuickItem* plot = driver.find("plot");
        driver.tapAt(plot->mapToScene({plot->width() - 2, plot->height() / 8}).toPoint());
        awaitHistory(driver);
        QCOMPARE(driver.text("caption"), "Väinö · Rating");
        QCOMPARE(modelOf<HistoryList>(driver).total(), 1);
        QCOMPARE(driver.text("game0"), "Aino – Väinö");
    }

    void drawsNoConclusionFromOneGame() {
        Driver driver(Tablet);
        addGames(driver, "[White \"Aino\"]\n\n1. e2e4 d7d5 2. e4xd5/6 1-0\n");
        browse(driver, {"statistics"});
        QCOMPARE(driver.text("leaderboard/entry0"), "Aino: 1500?");
        QVERIFY(!driver.says("long run"));
        driver.tap("leaderboard/details");
        QVERIFY_CONTAINS(driver.text("leaderboard/entry0/detail"), "21–\u2060"
                                                                   "100");
        QVERIFY(driver.find("leaderboard/entry0")->property("uncertain").toBool());
        // The guest is counted, but not ranked.
        QVERIFY(!driver.shows("leaderboard/entry1"));
        browse(driver, {"tabs/1"});
        QCOMPARE(driver.text("sides/verdict"), "Too few games to tell.");
        browse(driver, {"tabs/3"});
        QCOMPARE(driver.text("appDice/verdict"), "The app's dice have too few rolls to judge.");
        QVERIFY_CONTAINS(driver.text("hits/entry1/detail"), "too few to tell");
    }

    void suspectsLoadedDice() {
        Driver driver(Tablet);
        addGames(driver, "[Mode \"dice\"]\n\n" + QByteArray("w:PxP@1/1r ").repeated(60) + "*\n");
        browse(driver, {"statistics", "tabs/3"});
        QVERIFY_CONTAINS(driver.text("realDice/verdict"), "suspect");
        QVERIFY_CONTAINS(driver.text("hits/entry0/detail"), "unlucky");
        QVERIFY(!driver.shows("appDice/entry0"));
    }

    void followsAPlayerIntoAMerge() {
        Driver driver;
        addGames(driver, conformanceRecords(3));
        browse(driver, {"statistics", "leaderboard/entry0", "rename", "Aino", "apply"});
        QCOMPARE(driver.text("overview/entry3"), "Wins: 2");
        QCOMPARE(driver.text("overview/entry5"), "Losses: 1");
        browse(driver, {"back"});
        QVERIFY(!driver.says("Lumi"));
    }

    void writesAPlayersDiceAsFinnishExcelReadsThem() {
        Driver driver(Phone, "fi");
        addGames(driver,
                 "[White \"A. Aalto\"] [Black \"Lumi\"]\n\nw:PxP@1/2 b:PxP@1/1 w:PxK@1/6 1-0\n");
        browse(driver, {"statistics", "filter", "player A. Aalto", "done", "exportStatistics"});
        chooseFile(driver, driver.path("entries.csv"));
        const QString csv = readFile(driver.path("entries.csv"));
        QVERIFY_CONTAINS(csv, "player;\"A. Aalto\";\"\";1;1;0;0;0;1,0000;");
        QVERIFY_CONTAINS(csv, "dice;\"app\";\"\";;;;;;;;;;;;;;0;1;0;0;0;1;0,");
    }

    void exportsTheFilteredStatisticsAsCsv() {
        Driver driver;
        addGames(driver, readFile(dataPath("records/every-kind.pgn")));
        browse(driver, {"statistics", "filter", "withDiceOnly", "done", "exportStatistics"});
        chooseFile(driver, driver.path("entries.csv"));
        history::Database database(driver.application().store().path());
        QCOMPARE(readFile(driver.path("entries.csv")),
                 "\xEF\xBB\xBF" +
                     history::statisticsCsv(
                         history::statisticsOf(database, {.mode = Mode::DiceOnly}).finish()));
    }
};

HIKI_TEST(StatisticsTest, QGuiApplication)
#include "statistics_test.moc"
