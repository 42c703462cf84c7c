// The two styles for a real chess set.

#include "app/models/common/wording.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "tests/ui/driver.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace hiki;
using namespace hiki::test;

namespace {

QString strikesOf(const Game& game) {
    QStringList strikes;
    for (std::size_t index = 0; index < game.events().size(); ++index) {
        if (auto strike = game.strikeAt(index)) {
            strike->facts.distance = std::min(strike->facts.distance, MostDice);
            strikes << QString::fromStdString(formatCalled(game.rules(), *strike));
        }
    }
    return strikes.join(' ');
}

void call(Driver& driver, const Rules& rules, const CalledStrike& strike) {
    const StrikeFacts& facts = strike.facts;
    driver.tapAll({Wording::art({strike.side, facts.striker}),
                   Wording::art({opponentOf(strike.side), facts.victim})});
    if (facts.kind)
        driver.tap("switch " + QString::fromStdString(rules.strikeKinds()[*facts.kind].id));
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        if (facts.conditions[index])
            driver.tap("switch " + QString::fromStdString(rules.conditions()[index].id));
    }
    for (const int face : strike.roll.faces)
        driver.dice.append(QString::number(face));
    driver.tap(QString("distance%1").arg(std::min(facts.distance, MostDice)));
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
        QCOMPARE(driver.text("verdict"), "MISS");
        QCOMPARE(driver.taps(), opened + 3);

        driver.dice.append("656");
        driver.tap("repeat RxP@3");
        QCOMPARE(driver.text("verdict"), "HIT");
        QCOMPARE(driver.text("instruction"), "Take the pawn.\nYour rook stays.");
        QVERIFY(!driver.shows("repeat RxP@3"));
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
        driver.dice.append("222"
                           "22"
                           "2");
        driver.tap("blackVolley/rollVolley");
        QCOMPARE(game.events().size(), 6);

        driver.dice.append("333"
                           "64");
        driver.tap("blackVolley/rollVolley");
        QCOMPARE(driver.text("instruction"), "Take the queen.\nYour bishop stays.");
        driver.dice.append("4");
        driver.tap("rollRest");
        QCOMPARE(driver.text("instruction"), "Take the knight.\nYour pawn moves to its square.");

