#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void readsLoosePositions_data() {
        QTest::addColumn<QString>("loose");
        QTest::addColumn<QString>("clean");
        QTest::newRow("no counters") << "4k3/8/8/8/8/8/8/4K3 b - -"
                                     << "4k3/8/8/8/8/8/8/4K3 b - - 0 1";
        QTest::newRow("spaces") << " 4k3/8/8/8/8/8/8/4K3\tw  - - 3 9\r\n"
                                << "4k3/8/8/8/8/8/8/4K3 w - - 3 9";
        QTest::newRow("idle rights") << "4k2r/8/8/3p4/8/8/8/R2K4 w KQkq d6 0 1"
                                     << "4k2r/8/8/3p4/8/8/8/R2K4 w k - 0 1";
        QTest::newRow("en passant on the wrong rank") << "4k3/8/8/8/3pP3/8/8/4K3 w - d5 0 1"
                                                      << "4k3/8/8/8/3pP3/8/8/4K3 w - - 0 1";
        QTest::newRow("fields in any order, tokens for all")
            << "r3k3/8/8/8/8/8/8/4K2R w - - spent=h1 rules=rook,bishop"
            << "r3k3/8/8/8/8/8/8/4K2R w - - 0 1 rules=bishop,rook arrow=a8,h1 spent=h1";
    }

    void readsLoosePositions() {
        QFETCH(const QString, loose);
        QFETCH(const QString, clean);
        const auto [rules, position] = setupOf(loose);
        QCOMPARE(textOf(*rules, position), clean);
    }

    void refusesPositions_data() {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& position, const char* cause) {
            QTest::addRow("%s %s", cause, qPrintable(position.left(60))) << position << cause;
        };
        row("4k3/8/8/8/8/8/8/3KK3 w - -", "White has more than one king");
        row("3kk3/8/8/8/8/8/8/4K3 w - -", "Black has more than one king");
        row("8/8/8/8/8/8/8/8 w - -", "no king");
        row("P3k3/8/8/8/8/8/8/4K3 w - -", "a8 is on its last rank");
        row("4k3/8/8/8/8/p3K3 w - - rules=tavern", "a1 is on its last rank");
        row("start spent=e4", "e4 is marked as spent");
        row("start spent=e7", "e7 is marked as spent");
        row("start arrow=a1", "No active rule set has a token \"arrow\"");
        row("start rules=rook arrow=b1", "b1 holds no piece that can carry");
        row("start rules=rook arrow=z9", "\"z9\" is not a square");
        row("start rules=dragon", "\"dragon\" is not installed");
        row("start rules=rook rules=queen", "given twice");
        row("4k3/8/8/8/8/8/8/4K3 w - - rules=tavern", "8 ranks, but these rules play on 6");
        row("4k3/8/8/8/8/4K3 w - -", "6 ranks, but these rules play on 8");
        row("4k4/8/8/8/8/8/8/4K3 w - -", "Rank 8 has 9 squares");
        row("4x3/8/8/8/8/8/8/4K3 w - -", "no piece");
        row("4k3//8/8/8/8/8/8/4K3 w - -", "nothing written");
        row("4k3/8/8/8/8/8/8/4K3 x - -", "w or b");
        row("4k3/8/8/8/8/8/8/4K3 w X -", "Castling rights");
        row("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "whole number");
        row("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "whole number");
        row("", "A position is");
        row(QString(5000, '8'), "at most 4000");
    }

    void refusesPositions() {
        QFETCH(const QString, position);
        QFETCH(const QString, cause);
        QVERIFY_CONTAINS(refusalOf([&] { setupOf(position); }), cause);
    }

    void refusesActions_data() {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("actions");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* position, const char* actions, const char* cause) {
            QTest::addRow("%s: %s", actions, cause) << position << actions << cause;
        };
        row("start", "e2e5", "The pawn on e2 cannot move to e5.");
        row("start", "e7e5", "White's turn");
        row("start", "e4e5", "no piece on e4");
        row("start", "end", "may not pass");
        row("start", "e2e4/3", "Only a strike has dice");
        row("start", "e2e4q", "Only a pawn that reaches");
        row("start", "hello", "written like");
        row("start", "e1g1", "f1 is not empty");
        row("start", "d1xd7/666", "cannot reach d7");
        row("start", "e2xe3/6", "no enemy on e3");
        row("start rules=tavern", "a2a7", "a7 is not on this board");
        row("start", "e2e4 d7d5 e4d5", "never captures");
        row("start", "e2e4 d7d5 e4xd5", "needs its dice");
        row("start", "e2e4 d7d5 e4xd5/66", "rolls 1, not 2");
        row("start", "e2e4 d7d5 e4xd5/7", "1 to 6");
        row("start", "e2e4 d7d5 e4xd5:arrow/6", "No active rule set offers \"arrow\"");
        row("start rules=rook", "e2e4 d7d5 e4xd5:arrow/6", "cannot use \"arrow\"");
        row("start rules=queen", "e2e4 d7d5 e4xd5:stay/6", "not offered");
        row("start", "e2e4 d7d5 e4xd5:open/6", "left open");
        row("start", "e2e4 d7d5 e4xd5/1 e4xd5/6", "already struck");
        row("start", "e2e4 d7d5 e4xd5/1 a2a3", "No piece may move after a strike");
        row("4k3/8/8/8/8/8/7p/R3K2R w KQ -", "e1g1", "No castling: the pawn on h2 threatens g1.");
        row("4k3/8/8/8/8/8/8/R3K2R w K -", "e1c1", "right to castle");
        row("r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7xa8/6", "add q, r, b or n");
        row("r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7b8", "add q, r, b or n");
        row("r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7b8k", "only to q, r, b or n");
        row("r3k3/1P6/8/8/8/8/8/4K3 w - -", "b7xa8:open/6 e1e2", "has not been made");
        row("8/8/8/3k4/3K4/8/8/8 w - -", "d4xd5/6 end", "game is over");
        row("4k3/8/8/3pp3/3P1P2/8/8/4K3 w - - rules=all-in", "d4xd5/1 end", "cannot end");
    }

    void refusesActions() {
        QFETCH(const QString, position);
        QFETCH(const QString, actions);
        QFETCH(const QString, cause);
        QVERIFY_CONTAINS(refusalOf([&] { gameOf(position, actions); }), cause);
    }

    void printsPlayedActions_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("printed");
        QTest::newRow("a miss drops its choice") << "b7xa8n/2"
                                                 << "b7xa8/2";
        QTest::newRow("a hit keeps it") << "B7XA8N/5"
                                        << "b7xa8n/5";
        QTest::newRow("open") << "b7xa8:open/5"
                              << "b7xa8:open/5";
        QTest::newRow("the king means a queen") << "b7xc8/hit"
                                                << "b7xc8q/hit";
        QTest::newRow("real dice") << "b7xa8/3r"
                                   << "b7xa8/3r";
    }

    void printsPlayedActions() {
        QFETCH(const QString, written);
        QFETCH(const QString, printed);
        const Game game = gameOf("r1k5/1P6/8/8/8/8/8/4K3 w - -", written);
        QCOMPARE(formatPlayed(game.rules(), std::get<PlayedAction>(game.events()[0])),
                 printed.toStdString());
    }

    void calledStrikesRoundTrip() {
        const SharedRules rules = catalog().parseRules("bishop,rook");
        const CalledStrike strike = parseCalled(*rules, "B:rxn@3:GUARDED:arrow/5r");
        QVERIFY(!strike.roll.hit());
        QCOMPARE(formatCalled(*rules, strike), "b:RxN@3:arrow:guarded/5r");
        QVERIFY_CONTAINS(refusalOf([&] { parseCalled(*rules, "w:PxN@2/66"); }), "at distance 2");
        QVERIFY_CONTAINS(refusalOf([&] { parseCalled(*rules, "w:RxK@2:arrow/6"); }),
                         "does not apply");
    }

    void quotedInputStaysShortAndOnOneLine() {
        const QString cause = refusalOf([] { setupOf("start rules=\x1b%1" + QString(900, u'ä')); });
        QVERIFY(cause.size() < 150);
        QVERIFY(!cause.contains('\x1b') && !cause.contains(QChar::ReplacementCharacter));
        QVERIFY_CONTAINS(cause, "%1ä");
    }
};

HIKI_TEST(NotationTest, QCoreApplication)
#include "notation_test.moc"
