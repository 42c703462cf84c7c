// Two players at one tablet: seating, the clock and offers.

#include "app/models/play/player_model.h"
#include "engine/notation/action_text.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

using namespace hiki;
using namespace hiki::test;
using namespace std::chrono_literals;

namespace {

void startFaceToFace(Driver& driver) {
    driver.tapAll({"lineup", "seating/1", "done", "twoPlayers"});
}

void startTimed(Driver& driver) {
    driver.tapAll({"lineup", "timed", "presets/0", "done", "twoPlayers"});
    driver.play("e2e4");
}

Milliseconds timeOf(Driver& driver, Color side) {
    return driver.board().controller().clock()->left(side);
}

bool isUpsideDown(const QQuickItem& button) {
    const auto* content = button.property("contentItem").value<QQuickItem*>();
    return content->mapToScene({0, 0}).y() > content->mapToScene({0, 1}).y();
}

} // namespace

class HotSeatTest : public QObject {
    Q_OBJECT

private slots:
    void playsFaceToFaceThroughTheTurnedPanels() {
        const Game game = conformanceGame(1).game;
        Driver driver(Tablet);
        driver.remember("ruleIds", QStringList{"tavern"});
        startFaceToFace(driver);
        QVERIFY(isUpsideDown(*driver.find("farSeat/menu")));
        QVERIFY(!isUpsideDown(*driver.find("nearSeat/menu")));
        driver.play(game, "ownSeat");
        QCOMPARE(driver.text("farSeat/result"), "White wins");
        QCOMPARE(driver.text("nearSeat/result"), "White wins");

        // The colours swap, and the players keep their seats.
        driver.tap("farSeat/rematch");
        QVERIFY(driver.centreOfSquare("e1").y() < driver.centreOfSquare("e6").y());
        driver.tapAll({"farSeat/menu", "resign", "farSeat/answer1"});
        QCOMPARE(driver.text("score"), "White  0 – 2  Black");
    }

    void faceToFaceThereIsOneStageAndOneLog() {
        Driver driver(Tablet);
        driver.set("seating", Settings::FaceToFace);
        driver.open(Skirmish);
        driver.holdAnimations();
        driver.play("e4xd5/1");
        QVERIFY(driver.shows("nearSeat/rollStage") && !driver.shows("farSeat/rollStage"));
        driver.board().skip();
        driver.tapAll({"farSeat/menu", "turnList"});
        QVERIFY(driver.shows("farSeat/backToGame") && !driver.shows("nearSeat/backToGame"));
    }

    void theOpponentAnswersATakeBack() {
        Driver driver(Tablet);
        startFaceToFace(driver);
        driver.play("e2e4");
        driver.tap("nearSeat/undo");
        QVERIFY(!driver.shows("nearSeat/promptTitle"));
        QCOMPARE(driver.text("farSeat/promptTitle"), "White asks for a take-back");
        driver.tap("farSeat/answer0");
        QCOMPARE(driver.board().game().events().size(), 1);
        driver.tapAll({"nearSeat/undo", "farSeat/answer1"});
        QCOMPARE(driver.board().game().events().size(), 0);
    }

    void nobodyLosesOnTimeWhileTheyAreLockedOut() {
        Driver driver(Tablet);
        driver.set("seating", Settings::FaceToFace);
        startTimed(driver);
        driver.tap("nearSeat/undo");
        driver.now += 1h;
        QVERIFY(driver.says("Waiting for Black to answer"));
        driver.tapAll({"nearSeat/withdraw", "nearSeat/menu"});
        QVERIFY(!driver.shows("promptTitle"));
        driver.now += 1h;
        driver.tap("resign");
        driver.now += 1h;
        QVERIFY(driver.says("Waiting for White to answer") && !driver.shows("withdraw"));
        driver.tapAll({"nearSeat/answer0", "nearSeat/menu", "turnList"});
        driver.now += 1h;
        driver.tap("nearSeat/backToGame");
        driver.now += 1s;
        QCOMPARE(timeOf(driver, Color::Black), 179s);
    }

    void theOpponentAnswersADrawOffer() {
        Driver driver(Tablet);
        startFaceToFace(driver);
        driver.tapAll({"farSeat/menu", "offerDraw", "nearSeat/answer0"});
        QVERIFY(!driver.board().state().over);
        driver.tapAll({"farSeat/menu", "offerDraw", "nearSeat/answer1"});
        QCOMPARE(driver.board().header().termination, Termination::Agreement);
    }

    void aDrawIsClaimedAfterAHundredQuietTurns() {
        Driver driver;
        driver.open("4k3/8/8/8/8/8/8/4K3 w - - 99 70");
        driver.tap("menu");
        QVERIFY(!driver.shows("claimDraw"));
        driver.tap("close");
        driver.play("e1d1");
        driver.tapAll({"menu", "claimDraw"});
        QCOMPARE(driver.text("result"), "Draw");
    }

    void seatingAndSizeChangeInMidVolley() {
        Driver driver(Tablet);
        driver.open(Skirmish);
        driver.play("e4xd5/1");
        driver.tapAll({"menu", "seating/1"});
        driver.resize(WideTablet);
        driver.tapAll({"nearSeat/menu", "seating/2", "endTurn"});
        QVERIFY(driver.centreOfSquare("e8").y() > driver.centreOfSquare("e1").y());
        QCOMPARE(driver.position(), "4k3/8/8/3p1p2/4P3/8/8/3RK3 b - - 0 1");
    }