        driver.tap("drop RxP@3");
        driver.restart();
        driver.tap("continue0");
        QCOMPARE(driver.board().game().events().size(), 9);
        QVERIFY(!driver.shows("repeat RxP@3"));
    }

    void playsAWholeGameWithDiceOnly() {
        const Game game = conformanceGame(4).game;
        Driver driver;
        driver.tapAll({"diceOnly", "newGame", "group officers", "ruleSet tavern", "start"});
        for (std::size_t index = 0; index < game.events().size(); ++index) {
            if (const auto strike = game.strikeAt(index))
                call(driver, game.rules(), *strike);
        }
        QCOMPARE(driver.text("result"), "Black wins");
        const GameRecord kept = driver.application().store().load(driver.board().header().id);
        QCOMPARE(kept.header.result, Result::BlackWins);
        QCOMPARE(strikesOf(kept.game), strikesOf(game));
    }

    void countsArrowsAndEndsOnATapOnTheWinner() {
        Driver driver;
        driver.remember("ruleIds", QStringList{"rook"});
        driver.dice.append("1");
        driver.tapAll(
            {"diceOnly", "white-rook", "black-pawn", "switch arrow", "distance3", "white-rook"});
        QCOMPARE(driver.text("switch arrow"), "arrow · 1 left");
        driver.tap("black-king");
        QVERIFY(!driver.shows("switch arrow"));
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
        driver.tapAll({"close", "newGame"});
        driver.type("whiteName/field", "Lumi");
        driver.tap("start");
        QCOMPARE(driver.board().header().names[Color::White], "Lumi");
        QCOMPARE(driver.application().store().load(id).header.names[Color::White], "Aino");
    }

    void anOldGameLeavesTheRememberedChoicesAlone() {
        Driver driver;
        driver.dice.append("1");
        driver.tapAll(
            {"diceOnly", "white-pawn", "black-pawn", "distance1", "newGame", "ruleSet rook"});
        driver.type("whiteName/field", "Aino");
        driver.tapAll({"start", "back", "continue0", "menu", "names", "close", "newGame",
                       "ruleSet tavern", "back", "back", "diceOnly"});
        QCOMPARE(driver.board().header().names[Color::White], "Aino");
        QCOMPARE(driver.board().ruleIds(), QStringList{"rook"});
        driver.tapAll({"back", "twoPlayers/startAtOnce"});
        QCOMPARE(driver.board().ruleIds(), QStringList());
    }

    void thePlayersOverruleAFallenFlag() {
        Driver driver;
        driver.remember("timed", true);
        driver.open("r3k3/1P6/8/8/8/8/8/4K3 b - -", Mode::FollowBoard);
        driver.play("e8e7 b7xa8:open/5");
        driver.now += std::chrono::hours(1);
        QTRY_VERIFY(driver.says("White ran out of time."));
        driver.settle();
        driver.tapAll({"overruleFlag", "answer0"});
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
        driver.tapAll({"followBoard", "start"});
        driver.play(game);
        QCOMPARE(driver.board().game().position(), game.position());
        QCOMPARE(driver.text("result"), "White wins");
    }

    void followsAGameWithRealDiceAndACorrection() {
        Driver driver;
        driver.tapAll({"followBoard", "start"});
        driver.play("e2e4 d7d5 e4xd5/2");
        driver.tap("realDice");
        driver.play("d5xe4/6");
        QCOMPARE(driver.text("promptTitle"),
                 "Remove the white pawn from e4.\nMove the black pawn from d5 to e4.");
        // The real white king turns out to stand on e3.
        driver.tapAll({"answer0", "menu", "correct"});
        driver.drag("e1", "e3");
        driver.tapAll({"side/0", "accept"});
        driver.play("e3xe4/miss e4xe3/hit");
        QCOMPARE(driver.text("result"), "Black wins");

        const Game kept = driver.application().store().load(driver.board().header().id).game;
        QCOMPARE(strikesOf(kept), "w:PxP@1/2 b:PxP@1/6r w:KxP@1/miss b:PxK@1/hit");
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
        driver.tap("answer0");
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
        driver.tapAll({"followBoard", "start", "menu", "turnBoard"});
        QCOMPARE(driver.centreOfSquare("e2").y(), driver.centreOfSquare("e4").y());
        driver.drag("e2", "e4");
        QCOMPARE(driver.board().game().events().size(), 1);
    }

    void showsTheRiskUnlessAidsAreOff() {
        Driver driver;
        driver.open("4k3/8/8/8/8/8/4p3/4K3 w - -", Mode::FollowBoard);
        QTRY_COMPARE(driver.text("risk"), "king's risk 50\u00a0%");
        driver.set("aids", false);
        QVERIFY(!driver.shows("risk"));
    }

    void theEditorPastesAndExplains() {
        Driver driver;
        driver.tapAll({"followBoard", "setUp"});
        driver.tapSquare("a8");
        QCOMPARE(driver.text("problem"), "The pawn on a8 is on its last rank.");
        QVERIFY(!driver.find("accept")->isEnabled());
        QGuiApplication::clipboard()->setText("4k3/8/8/8/8/8/8/3KK3 w - -");
        driver.tap("paste");
        QVERIFY(driver.text("textProblem").contains("king"));
        QGuiApplication::clipboard()->setText(" 4k3/8/8/8/8/8/8/3QK3 b - - 0 1\r\n");
        driver.tapAll({"paste", "accept"});
        QCOMPARE(driver.position(), "4k3/8/8/8/8/8/8/3QK3 b - - 0 1");
    }
};

QTEST_MAIN(TableTest)
#include "table_test.moc"
