// A game on the screen, played by touch.

#include "engine/analysis/computer.h"
#include "tests/support/cli_run.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "tests/ui/history_scenes.h"

using namespace hiki;
using namespace hiki::test;

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void playsAWholeGame_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("number");
        QTest::newRow("phone") << Phone << 4;
        QTest::newRow("tablet") << WideTablet << 10;
    }

    void playsAWholeGame() {
        QFETCH(const QSize, size);
        QFETCH(const int, number);
        const GameRecord record = conformanceGame(number);
        Driver driver(size);
        driver.tap("lineup");
        driver.type("whiteName/field", "<b>Väinö %1%2");
        driver.type("blackName/field", "Aino");
        for (const std::string& id : record.game.rules().ids())
            driver.tap("ruleSet " + QString::fromStdString(id));
        driver.tapAll({"done", "twoPlayers"});
        driver.play(record.game);

        // A record may have a choice after the king's fall, where the app asks for none.
        const std::size_t last = record.game.events().size() - 1;
        QCOMPARE(driver.board().game().events().size(), last + 1);
        QCOMPARE(driver.board().game().positionAfter(last), record.game.positionAfter(last));
        QCOMPARE(driver.dice.left(), "");
        QCOMPARE(driver.text("result"), "Aino wins");
        awaitReviews(driver);
        QCOMPARE(driver.text("score"), "<b>Väinö %1%2  0 – 1  Aino");
        const GameRecord kept = driver.application().store().load(driver.board().header().id);
        QCOMPARE(kept.header.result, Result::BlackWins);

        driver.tap("rematch");
        QCOMPARE(driver.board().header().names[Color::Black], "<b>Väinö %1%2");
        QCOMPARE(driver.board().game().position(), record.game.start());
    }

    void movesByDragButNeverRollsByIt() {
        Driver driver;
        driver.open(Skirmish);
        driver.drag("e4", "d5");
        QVERIFY(driver.board().game().events().empty());
        QVERIFY(driver.text("reason").contains("4 or more"));
        driver.drag("d1", "a1");
        QCOMPARE(driver.position(), "4k3/8/8/3p1p2/4P3/8/8/R3K3 b - - 1 1");
    }

    void explainsARefusal() {
        Driver driver;
        driver.open("4k3/8/8/8/8/8/7p/R3K2R w KQ -");
        driver.drag("e1", "g1");
        QVERIFY2(driver.text("notice").contains("the pawn on h2 threatens g1"),
                 qPrintable(driver.text("notice")));
    }

    void aHitStopsThePlanAndShowsTheNextOne() {
        Driver driver;
        // The hit on d5 takes the pawn out of the rook's line to the knight.
        driver.open("k3n3/8/8/3p4/4P3/8/8/K3R3 w - - 0 1 rules=rook");
        driver.dice.append("6111");
        driver.tap("roll");
        QCOMPARE(driver.text("outcome"), "White took a pawn.");
        QCOMPARE(driver.text("roll"), "Roll 1 strike · 3\u00a0%");
        driver.tap("roll");
        QCOMPARE(driver.dice.left(), "");
        QCOMPARE(driver.position(), "k3n3/8/8/3P4/8/8/8/K3R3 b - - 0 1 rules=rook arrow=e1");
    }

    void aSecondTapOnlySkipsTheRoll() {
        Driver driver;
        driver.open(Skirmish);
        driver.set("animation", Settings::NormalAnimation);
        driver.setSettling(false);
        driver.dice.append("1111");
        driver.tap("roll");
        QVERIFY(driver.board().state().busy);
        driver.tap("roll");
        QVERIFY(!driver.board().state().busy);
        QCOMPARE(driver.dice.left(), "");
        QCOMPARE(driver.position(), "4k3/8/8/3p1p2/4P3/8/8/3RK3 b - - 0 1");
    }

    void aTapDuringARollOnlySkipsIt() {
        Driver driver;
        driver.open("4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1");
        driver.set("animation", Settings::NormalAnimation);
        driver.setSettling(false);
        driver.play("e4xd5/1");
        driver.tapSquare("e8");
        QVERIFY(!driver.board().state().busy && !driver.board().board()->state().hasSelection);
        driver.play("e8e7");
        QCOMPARE(driver.position(), "8/4k3/8/3p4/4P3/8/8/4K3 w - - 1 2");
    }

    void continuesBetweenAHitAndItsChoice() {
        Driver driver;
        driver.open("r3k3/1P6/8/8/8/8/8/4K3 w - -");
        driver.play("b7xa8:open/5");
        driver.restart();
        driver.tap("continue0");
        QCOMPARE(driver.text("promptTitle"), "What does the pawn become?");
        driver.tap("option3");
        QCOMPARE(driver.position(), "N3k3/8/8/8/8/8/8/4K3 b - - 0 1");
    }

    void backLeadsOutAndLosesNothing() {
        Driver driver;
        driver.open(Skirmish);
        driver.play("e4xd5/1");
        driver.tapAll({"menu", "rules"});
        driver.press(Qt::Key_Escape);
        driver.tap("menu");
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.shows("endTurn") && !driver.shows("resign"));
        driver.press(Qt::Key_Escape);
        driver.tap("continue0");
        QCOMPARE(driver.position(), "4k3/8/8/3p1p2/4P3/8/8/3RK3 w - - 0 1 spent=e4");
    }

    void backLeadsOutOfAGameThatAVolleyEnded() {
        Driver driver;
        driver.open("4k3/4P3/8/8/8/8/8/4K3 w - -");
        driver.dice.append("6");
        driver.tap("roll");
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.shows("twoPlayers"));
    }

    void asksBeforeQuittingWithAGameUnsaved() {
        Driver driver;
        driver.restartOn("/dev/null/history.sqlite");
        driver.open(Skirmish);
        driver.play("e1e2");
        QVERIFY(driver.shows("notSaved"));
        QVERIFY(!driver.window()->close());
        QVERIFY(driver.shows("quitAnyway"));
    }

    void theComputerAnswersAndHintsAreCounted() {
        Driver driver;
        driver.dice.improvise(1);
        driver.tapAll({"lineup", "level/0", "done", "computer"});
        driver.play("a2a3");
        QTRY_COMPARE(driver.board().game().position().moveNumber, 2);
        driver.settle();
        driver.tap("hint");
        QTRY_VERIFY(driver.text("notice").startsWith("Hint:"));
        driver.tap("hint");
        QCOMPARE(driver.board().header().hints, 1);
        driver.tap("undo");
        QVERIFY(driver.board().game().events().empty());
    }

    void undoStopsTheComputer() {
        Driver driver;
        driver.tapAll({"lineup", "level/4", "done", "computer"});
        driver.play("a2a3");
        QVERIFY(driver.board().controller().isIn<phase::Thinking>());
        driver.tap("undo");
        QVERIFY(driver.board().game().events().empty());
        // What the computer was about to answer would be legal here too, and would come first.
        driver.play("h2h3");
        driver.tap("menu");
        QTRY_VERIFY_WITH_TIMEOUT(Runner::instance().isIdle(), 60'000);
        QCOMPARE(driver.board().game().events().size(), 1);
        driver.tap("close");
        QTRY_COMPARE(driver.board().game().events().size(), 2);
    }

    void theComputerClaimsADrawWhenItIsBehind() {
        Driver driver;
        driver.remember("level", 5);
        driver.open("7k/8/8/8/8/8/PPP5/KQRRBN2 b - - 100 80", Mode::Screen, true);
        QTRY_COMPARE(driver.board().header().termination, Termination::QuietTurns);
    }

    void theProgramPassesItsSmokeTest() {
        const QTemporaryDir folder;
        const ProgramRun run =
            runProgram(builtPath("hiki"), {"--smoke", "--db", folder.filePath("h.sqlite")});
        QCOMPARE(run.err, "");
        QCOMPARE(run.exitCode, 0);
        QVERIFY(runProgram(builtPath("hiki"), {"--size", "big"}).refusal().contains("820x1180"));
    }

    void theProgramSaysThatThereIsNoDisplay() {
        const ProgramRun run =
            runProgram("/usr/bin/env", {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u",
                                        "QT_QPA_PLATFORM", builtPath("hiki")});
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.err.contains("--smoke") && run.err.contains("hiki-cli"));
    }
};

HIKI_TEST(GameTest, QGuiApplication)
#include "game_test.moc"
