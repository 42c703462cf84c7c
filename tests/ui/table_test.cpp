// The two styles for a real chess set.

#include "app/history/statistics.h"
#include "app/models/common/wording.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace hiki;
using namespace hiki::test;

namespace {

QString strikeListOf(const Game& game) {
    QStringList strikes;
    for (std::size_t index = 0; index < game.events().size(); ++index) {
        if (auto strike = game.strikeAt(index)) {
            strike->facts.distance = std::min(strike->facts.distance, MostDice);
            strikes << QString::fromStdString(formatCalled(game.rules(), *strike));
        }
    }
    return strikes.join(' ');
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void takesThreeTapsToAResultAndOneToRepeat() {
        Driver driver;
        driver.tap("diceOnly");
        const int opened = driver.taps();
        driver.dice.append("625");
        driver.tapAll({"white-rook", "black-pawn", "distance3"});
        QCOMPARE(driver.text("verdict"), "Miss");
        QCOMPARE(driver.taps(), opened + 3);

        driver.dice.append("656");
        driver.tap("listed RxP@3");
        QCOMPARE(driver.text("verdict"), "HIT");
        QCOMPARE(driver.text("instruction"), "Take the black pawn.\nYour rook stays.");
        QVERIFY(!driver.shows("listed RxP@3"));
        QCOMPARE(driver.taps(), opened + 4);
    }

    void takesOneTapForAVolleyAndStopsAtAHit() {
        Driver driver;
        driver.dice.append("111"
                           "11"
                           "1");
        driver.tapAll({"diceOnly", "black-rook", "white-pawn", "distance3", "black-bishop",
                       "white-queen", "distance2", "black-pawn", "white-knight", "distance1"});
        const Game& game = driver.board().game();
        driver.dice.append("2"
                           "22"
                           "222");
        driver.tap("blackList/rollAll");
        QCOMPARE(game.events().size(), 6);
        driver.dice.append("3"
                           "64");
        driver.tap("blackList/rollAll");
        QCOMPARE(driver.text("instruction"), "Take the white queen.\nYour bishop stays.");
        driver.dice.append("666");
        driver.tap("blackList/rollAll");
        QCOMPARE(driver.text("instruction"), "Take the white pawn.\nYour rook stays.");
        driver.restart();
        driver.tap("continue0");
        QCOMPARE(driver.board().game().events().size(), 9);
        QVERIFY(!driver.shows("listed RxP@3") && driver.shows("listed PxN@1"));
    }

    void playsAWholeGameWithDiceOnly() {
        const Game game = conformanceGame(4).game;
        Driver driver;
        driver.tapAll({"diceOnly", "chooseRules", "group officers", "ruleSet tavern", "done"});
        for (std::size_t index = 0; index < game.events().size(); ++index) {
            if (const auto strike = game.strikeAt(index))
                driver.call(*strike);
            // A promoted piece is unknown to the app until it strikes or is struck.
            if (driver.shows("answer1"))
                driver.tap("answer1");
        }
        QCOMPARE(driver.text("result"), "Black wins");
        const GameRecord kept = driver.application().store().load(driver.board().header().id);
        QCOMPARE(kept.header.result, Result::BlackWins);
        QCOMPARE(strikeListOf(kept.game), strikeListOf(game));
    }

    void countsArrowsAndEndsOnATapOnTheWinner() {
        Driver driver;
        driver.remember("ruleIds", QStringList{"rook"});
        driver.dice.append("1");
        driver.tapAll(
            {"diceOnly", "white-rook", "black-pawn", "arrow", "white-rook", "black-pawn"});
        QCOMPARE(driver.find("arrow")->property("label"), "Arrow\n1 shot left");
        driver.tap("black-king");
        QVERIFY(!driver.shows("arrow"));
        driver.tapAll({"menu", "names"});
        driver.type("whiteName/field", "Aino");
        driver.tapAll({"saveNames", "menu", "winner/0"});
        QCOMPARE(driver.text("result"), "Aino wins");
    }

    void theWinnerIsTheNameThatWasTapped() {
        Driver driver;
        driver.remember("whiteName", "Aino");
        driver.remember("blackName", "Väinö");
        driver.tapAll({"diceOnly", "menu", "names", "swap", "saveNames", "menu"});
        QCOMPARE(driver.text("winner/0"), "Väinö");
        driver.tap("winner/0");
        QCOMPARE(driver.text("result"), "Väinö wins");
    }

    void aFinishedGameIsRenamedOnlyByAButtonThatSaysSo() {
        Driver driver;
        driver.remember("whiteName", "Aino");
        driver.tapAll({"diceOnly", "menu", "winner/0", "menu", "names"});
        const std::string id = driver.board().header().id;
        QCOMPARE(driver.text("saveNames"), "Change the finished game");
        driver.type("whiteName/field", "Lumi");
        driver.tapAll({"close", "back", "diceOnly", "choosePlayers"});
        driver.type("whiteName/field", "Lumi");
        driver.tap("saveNames");
        QCOMPARE(driver.board().header().names[Color::White], "Lumi");
        QCOMPARE(driver.application().store().load(id).header.names[Color::White], "Aino");
    }

    void anOldGameLeavesTheRememberedChoicesAlone() {
        Driver driver;
        driver.dice.append("1");
        driver.tapAll({"diceOnly", "white-pawn", "black-pawn", "distance1", "menu", "ruleSets",
                       "ruleSet rook", "done", "newGame", "choosePlayers"});
        driver.type("whiteName/field", "Aino");
        driver.tapAll({"saveNames", "back", "continue0", "menu", "names", "close", "menu",
                       "ruleSets", "ruleSet tavern", "done", "keepGame", "back", "diceOnly"});
        QCOMPARE(driver.board().header().names[Color::White], "Aino");
        QCOMPARE(Wording::ids(driver.board().rules()), QStringList{"rook"});
        driver.tapAll({"back", "twoPlayers"});
        QCOMPARE(Wording::ids(driver.board().rules()), QStringList{"rook"});
    }

    void thePlayersOverruleAFallenFlag() {
        Driver driver;
        driver.remember("timed", true);
        driver.open("r3k3/1P6/8/8/8/8/8/4K3 b - -", Mode::FollowBoard);
        driver.play("e8e7 b7xa8:open/5");
        driver.now += std::chrono::hours(1);
        QTRY_VERIFY(driver.says("White ran out of time."));
        driver.settle();
        driver.tapAll({"overruleFlag", "option0"});
        QCOMPARE(driver.position(), "Q7/4k3/8/8/8/8/8/4K3 b - - 0 2");
    }

    void asksBeforeTakingBackARollAndCountsIt() {
        Driver driver;
        driver.dice.append("1");
        driver.tapAll({"diceOnly", "white-pawn", "black-pawn", "distance1", "undo"});
        QCOMPARE(driver.text("promptTitle"), "Take back a roll?");
        const GameModel& game = driver.board();
        driver.tap("answer0");
        QCOMPARE(game.game().events().size(), 1);
        driver.tapAll({"undo", "answer1"});
        QCOMPARE(game.game().events().size(), 0);
        QCOMPARE(game.header().rollsTakenBack, 1);
    }

    void followsAWholeGame_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("game 1") << 1;
        QTest::newRow("game 12") << 12;
    }

