// Correcting the history, and carrying it, at phone size.

#include "app/history/statistics.h"
#include "app/models/history/history_list.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace hiki;
using namespace hiki::test;

namespace {

int ratingOf(Driver& driver, const QString& name) {
    history::Database database(driver.application().store().path());
    const history::Statistics statistics = history::statisticsOf(database).finish();
    const history::PlayerStatistics* player = statistics.find(history::findPlayer(database, name));
    return player != nullptr ? qRound(player->rating()) : 0;
}

QByteArray typedRecord(const char* name) {
    return readFile(dataPath(QString("records/typed/") + name));
}

} // namespace

class HistoryEditsTest : public QObject {
    Q_OBJECT

private slots:
    void editsAGameAndUndoesIt() {
        Driver driver;
        addGames(driver,
                 readFile(dataPath("records/version-2.pgn")) + typedRecord("corrected-before.pgn"));
        browse(driver, {"history"});
        QVERIFY(driver.says("19:30") && driver.says("Unrated · Sauna"));
        driver.type("search", "eero");
        awaitHistory(driver);
        browse(driver, {"more0", "editGame", "result/1", "dayBefore", "evening sauna"});
        driver.type("blackName/field", "aino");
        browse(driver, {"save"});
        QVERIFY(driver.says("The same player cannot have both sides."));
        driver.type("blackName/field", "Eero K");
        browse(driver, {"save"});
        QVERIFY(driver.says("Eero K won") && driver.says("19 Nov 2026") &&
                driver.says("Sauna · Base"));
        QCOMPARE(ratingOf(driver, "Eero K"), 1516);
        browse(driver, {"undoChange"});
        QVERIFY(driver.says("Aino won by resignation") && !driver.shows("undoChange"));
        QCOMPARE(ratingOf(driver, "Eero"), 1484);

        browse(driver, {"game0", "menu", "editGame", "rated", "save"});
        QCOMPARE(ratingOf(driver, "Eero"), 1500);
        QVERIFY_CONTAINS(modelOf<Replay>(driver).state().facts, "Unrated");
        browse(driver, {"menu", "undoEdit"});
        QCOMPARE(ratingOf(driver, "Eero"), 1484);
    }

    void aFallenKingFixesTheResult() {
        Driver driver;
        addGames(driver, "[FEN \"8/8/8/4k3/4K3/8/8/8 w - -\"] e4xe5/6");
        browse(driver, {"history", "more0", "editGame"});
        QVERIFY(!driver.find("result")->isEnabled() && !driver.shows("unfinished"));
    }

    void addsAGameInAFewTaps() {
        Driver driver;
        browse(driver, {"history", "menu", "addGame"});
        driver.type("whiteName/field", "Aino");
        driver.type("blackName/field", "Eero");
        browse(driver, {"rules tavern", "save"});
        QVERIFY(driver.says("Choose the result."));
        browse(driver, {"result/0", "save"});
        QVERIFY(driver.says("Aino won") &&
                modelOf<HistoryList>(driver).games().at(0).ruleNames == "Tavern board" &&
                !driver.says("0 turns"));
        QCOMPARE(ratingOf(driver, "Aino"), 1516);
        browse(driver, {"game0"});
        QVERIFY(driver.says("Aino won"));
    }

    void aWhatIfIsUnrated() {
        Driver driver;
        addGames(driver, typedRecord("corrected-before.pgn"));
        browse(driver, {"history", "game0", "analyse", "playOn", "againstPerson"});
        QVERIFY(!driver.board().header().isRated());
        GameSetup setup{.start = setupOf("start")};
        QVERIFY(setup.newRecord().header.isRated());
        setup.timeControl =
            TimeControl{.base = {{std::chrono::seconds(60), std::chrono::seconds(120)}}};
        QVERIFY(!setup.newRecord().header.isRated());
        QVERIFY(
            !GameSetup{.start = setupOf("4k3/8/8/8/8/8/8/4K3 w - -")}.newRecord().header.isRated());
    }

