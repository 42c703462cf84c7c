#include "app/play/kept_volleys.h"
#include "app/play/picker.h"
#include "app/play/session.h"
#include "engine/board/names.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "tests/support/fixtures.h"

#include <QTest>

using namespace hiki;
using namespace hiki::test;
using namespace std::chrono_literals;

namespace {

const char* const Skirmish = "4k3/8/8/3p1p2/4P3/8/8/3RK3 w - - 0 1";

struct Notebook final : GameKeeper {
    void keep(const GameRecord& record) override { last = record; }
    std::optional<GameRecord> last;
};

/// A session with its keeper and its time.
struct Table {
    explicit Table(const QString& position, std::optional<TimeControl> control = {})
        : session(recordOf(position, control), &notebook, [this] { return now; }) {}

    static GameRecord recordOf(const QString& position, std::optional<TimeControl> control) {
        GameRecord record = newRecord(Mode::Screen, gameOf(position));
        if (control)
            control->writeTo(record.header);
        return record;
    }

    void play(const QString& actions) {
        for (const QString& text : actions.split(' ')) {
            session.add(
                parsePlayed(session.game().rules(), session.game().position(), text.toStdString()));
            session.wantClock(true);
        }
    }

    Milliseconds left(Color side) const { return session.clock()->left(side); }

    Notebook notebook;
    Milliseconds now{0};
    Session session;
};

GameRecord diceGameOf(const QString& strikes) {
    GameRecord record = newRecord(Mode::DiceOnly, Game(catalog().rules({"rook"})));
    for (const QString& text : strikes.split(' '))
        record.game.add(parseCalled(record.game.rules(), text.toStdString()));
    return record;
}

QString whiteVolleyOf(const GameRecord& record) {
    QStringList strikes;
    for (const StrikeFacts& facts : keptVolley(record, Color::White, record.game.events().size()))
        strikes << QString::fromStdString(formatFacts(record.game.rules(), facts));
    return strikes.join(' ');
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEveryChangeButNoUntouchedGame() {
        Table table(Skirmish);
        table.session.commit();
        QVERIFY(!table.notebook.last);
        table.play("e4xd5/1");
        QCOMPARE(table.notebook.last->game.events(), table.session.game().events());
        table.session.finish(Result::Draw, Termination::Agreement);
        QCOMPARE(table.notebook.last->header.result, Result::Draw);
        QCOMPARE(refusalOf([&] { table.play("end"); }), "The game is over.");
    }

    void keepsATurnThatItEndsAsItOpens() {
        Notebook notebook;
        const Session session(newRecord(Mode::Screen, gameOf("start", "e2e4 d7d5 e4xd5/1")),
                              &notebook, monotonicNow);
        QCOMPARE(session.game().position().side, Color::Black);
        QVERIFY(notebook.last);
        QCOMPARE(notebook.last->game.events(), session.game().events());
    }

    void endsAVolleyOnlyWhenNoStrikeIsLeft() {
        Table table(Skirmish);
        table.play("e4xd5/1");
        QCOMPARE(table.session.game().position().side, Color::White);
        table.play("d1xd5/111");
        QCOMPARE(table.session.game().position().side, Color::Black);
    }

    void takesBackOneDecisionAndCountsItsRolls() {
        Table table(Skirmish);
        table.play("e4xd5/1 d1xd5/111 d5xe4/2");
        const auto blacks = table.session.takeBack();
        QCOMPARE(blacks->side, Color::Black);
        QCOMPARE(blacks->rolls, 1);
        table.session.undo(*table.session.takeBack(Color::White));
        QCOMPARE(table.session.game().events().size(), 1);
        QCOMPARE(table.notebook.last->header.rollsTakenBack, 2);
    }

    void takesBackAChoiceWithoutItsRoll() {
        Table table("r3k3/1P6/8/8/8/8/8/4K3 w - -");
        table.play("b7xa8n/5");
        table.session.undo(*table.session.takeBack());
        QVERIFY(table.session.game().openHit() != nullptr);
        QCOMPARE(table.session.header().rollsTakenBack, 0);
    }

    void addsTheIncrementAfterATurnAndNotAfterEachStrike() {
        Table table(Skirmish, TimeControl{{{60s, 30s}}, 2s});
        table.now += 9s;
        table.play("e1e2");
        QCOMPARE(table.left(Color::White), 62s);
        table.now += 4s;
        table.play("d5xe4/1");
        table.now += 1s;
        QCOMPARE(table.left(Color::Black), 25s);
        table.play("f5xe4/1");
        QCOMPARE(table.left(Color::Black), 27s);
    }

    void waitsTheDelayOncePerTurn() {
        Table table(Skirmish, TimeControl{{{60s, 60s}}, 5s, true});
        table.play("e1e2");
        table.now += 3s;
        table.play("d5xe4/1");
        QCOMPARE(table.left(Color::Black), 60s);
        table.now += 3s;
        table.play("end");
        QCOMPARE(table.left(Color::Black), 59s);
        table.now += 64'999ms;
        QVERIFY(!table.session.isOutOfTime());
        table.now += 1ms;
        QVERIFY(table.session.isOutOfTime());
    }

    void goesOnFromTheKeptTimes() {
        Table table(Skirmish, TimeControl{{{60s, 30s}}});
        table.play("e1e2");
        table.now += 1234ms;
        table.session.commit();
        const Session resumed(*table.notebook.last, nullptr, [] { return 5h; });
        QCOMPARE(resumed.clock()->left(Color::Black), 30s - 1234ms);
        QCOMPARE(resumed.clock()->control().base[Color::Black], 30s);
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

    void keepsTheMissesOfOneSideThatCostNoToken() {
        QCOMPARE(whiteVolleyOf(diceGameOf(
                     "w:RxP@3/111 b:QxP@2/11 w:BxN@2/11 w:RxP@3:arrow/1 w:NxP@2/11 w:BxN@2/66")),
                 "RxP@3 NxP@2");
    }

    void keepsADroppedStrikeOutUntilItIsRolledAgain() {
        GameRecord record = diceGameOf("w:RxP@3/111 w:BxN@2/11");
        const Event first = record.game.events().front();
        dropFromVolley(record.header, record.game, Color::White, record.game.strikeAt(0)->facts);
        QCOMPARE(whiteVolleyOf(record), "BxN@2");
        record.game.add(first);
        QCOMPARE(whiteVolleyOf(record), "BxN@2 RxP@3");
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