    void followsAWholeGame() {
        QFETCH(const int, number);
        const Game game = conformanceGame(number).game;
        Driver driver;
        driver.remember("ruleIds", Wording::ids(game.rules()));
        driver.tap("followBoard");
        driver.play(game);
        QCOMPARE(driver.board().game().position(), game.position());
        QCOMPARE(driver.text("result"), "White wins");
    }

    void followsAGameWithRealDiceAndACorrection() {
        Driver driver;
        driver.tap("followBoard");
        driver.play("e2e4 d7d5 e4xd5/2");
        driver.tap("realDice");
        driver.play("d5xe4/6");
        QCOMPARE(driver.text("promptTitle"),
                 "Remove the white pawn from e4.\nMove the black pawn from d5 to e4.");
        // The real white king turns out to stand on e3.
        driver.tapAll({"answer0", "menu", "correct"});
        QCOMPARE(driver.page().property("title"), "Correct the board");
        driver.drag("e1", "e3");
        driver.tapAll({"side/0", "accept"});
        driver.play("e3xe4/miss e4xe3/hit");
        QCOMPARE(driver.text("result"), "Black wins");

        const Game kept = driver.application().store().load(driver.board().header().id).game;
        QCOMPARE(strikeListOf(kept), "w:PxP@1/2 b:PxP@1/6r w:KxP@1/miss b:PxK@1/hit");
        QCOMPARE(std::ranges::count_if(
                     kept.events(),
                     [](const Event& event) { return std::holds_alternative<Correction>(event); }),
                 1);
    }

