// The analysis board, practice and the reviews of the statistics, at phone size.

#include "app/history/reviews.h"
#include "engine/record/writer.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

using namespace hiki;
using namespace hiki::test;

namespace {

/// Aino walks away from a strike at the king twice, and Väinö once.
QByteArray shyKings(const QByteArray& id) {
    return "[White \"Aino\"] [Black \"Väinö\"] [GameId \"" + id +
           "\"] [FEN \"8/8/8/4k3/4K3/8/8/8 w - - 0 1\"]\n"
           "1. e4d4 e5d5 2. d4e4 d5xe4/6 0-1\n\n";
}

void awaitThought(Driver& driver) {
    QVERIFY(QTest::qWaitFor(
        [&] { return !driver.page().property("analysis").value<Analysis*>()->isThinking(); },
        60'000));
    driver.settle();
}

void tryAction(Driver& driver, const QString& from, const QString& to) {
    driver.tapSquare(from);
    driver.tapSquare(to);
    if (driver.shows("tryStrike"))
        driver.tap("tryStrike");
    QVERIFY(QTest::qWaitFor([&] { return !driver.says("Thinking…"); }, 60'000));
    awaitHistory(driver);
}

qint64 gamesIn(Driver& driver, const history::Filter& filter = {}) {
    history::Database database(driver.application().store().path());
    return history::countGames(database, filter);
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void analysesAPositionAndReturns() {
        Driver driver;
        addGames(driver, shyKings("a"));
        browse(driver, {"history", "game0", "next", "next"});
        driver.tapSquare("d4");
        awaitThought(driver);
        QCOMPARE(driver.text("whiteChance"), "White 67 %");
        QVERIFY(driver.says("The kings' risks: White 50\u00a0%, Black 50\u00a0%."));
        QVERIFY_CONTAINS(driver.text("candidate0"), "White king on d4 strikes");
        QVERIFY(driver.says("The king can be felled now: 50") && driver.shows("candidate2"));

        driver.tapSquare("d5");
        driver.tap("asMiss");
        awaitThought(driver);
        QCOMPARE(driver.text("whiteChance"), "White 33 %");
        driver.dice.append("6");
        driver.tapAll({"candidate0", "roll"});
        awaitThought(driver);
        QVERIFY(driver.says("White's king has fallen.") && !driver.shows("candidate0"));
        driver.tapAll({"undo", "undo", "undo"});
        QVERIFY(driver.says("Black to play.") && !driver.find("undo")->isEnabled());

        driver.tap("back");
        QCOMPARE(modelOf<Replay>(driver).step(), 2);
        QCOMPARE(gamesIn(driver), 1);
    }

    void asksForAPromotionAndPlaysOnAgainstTheComputer() {
        Driver driver;
        driver.tapAll({"lineup", "setUp"});
        driver.app().editor()->readText("7k/P7/8/8/8/8/8/K7 w - - 0 1");
        driver.tap("analyse");
        driver.tapSquare("a7");
        driver.tapSquare("a8");
        driver.tap("option1");
        QVERIFY(driver.says("Black to play."));
        driver.tapAll({"playOn", "againstComputer"});
        QCOMPARE(driver.position(), "7k/P7/8/8/8/8/8/K7 w - - 0 1");
        QVERIFY(driver.board().header().computerLevels[Color::Black] > 0);
        QVERIFY(!driver.board().header().isRated());
    }

    void whoTriesABetterMoveKeepsTheirSideAndName() {
        Driver driver;
        addGames(driver, shyKings("a"));
        browse(driver, {"history", "game0"});
        driver.tapSquare("e4");
        awaitThought(driver);
        driver.tapSquare("e3");
        driver.tapAll({"playOn", "playFrom/1"});
        QVERIFY(driver.says("You play White"));
        driver.tap("againstComputer");
        QCOMPARE(driver.board().header().names[Color::White], "Aino");
        QVERIFY(driver.board().header().computerLevels[Color::Black] > 0);
    }

    void aMistakeIsFailedSolvedAndBroughtBack() {
        Driver driver;
        addGames(driver, shyKings("a"));
        browse(driver, {"history", "game0"});
        QTRY_VERIFY_WITH_TIMEOUT(driver.shows("practise0"), 60'000);
        QCOMPARE(driver.text("practise0"), "Aino: learn from 2 mistakes");
        browse(driver, {"practise0"});
        QVERIFY(driver.says("Mistake 1 of 2") && driver.says("Find something better"));
        tryAction(driver, "e4", "e3");
        QVERIFY_CONTAINS(
            driver.text("feedback"),
            "The king could have been felled: 50\u00a0%. Your winning chances are then 50\u00a0%, against 33\u00a0% in the game.");
        tryAction(driver, "e4", "e5");
        QVERIFY_CONTAINS(driver.text("feedback"), "Right");
        QVERIFY_CONTAINS(driver.text("feedback"),
                         "Your winning chances are then 67\u00a0%, against");
        driver.tap("nextMistake");
        tryAction(driver, "d4", "d5");
        driver.tap("nextMistake");
        QVERIFY(driver.says("1 of 2 found at the first try"));

        driver.restart();
        browse(driver, {"statistics"});
        browse(driver, {driver.text("leaderboard/entry0").contains("Aino") ? "leaderboard/entry0"
                                                                           : "leaderboard/entry1",
                        "practice"});
        QVERIFY(driver.says("Mistake 1 of 1") && driver.says("move 1."));
        browse(driver, {"reveal"});
        QVERIFY_CONTAINS(driver.text("feedback"), "Best: white king on e4 strikes");
        QVERIFY(!driver.says("Find something better"));
        browse(driver, {"nextMistake", "practiseMore"});
        tryAction(driver, "e4", "e5");
        browse(driver, {"nextMistake", "practiseMore"});
        QVERIFY(driver.says("No mistakes to practise"));
    }

    void theStatisticsReviewTheNewestFiftyWhileTheyAreOpen() {
        Driver driver;
        QByteArray records = "w:PxK@1/6 1-0\n\n";
        for (int game = 0; game < 52; ++game)
            records += shyKings(QByteArray::number(game));
        addGames(driver, records);
        driver.restart();
        awaitReviews(driver);
        QCOMPARE(gamesIn(driver, {.reviewedOnly = true}), 0);
        browse(driver, {"statistics"});
        awaitReviews(driver);
        QCOMPARE(gamesIn(driver, {.reviewedOnly = true}), 50);
        QVERIFY(driver.says("In 50 reviewed games"));
    }

    void nothingIsReviewedDuringAGame() {
        Driver driver;
        addGames(driver, conformanceRecords(10));
        browse(driver, {"statistics"});
        QTRY_VERIFY(driver.shows("reviewing"));
        driver.tapAll({"back", "twoPlayers"});
        const qint64 reviewed = gamesIn(driver, {.reviewedOnly = true});
        awaitReviews(driver);
        QVERIFY(reviewed < 10);
        QCOMPARE(gamesIn(driver, {.reviewedOnly = true}), reviewed);
    }

    void theAnalysisListsTheReviewsChoice() {
        Driver driver(WideTablet);
        addGames(driver, QByteArray::fromStdString(writeRecord(conformanceGame(36))));
        browse(driver, {"history", "game0"});
        awaitReviews(driver);
        auto& replay = modelOf<Replay>(driver);
        while (!replay.shown().title.startsWith("9. d2") &&
               replay.step() < replay.steps()->rowCount())
            replay.setStep(replay.step() + 1);
        QVERIFY(replay.betterAction());
        driver.tapAll({"analyse", "undo"});
        awaitThought(driver);
        QVERIFY(driver.says("The review's choice."));
    }

    void anOlderReviewIsLeftOutAndRedone() {
        Driver driver;
        addGames(driver, shyKings("a"));
        browse(driver, {"history", "game0"});
        awaitReviews(driver);
        history::Database(driver.application().store().path())
            .run("UPDATE review_versions SET version = version - 1");
        QCOMPARE(gamesIn(driver, {.reviewedOnly = true}), 0);
        browse(driver, {"back", "back", "statistics"});
        awaitReviews(driver);
        QVERIFY(driver.shows("skill"));
    }

    void aGameWithThousandsOfStrikesIsPlayedAndReviewed() {
        Driver driver;
        addGames(driver, readFile(dataPath("records/too-many-strikes-open.pgn")) + '\n' +
                             readFile(dataPath("records/too-many-strikes-finished.pgn")));
        driver.restart();
        driver.tap("continue0");
        driver.play("a3a4");
        QCOMPARE(driver.board().game().events().size(), 1U);
        browse(driver, {"back", "statistics"});
        awaitReviews(driver);
        QCOMPARE(gamesIn(driver, {.reviewedOnly = true}), 1);
    }

    void aHintSaysWhy() {
        Driver driver;
        driver.open("8/8/8/4k3/4K3/8/8/8 w - -", Mode::Screen, true);
        driver.tap("hint");
        QTRY_VERIFY_WITH_TIMEOUT(driver.says("The king can be felled now: 50"), 60'000);
    }
};

HIKI_TEST(StudyTest, QGuiApplication)
#include "study_test.moc"