    void showsTheGamesThatPreventAMerge() {
        Driver driver;
        addGames(driver, conformanceRecords(3));
        browse(driver, {"history", "menu", "editPlayers", "Lumi", "Väinö"});
        QVERIFY(driver.says("have played each other") && !driver.find("apply")->isEnabled());
        browse(driver, {"gamesTogether"});
        QCOMPARE(driver.text("game0"), "Väinö – Lumi");
        QVERIFY(!driver.shows("game1"));
    }

    void letsThePlayerSettleADifference() {
        Driver driver;
        addGames(driver, typedRecord("corrected-before.pgn"));
        QGuiApplication::clipboard()->setText(
            QString::fromUtf8(typedRecord("corrected-after.pgn")));
        browse(driver, {"history", "menu", "import", "importClipboard"});
        QVERIFY(driver.says("in: result."));
        browse(driver, {"keepStored", "done"});
        QCOMPARE(ratingOf(driver, "Aino"), 1516);
        browse(driver, {"menu", "import", "importClipboard", "keepIncoming", "done"});
        QVERIFY(driver.says("Eero won"));

        const QByteArray two = readFile(dataPath("records/version-2.pgn"));
        addGames(driver, two);
        QGuiApplication::clipboard()->setText(QString::fromUtf8(two).replace("Aino", "Lumi"));
        browse(driver, {"menu", "import", "importClipboard", "forAll", "keepBoth", "done"});
        QCOMPARE(modelOf<HistoryList>(driver).total(), 5);
    }

    void backsUpAndRestores() {
        Driver driver;
        addGames(driver, conformanceRecords(3));
        browse(driver, {"history", "menu", "backUp"});
        chooseFile(driver, driver.path("club"));
        QCOMPARE(driver.text("summary"), "3 games backed up.");
        driver.restartOn(driver.path("new phone"));
        browse(driver, {"history", "menu", "import", "importFile"});
        chooseFile(driver, driver.path("club.sqlite"));
        awaitHistory(driver);
        QCOMPARE(modelOf<HistoryList>(driver).total(), 3);
    }

    void sharesAGameAndAnEveningAsPictures() {
        Driver driver;
        addGames(driver, typedRecord("corrected-before.pgn"));
        browse(driver, {"history", "more0", "share", "sharePicture"});
        QTRY_VERIFY_WITH_TIMEOUT(driver.says("Chances lost per decision"), 30'000);
        browse(driver, {"savePicture"});
        chooseFile(driver, driver.path("game"));
        const QImage picture(driver.path("game.png"));
        QCOMPARE(picture.width(), 1080);
        QVERIFY(picture.pixel(540, 800) != picture.pixel(10, 800));

        driver.reset();
        startEvening(driver);
        browse(driver, {"share", "sharePicture", "copyPicture"});
        QVERIFY(driver.says("Aino: 1 hit, 0.5 expected"));
        QTRY_COMPARE(QGuiApplication::clipboard()->image().width(), 1080);
    }

    void showsACommentInTheReplay() {
        Driver driver;
        addGames(driver, typedRecord("comments.pgn"));
        browse(driver, {"history", "game0", "next"});
        QVERIFY(driver.says("Eero warned me about this"));
    }

    void aPlayersColourOutlastsTheirRank() {
        Driver driver;
        addGames(driver, typedRecord("corrected-before.pgn"));
        const auto colourAt = [&](const QString& entry) {
            return driver.find("leaderboard/" + entry + "/sign")->parentItem()->property("color");
        };
        browse(driver, {"statistics"});
        const QVariant aino = colourAt("entry0");
        QVERIFY(aino != colourAt("entry1"));
        QCOMPARE(driver.text("rating/date0"), "20 Nov 2026");
        addGames(driver, QByteArray("[White \"Eero\"][Black \"Aino\"] 1-0\n\n").repeated(3));
        browse(driver, {"back", "statistics"});
        QCOMPARE(colourAt("entry1"), aino);
    }
};

HIKI_TEST(HistoryEditsTest, QGuiApplication)
#include "history_edits_test.moc"