    void aGameOutlivesTheItemsThatShowIt() {
        Driver driver(Tablet);
        startFaceToFace(driver);
        driver.app().start(NewGameForm::AgainstComputer);
        driver.settle();
        QVERIFY(driver.shows("hint") && !driver.shows("farSeat"));
        driver.setFramesPerStep(0);
        driver.tap("back");
        driver.restart();
        QVERIFY(driver.shows("twoPlayers"));
    }

    void aRestingFingerDoesNoHarm() {
        Driver driver(Tablet);
        driver.open(Skirmish);
        auto touch = QTest::touchEvent(driver.window(), driver.touchScreen(), false);
        touch.press(0, driver.centreOfSquare("h8")).commit();
        for (const char* square : {"d1", "a1"}) {
            touch.stationary(0).press(1, driver.centreOfSquare(square)).commit();
            touch.stationary(0).release(1, driver.centreOfSquare(square)).commit();
        }
        touch.release(0, driver.centreOfSquare("h8")).commit();
        driver.settle();
        QCOMPARE(driver.position(), "4k3/8/8/3p1p2/4P3/8/8/R3K3 b - - 1 1");
    }

    void aPalmMovesNothing() {
        Driver driver(Tablet);
        driver.open(Skirmish);
        driver.tapSquare("d1");
        // Qt Test's touches have no width, so the limit is lowered to meet them.
        QVERIFY(driver.theme().setProperty("palmSize", -1));
        driver.tapSquare("a1");
        driver.drag("d1", "b1");
        QVERIFY(driver.board().game().events().empty());
        QVERIFY(driver.theme().setProperty("palmSize", 200));
        driver.drag("d1", "a1");
        QCOMPARE(driver.board().game().events().size(), 1);
    }

    void aLossOnTimeIsRecorded() {
        Driver driver(Tablet);
        startTimed(driver);
        driver.now += 3min;
        QTRY_VERIFY(driver.says("Black ran out of time."));
        const GameHeader kept =
            driver.application().store().load(driver.board().header().id).header;
        QCOMPARE(kept.result, Result::WhiteWins);
        QCOMPARE(kept.termination, Termination::Time);
    }

    void animationsCostNoTime() {
        Driver driver(Tablet);
        startTimed(driver);
        driver.play("d7d5");
        driver.set("animation", Settings::NormalAnimation);
        driver.setSettling(false);
        driver.play("e4xd5/1");
        QVERIFY(driver.board().state().busy);
        driver.now += 1min;
        driver.board().skip();
        QCOMPARE(timeOf(driver, Color::White), 184s);
        QCOMPARE(timeOf(driver, Color::Black), 182s);
    }

    void theClockStopsForAPauseASuspensionAndARestart() {
        Driver driver(Tablet);
        startTimed(driver);
        driver.now += 10s;
        driver.tap("pause");
        driver.now += 1h;
        driver.tap("answer0");
        driver.now += 10s;
        emit qGuiApp->applicationStateChanged(Qt::ApplicationSuspended);
        driver.now += 1h;
        emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
        driver.window()->showMinimized();
        driver.now += 1h;
        driver.window()->showNormal();
        driver.now += 10s;
        driver.restart();
        driver.now += 1h;
        driver.tapAll({"continue0", "answer0"});
        QCOMPARE(timeOf(driver, Color::Black), 150s);
    }

    void looksBackWithoutChangingTheGame() {
        Driver driver;
        driver.open(Skirmish);
        driver.play("d1a1 e8e7");
        driver.tapAll({"menu", "turnList", "earlier", "earlier"});
        QVERIFY(driver.find("square3")->property("description").toString().contains("white rook"));
        driver.drag("d1", "d2");
        driver.tap("backToGame");
        QCOMPARE(driver.board().game().events().size(), 2);
        QCOMPARE(driver.find("square3")->property("description").toString(), "d1");
    }

    void warnsOfARiskyMoveIfAsked() {
        Driver driver;
        driver.set("riskWarning", true);
        driver.open("4k3/8/8/8/8/4p3/8/4K3 w - -");
        driver.play("e1e2");
        QCOMPARE(driver.text("promptTitle"), "That move exposes your king");
        driver.tap("answer1");
        driver.play("e1d1");
        QCOMPARE(driver.position(), "4k3/8/8/8/8/4p3/8/3K4 b - - 1 1");
    }

    void aDragThatTheSystemTakesPlaysNothing() {
        Driver driver;
        driver.tap("twoPlayers");
        driver.touchTime += Deliberately;
        QTest::touchEvent(driver.window(), driver.touchScreen())
            .press(0, driver.centreOfSquare("e2"));
        for (const char* square : {"e3", "e4", "e4"}) {
            QTest::touchEvent(driver.window(), driver.touchScreen())
                .move(0, driver.centreOfSquare(square));
            driver.settle();
        }
        QCOMPARE(driver.find("board")->property("draggedSquare"), 12);
        QTouchEvent cancel(QEvent::TouchCancel, driver.touchScreen());
        QCoreApplication::sendEvent(driver.window(), &cancel);
        QCOMPARE(driver.find("board")->property("draggedSquare"), -1);
        QVERIFY(driver.board().game().events().empty());
        QTest::touchEvent(driver.window(), driver.touchScreen())
            .release(0, driver.centreOfSquare("e4"));
    }
};

HIKI_TEST(HotSeatTest, QGuiApplication)
#include "hot_seat_test.moc"
