#include "app/models/history/replay.h"
#include "app/models/history/stored_review.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

using namespace hiki;
using namespace hiki::test;

namespace {

const char* const Exchange = "[White \"Aino\"]\n[Black \"Väinö\"]\n\n"
                             "1. e2e4 d7d5 2. e4xd5/4 d8xd5/626 3. g1f3 1-0\n";
/// White steps aside when it should strike, and Black's strike hits.
const char* const Blunder = "[White \"Aino\"]\n[Black \"Väinö\"]\n[SetUp \"1\"]\n"
                            "[FEN \"8/8/8/4k3/4K3/8/8/8 w - - 0 1\"]\n\n1. e4d4 e5xd4/6 0-1\n";

Replay& openReplay(Driver& driver, const QByteArray& record) {
    addGames(driver, record);
    browse(driver, {"history", "game0"});
    return modelOf<Replay>(driver);
}

QString standsOn(Driver& driver, int square) {
    return driver.find(QString("square%1").arg(square))->property("description").toString();
}

QPoint pointIn(Driver& driver, const QString& path, double share) {
    const QQuickItem* item = driver.find(path);
    return item->mapToScene({item->width() * share, item->height() / 2}).toPoint();
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void showsEachStrikeWithItsDiceNeedAndOdds() {
        Driver driver(WideTablet);
        openReplay(driver, Exchange);
        driver.tapAll({"next", "next", "next"});
        QCOMPARE(driver.text("stepTitle"), "2. e4×d5");
        QCOMPARE(standsOn(driver, 35), "d5, white pawn, spent");
        driver.tap("next");
        QVERIFY_CONTAINS(driver.text("stepDetail"), "Väinö strikes at odds of 0.5");
        QVERIFY_CONTAINS(driver.text("stepDetail"), "Needs three sixes");
        QCOMPARE(modelOf<Replay>(driver).shown().faces, QList<int>({6, 2, 6}));
        driver.tapAll({"tabs/1", "event1"});
        QCOMPARE(standsOn(driver, 28), "e4, white pawn");
        QCOMPARE(standsOn(driver, 35), "d5");
    }

    void followsKeysSwipesAndTheTimeline() {
        Driver driver;
        const Replay& replay = openReplay(driver, Exchange);
        driver.press(Qt::Key_End);
        QCOMPARE(replay.step(), 5);
        driver.press(Qt::Key_Right);
        driver.press(Qt::Key_Left);
        QCOMPARE(replay.step(), 4);
        driver.drag(pointIn(driver, "stage", 0.2), pointIn(driver, "stage", 0.8));
        QCOMPARE(replay.step(), 3);
        driver.press(Qt::Key_Home);
        driver.drag(pointIn(driver, "stage", 0.8), pointIn(driver, "stage", 0.2));
        QCOMPARE(replay.step(), 1);
        driver.tapAt(pointIn(driver, "timeline", 0.6));
        QCOMPARE(replay.step(), 3);
        driver.drag(pointIn(driver, "timeline", 0.6), pointIn(driver, "timeline", 0.01));
        QCOMPARE(replay.step(), 0);
    }

    void playsThroughUntilItIsStopped() {
        Driver driver;
        const Replay& replay = openReplay(driver, Exchange);
        driver.tap("play");
        QCOMPARE(driver.text("play"), "Pause");
        driver.tap("next");
        QCOMPARE(driver.text("play"), "Play through");
        driver.press(Qt::Key_Space);
        QTRY_COMPARE(driver.text("play"), "Play through");
        QCOMPARE(replay.step(), 5);
    }

    void unfoldsItsPanelOnAPhone() {
        Driver driver;
        const Replay& replay = openReplay(driver, Exchange);
        driver.tap("tabs/1");
        QVERIFY(driver.shows("stage") && !driver.shows("timeline"));
        driver.tap("event2");
        QVERIFY(driver.shows("stage") && driver.shows("event1"));
        QCOMPARE(replay.step(), 2);
        driver.tap("tabs/0");
        QTRY_VERIFY_WITH_TIMEOUT(driver.shows("reviewVerdict"), 60'000);
        QVERIFY(driver.shows("stage"));
        driver.tap("next");
        QVERIFY(driver.shows("timeline"));
    }

    void showsTheClocks() {
        Driver driver;
        openReplay(
            driver,
            "[TimeControl \"180+0\"]\n\n1. e2e4 {[%clk 0:02:58]} d7d5 {[%clk 0:02:40]} 2. e4xd5/1 {[%clk 0:02:31]} *\n");
        driver.tap("next");
        QCOMPARE(driver.text("clocks"), "White 2:58 · Black 3:00");
        driver.tap("last");
        QCOMPARE(driver.text("clocks"), "White 2:31 · Black 2:40");
    }

    void playsOnAsANewGame() {
        Driver driver;
        openReplay(driver, Exchange);
        driver.tapAll({"next", "next", "next", "analyse", "playOn", "againstPerson"});
        QCOMPARE(driver.board().header().names[Color::Black], "Väinö");
        driver.play("e4xd5/1");
        browse(driver, {"back", "history"});
        QVERIFY(driver.says("Unfinished"));
        browse(driver, {"game1"});
        QCOMPARE(modelOf<Replay>(driver).steps()->rowCount(), 5);
    }

    void playsOnFromMidVolleyButNotFromAFallenKing() {
        Driver driver;
        Replay& replay = openReplay(driver, conformanceRecords(1));
        const int last = replay.steps()->rowCount();
        replay.setStep(last);
        driver.tapAll({"analyse", "playOn"});
        QVERIFY(!driver.shows("playFrom"));
        driver.tapAll({"close", "back"});
        // The first of White's two strikes in turn 5 has missed.
        replay.setStep(10);
        driver.tapAll({"analyse", "playOn", "playFrom/1", "againstPerson"});
        QVERIFY(driver.board().game().position().inVolley());
        driver.play("d1xh5/653");
        const QString position = driver.position();
        driver.restart();
        driver.tap("continue0");
        QCOMPARE(driver.position(), position);
    }

    void playsOnFromTheNextTurnWhenAVolleyIsSpent() {
        Driver driver;
        openReplay(driver, "1. e2e4 d7d5 2. e4xd5/1 g8f6 *\n").setStep(3);
        driver.tapAll({"analyse", "playOn", "playFrom/1", "againstPerson"});
        QCOMPARE(driver.board().game().start().side, Color::Black);
        QVERIFY(driver.board().game().events().empty());
    }

    void showsADiceOnlyGame() {
        Driver driver;
        openReplay(driver, "[Mode \"dice\"]\n\nw:RxP@3/626 b:PxK@1/6 0-1\n");
        QVERIFY(!driver.shows("square0") && Runner::instance().isIdle());
        driver.tap("next");
        QCOMPARE(driver.text("stageVerdict"), "MISS");
        driver.tap("next");
        QCOMPARE(driver.text("stageVerdict"), "HIT");
        driver.tapAt(pointIn(driver, "stage", 0.5));
        QVERIFY(driver.shows("stage") && !driver.shows("analyse"));
    }

    void goesOnWithARecordThatMixesMovesAndStrikesWithNoBoard() {
        for (const char* record : {"1. e4 d5 w:RxP@3/626 *", "w:RxP@3/626 e4 d5 exd5/6 *"}) {
            Driver driver;
            Replay& replay = openReplay(driver, record);
            while (replay.step() < replay.steps()->rowCount())
                driver.tap("next");
            driver.tapAll({"menu", "resume"});
            QVERIFY(driver.shows("undo"));
        }
    }

    void saysWhichPluginIsMissing() {
        Driver driver;
        addGames(driver, Exchange);
        history::Database(driver.application().store().path())
            .run("UPDATE games SET rules = 'sauna'");
        browse(driver, {"history", "game0"});
        QVERIFY(driver.says("cannot be replayed"));
        QVERIFY_CONTAINS(modelOf<Replay>(driver).state().refusal, "sauna");
        driver.press(Qt::Key_Space);
        driver.press(Qt::Key_Right);
        QVERIFY(!driver.shows("timeline"));
    }

    void showsAGameThatCouldNotBeSaved() {
        Driver driver;
        driver.restartOn(driver.path(""));
        driver.open("8/8/8/4k3/4K3/8/8/8 w - -");
        driver.play("e4xe5/6");
        browse(driver, {"replay"});
        QCOMPARE(driver.text("stepTitle"), "1. Ke4×e5");
    }

    void reviewsAGameAndKeepsTheReview() {
        Driver driver(Tablet);
        Replay& replay = openReplay(driver, Blunder);
        awaitReviews(driver);
        const QString verdict = "Väinö both played and rolled better.";
        QCOMPARE(driver.text("reviewVerdict"), verdict);
        const Review made = *replay.review()->review();

        driver.restart();
        browse(driver, {"history", "game0", "turningPoint0"});
        QVERIFY(*modelOf<Replay>(driver).review()->review() == made);
        QVERIFY_CONTAINS(driver.text("criticism"),
                         "Aino's chances fell from 67\u00a0% to 33\u00a0%.");
        QVERIFY_CONTAINS(driver.text("criticism"), "Better: white king on e4 strikes black king");
        const RowModel& arrows = *modelOf<Replay>(driver).board()->arrows();
        QCOMPARE(arrows.index(0).data(arrows.roleNames().key("style")), arrow_style::Advice);
        QCOMPARE(arrows.index(0).data(arrows.roleNames().key("to")), 36);
        driver.tapAt(pointIn(driver, "timeline", 0.98));
        QVERIFY_CONTAINS(driver.text("luck"),
                         "The roll raised Väinö's chances from 67\u00a0% to 100\u00a0%.");
        QCOMPARE(driver.text("chance"), "Black 100 %");

        browse(driver, {"back", "back", "statistics"});
        QVERIFY_CONTAINS(driver.text("luck/entry0"), "Väinö: +");
        QCOMPARE(driver.text("skill/entry0/value"), "0.0\u00a0%");
        QVERIFY_CONTAINS(driver.text("skill/entry1/detail"), "too few to tell");
    }

    void opensOnItsVerdictAndThreeTurningPoints() {
        Driver driver;
        openReplay(driver, conformanceRecords(1));
        awaitReviews(driver);
        QVERIFY(driver.shows("reviewVerdict") && driver.shows("turningPoint2") &&
                !driver.shows("turningPoint3"));
        QVERIFY(driver.says("'s chances fell from"));
        driver.tap("back");
        QVERIFY(driver.shows("games"));
    }

    void theEndOfAGameTellsItsStoryAndExplainsItsWorstMistake_data() {
        QTest::addColumn<bool>("waits");
        QTest::newRow("after the verdict") << true;
        QTest::newRow("at once") << false;
    }

    void theEndOfAGameTellsItsStoryAndExplainsItsWorstMistake() {
        QFETCH(const bool, waits);
        Driver driver;
        driver.remember("whiteName", "Aino");
        driver.remember("blackName", "Ville");
        driver.tapAll({"diceOnly", "menu", "winner/1", "back", "twoPlayers"});
        driver.play("e2e4 d7d5 e1e2 d5d4 e2d3 d4xd3/6");
        if (waits) {
            awaitReviews(driver);
            QCOMPARE(driver.text("result"), "Ville wins");
            QCOMPARE(driver.text("how"), "The king fell to a strike with a chance of 50\u00a0%.");
            QCOMPARE(driver.text("score"), "Aino  ½ – 1½  Ville");
            QCOMPARE(driver.text("ratings"), "Rating: Aino 1484\u00a0(−16), Ville 1516\u00a0(+16)");
            QCOMPARE(driver.text("gameVerdict"), "Ville both played and rolled better.");
        }
        driver.tap("replay");
        awaitReviews(driver);
        QCOMPARE(driver.text("stepTitle"), "3. Ke2–d3");
        QVERIFY_CONTAINS(
            driver.text("criticism"),
            "This lets the black pawn strike at the king, 50\u00a0%. Aino's chances fell");
    }

    void theEndOfDiceOnlyTellsItsHits() {
        Driver driver;
        driver.tap("diceOnly");
        driver.call("w:RxP@3/665 b:PxP@1/1 b:PxK@1/6");
        QCOMPARE(driver.text("hits"), "White: 1 hit, 0.0 expected\nBlack: 1 hit, 1.0 expected\n"
                                      "Unlikeliest hit: white rook → black pawn, 1 in 54");
    }

    void stopsAtAVolleyThatEndedTooSoon() {
        const Game game = gameOf("8/8/3p4/3Pk3/4K3/2n5/1P6/8 w - -", "b2xc3/1 end");
        QCOMPARE(replayStepsOf(game, nullptr).size(), 1);
        const Review made = reviewOf(game, {.positions = 200}).finish();
        QCOMPARE(replayStepsOf(game, &made).back().notation, "Turn ended");
    }

    void dropsAReviewThatDoesNotFit() {
        const Game game = gameOf("8/8/8/4k3/4K3/8/8/7R w - -", "h1h2");
        const history::StoredReview stored =
            storedFormOf(game, reviewOf(game, {.positions = 200}).finish());
        QVERIFY(reviewIn(stored, game));
        QVERIFY(!reviewIn(stored, Game()));
        QVERIFY(!reviewIn({"not a review"}, game));
        QVERIFY(!reviewIn({QString(stored.text).replace("\"version\":", "\"version\":9")}, game));
    }
};

HIKI_TEST(ReplayTest, QGuiApplication)
#include "replay_test.moc"