    void rollsAVolleyWithOneTapAndWaitsAtEachHit() {
        Driver driver;
        driver.open("k3n3/8/8/3p4/4P3/8/8/K3R3 w - -", Mode::FollowBoard);
        driver.dice.append("6");
        driver.tap("roll");
        QVERIFY(driver.text("promptTitle").startsWith("Remove the black pawn from d5."));
        driver.dice.append("111");
        QVERIFY(driver.says("Still to strike: e1→e8"));
        driver.tap("answer1");
        QCOMPARE(driver.dice.left(), "");
        QCOMPARE(driver.board().game().position().side, Color::Black);
    }

    void instructsCastlingAndUndoesAMoveWithOneTap() {
        Driver driver;
        driver.open("4k3/8/8/8/8/8/8/4K2R w K -", Mode::FollowBoard);
        driver.play("e1g1");
        QCOMPARE(driver.text("promptTitle"),
                 "Move the white king from e1 to g1.\nMove the white rook from h1 to f1.");
        driver.tap("undo");
        QVERIFY(driver.board().game().events().empty());
    }

    void takesTheNextMoveAsASignThatAnInstructionIsDone() {
        Driver driver;
        driver.open("4k3/8/8/3p4/4P3/8/8/4K3 w - -", Mode::FollowBoard);
        driver.play("e4xd5/6");
        QVERIFY(driver.shows("promptTitle"));
        driver.tapSquare("e8");
        driver.tapSquare("f8");
        QCOMPARE(driver.position(), "5k2/8/8/3P4/8/8/8/4K3 w - - 1 2");
    }

    void takesMovesOnABoardSeenFromTheSide() {
        Driver driver;
        driver.tapAll({"followBoard", "menu", "turnBoard"});
        QCOMPARE(driver.centreOfSquare("e2").y(), driver.centreOfSquare("e4").y());
        driver.drag("e2", "e4");
        QCOMPARE(driver.board().game().events().size(), 1);
    }

    void theOnlyChanceOnTheScreenIsThePlans() {
        Driver driver;
        driver.open("4k3/8/8/8/8/8/4p3/4K3 w - -", Mode::FollowBoard);
        QTRY_COMPARE(driver.text("risk"), "king in danger");
        QCOMPARE(driver.text("roll"), "Roll 1 strike · 17\u00a0%");
        driver.set("aids", false);
        QCOMPARE(driver.text("roll"), "Roll 1 strike");
    }

    void thePadTakesTwoQuickSixes() {
        Driver driver;
        driver.tapAll({"diceOnly", "realDice", "white-rook", "black-pawn", "distance2", "face6"});
        driver.tap("face6", Milliseconds(100));
        QCOMPARE(driver.text("verdict"), "HIT");
    }

    void comingBackToTheBoardKeepsCastlingAndTheArrowsPlace() {
        Driver driver;
        driver.open("r3k3/8/8/8/8/8/8/R3K2R w KQq - 0 1 rules=rook arrow=h1", Mode::FollowBoard);
        driver.tapAll({"menu", "toDiceOnly"});
        driver.call("w:RxR@3/111");
        driver.tapAll({"menu", "correct"});
        for (const char* square : {"e1", "a1", "h1", "e8", "a8"})
            driver.tapSquare(square);
        driver.tap("accept");
        QCOMPARE(driver.position(), "r3k3/8/8/8/8/8/8/R3K2R b KQq - 0 1 rules=rook arrow=h1");
        driver.tap("undo");
        QCOMPARE(driver.text("promptTitle"), "Take back the correction of the board?");
    }

    void anUndoSaysWhatToPutBack() {
        Driver driver;
        driver.open("r3k3/1P6/1n6/P7/8/8/8/4K3 w - -", Mode::FollowBoard);
        driver.play("a5xb6/5");
        driver.tapAll({"answer0", "undo", "answer1"});
        QCOMPARE(driver.text("promptTitle"),
                 "Put the white pawn back on a5.\nPut the black knight back on b6.");
        driver.play("b7b8q");
        driver.tapAll({"answer0", "undo"});
        QCOMPARE(driver.text("promptTitle"),
                 "Remove the white queen from b8.\nPut the white pawn back on b7.");
    }

    void realDiceAreAskedForANamedStrike() {
        Driver driver;
        driver.open("4k3/8/8/2p1p3/3P4/8/8/4K3 w - -", Mode::FollowBoard);
        driver.tapAll({"realDice", "strike d4xc5", "strike d4xe5", "roll"});
        QCOMPARE(driver.text("padStrike"), "d4 × e5");
        QVERIFY(driver.find("square27")->property("selected").toBool());
        driver.tap("face5");
        QCOMPARE(driver.find("promptDice")->property("faces").value<QList<int>>(), QList{5});
    }

