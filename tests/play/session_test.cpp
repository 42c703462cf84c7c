#include "app/play/picker.h"
#include "engine/board/names.h"
#include "tests/play/table.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void savesEveryChangeButNoUntouchedGame() {
        Table table(recordOf(Skirmish));
        table.send(command::SetVisible{false});
        QVERIFY(!table.notebook.last);
        table.play("e4xd5/1");
        QCOMPARE(table.notebook.last->game.events(), table.game.game().events());
        table.send(command::OfferDraw{});
        table.send(command::Answer{true});
        QCOMPARE(table.notebook.last->header.result, Result::Draw);
        QCOMPARE(refusalOf([&] { Session(table.game.record(), monotonicNow).add(PlayedAction{}); }),
                 "The game is over.");
    }

    void savesATurnThatItEndsAsItOpens() {
        const Table table({{}, gameOf("start", "e2e4 d7d5 e4xd5/1")});
        QCOMPARE(table.game.game().position().side, Color::Black);
        QVERIFY(table.notebook.last);
        QCOMPARE(table.notebook.last->game.events(), table.game.game().events());
    }

    void endsAVolleyOnlyWhenNoStrikeIsLeft() {
        Table table(recordOf(Skirmish));
        table.play("e4xd5/1");
        QCOMPARE(table.game.game().position().side, Color::White);
        table.play("d1xd5/111");
        QCOMPARE(table.game.game().position().side, Color::Black);
    }

    void takesBackOneDecisionAndCountsItsRolls() {
        Session session({{}, gameOf(Skirmish, "e4xd5/1 d1xd5/111 end d5xe4/2")}, monotonicNow);
        const auto blacks = session.takeBack();
        QCOMPARE(blacks->side, Color::Black);
        QCOMPARE(blacks->rolls, 1);
        session.undo(*session.takeBack(Color::White));
        QCOMPARE(session.game().events().size(), 1);
        Notebook notebook;
        session.saveTo(notebook);
        QCOMPARE(notebook.last->header.rollsTakenBack, 2);
    }

    void takesBackAChoiceWithoutItsRoll() {
        Session session({{}, gameOf(Promotion, "b7xa8n/5")}, monotonicNow);
        session.undo(*session.takeBack());
        QVERIFY(session.game().openHit() != nullptr);
        QCOMPARE(session.header().rollsTakenBack, 0);
    }

    void rollsAStrikeOnlyByADeliberateTap() {
        const Game game = gameOf(Skirmish);
        const Square pawn = *parseSquare("e4");
        const Square victim = *parseSquare("d5");
        Picker picker;
        QVERIFY(!picker.drop(game.rules(), game.position(), pawn, victim).action);
        const auto rolled = picker.tap(game.rules(), game.position(), victim).action;
        QCOMPARE(formatAction(game.rules(), rolled.value()), "e4xd5");
    }

    void neverAimsAnArrowFromTheBoard() {
        const Game game = gameOf("4k3/p7/8/8/8/8/8/R3K3 w - - 0 1 rules=rook");
        Picker picker;
        picker.tap(game.rules(), game.position(), *parseSquare("a7"));
        QCOMPARE(formatAction(game.rules(), picker.aimed().value()), "a1xa7");
    }
};

HIKI_TEST(SessionTest, QCoreApplication)
#include "session_test.moc"