    void saysWhichRanksToUseAndShowsALargeClock() {
        Driver driver;
        driver.remember("ruleIds", QStringList{"tavern"});
        driver.remember("timed", true);
        driver.tap("followBoard");
        QVERIFY(
            driver.says("Use ranks 1 to 6 of your board. Black's pieces start on ranks 6 and 5."));
        QVERIFY(driver.find("time")->property("size").toInt() >= 40);
        driver.tapAll({"back", "diceOnly"});
        QVERIFY(driver.says("Use ranks 1 to 6"));
    }

    void keepsShootingOnABoard() {
        Driver driver;
        driver.open("r6k/8/8/8/8/8/8/R5K1 w - -", Mode::FollowBoard);
        driver.dice.append("111"
                           "111"
                           "111"
                           "666");
        driver.tap("keepShooting");
        QVERIFY(driver.text("promptTitle").startsWith("Remove the white rook from a1."));
    }

    void theEditorMovesByTapsUndoesAndKeepsAPieceSpent() {
        Driver driver;
        driver.open("4k3/8/8/3p1p2/4P3/8/8/3RK3 w - -", Mode::FollowBoard);
        driver.play("e4xd5/1");
        driver.tapAll({"menu", "correct"});
        for (const char* square : {"a1", "d1", "d2", "e1", "h1"})
            driver.tapSquare(square);
        driver.tap("undoEdit");
        driver.drag("e4", "e5");
        driver.tap("accept");
        QCOMPARE(driver.position(), "4k3/8/8/3pPp2/8/8/3R4/4K3 w - - 0 1 spent=e5");
    }

    void aGameChangesItsStyleBothWays() {
        Driver driver;
        driver.open("4k3/8/8/3p1p2/4P3/8/8/3RK3 w - - rules=rook", Mode::FollowBoard);
        driver.play("e1e2");
        driver.tapAll({"menu", "toDiceOnly"});
        driver.call("b:PxP@1/6 w:RxP@3:arrow/1");
        driver.tapAll({"menu", "correct"});
        for (const char* square : {"e2", "d1", "e8", "e4", "f5"})
            driver.tapSquare(square);
        driver.tap("accept");
        QCOMPARE(driver.position(), "4k3/8/8/5p2/4p3/8/4K3/3R4 b - - 0 1 rules=rook arrow=-");
        driver.play("e8e7");
        browse(driver, {"back", "history"});
        QCOMPARE(driver.text("total"), "1 game");
        browse(driver, {"game0", "next", "next"});
        QVERIFY(driver.shows("stageVerdict") && !driver.shows("square0"));
        driver.tap("last");
        QVERIFY(driver.shows("square0"));
        history::Database database(driver.application().store().path());
        QCOMPARE(history::statisticsOf(database).finish().tally.total().strikes, 2);
    }

    void theEditorPastesAndExplains() {
        Driver driver;
        driver.tapAll({"lineup", "setUp", "way/0", "tool white pawn"});
        driver.tapSquare("a8");
        QCOMPARE(driver.text("problem"), "The pawn on a8 is on its last rank.");
        QVERIFY(!driver.find("accept")->isEnabled());
        QGuiApplication::clipboard()->setText("4k3/8/8/8/8/8/8/3KK3 w - -");
        driver.tap("paste");
        QVERIFY(driver.text("problem").contains("king"));
        QGuiApplication::clipboard()->setText("8/8/8/8/8/8/8/3Q4");
        driver.tap("paste");
        QCOMPARE(driver.text("problem"), "There is no king on the board.");
        QCOMPARE(driver.text("positionText"), "8/8/8/8/8/8/8/3Q4 w - - 0 1");
        QGuiApplication::clipboard()->setText("8/8/8/8/8/8/8/3Q5");
        driver.tap("paste");
        QCOMPARE(driver.text("textProblem"), "Rank 1 has 9 squares, not 8.");
        QGuiApplication::clipboard()->setText(" 4k3/8/8/8/8/8/8/3QK3 b - - 0 1\r\n");
        driver.tapAll({"paste", "accept"});
        QCOMPARE(driver.position(), "4k3/8/8/8/8/8/8/3QK3 b - - 0 1");
    }
};

HIKI_TEST(TableTest, QGuiApplication)
#include "table_test.moc"
