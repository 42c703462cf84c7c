#include "engine/record/reader.h"
#include "engine/record/writer.h"
#include "tests/play/table.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::command;
using namespace hiki::test;
using namespace std::chrono_literals;

namespace {

GameRecord timed(const TimeControl& control, const char* position = Skirmish,
                 Mode mode = Mode::Screen) {
    return recordOf(position, mode, control);
}

GameRecord read(const std::string& text) {
    return std::get<GameRecord>(RecordReader(catalog(), text).next().value());
}

void takeBack(Table& table) {
    table.send(AskTakeBack{});
    table.game.handle(Answer{true});
}

} // namespace

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void addsTheIncrementAfterATurnAndNotAfterEachStrike() {
        Table table(timed({{{60s, 30s}}, 2s}));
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
        Table table(timed({{{60s, 60s}}, 5s, true}));
        table.play("e1e2");
        table.now += 3s;
        table.play("d5xe4/1");
        QCOMPARE(table.left(Color::Black), 60s);
        table.now += 3s;
        table.play("end");
        QCOMPARE(table.left(Color::Black), 59s);
        table.now += 64'999ms;
        table.send(CountHint{});
        QVERIFY(table.game.isIn<phase::Acting>());
        table.now += 1ms;
        QVERIFY(!table.game.handle(Act{table.actionOf("e2e1")}));
        QCOMPARE(table.notebook.last->header.termination, Termination::Time);
    }

    void theFlagFallsWithNoCommand() {
        Table table(timed({{{60s, 1s}}}));
        table.play("e1e2");
        table.now += 1s;
        QTRY_COMPARE(table.notebook.last->header.result, Result::WhiteWins);
    }

    void goesOnFromTheSavedTimes() {
        Table table(timed({{{60s, 30s}}}));
        table.play("e1e2");
        table.now += 1234ms;
        table.send(SetVisible{false});
        const Table resumed(*table.notebook.last);
        QVERIFY(resumed.game.isIn<phase::Paused>());
        QCOMPARE(resumed.left(Color::Black), 30s - 1234ms);
        QCOMPARE(TimeControl::of(resumed.game.header())->base[Color::Black], 30s);
    }

    void standsWhileAQuestionWaits() {
        for (const Command& question : std::initializer_list<Command>{
                 AskTakeBack{Color::White}, Resign{Color::White}, OfferDraw{Color::White}}) {
            Table table(timed({{{60s, 60s}}}));
            table.play("e1e2");
            table.now += 5s;
            table.send(question);
            table.now += 1h;
            table.send(Cancel{});
            table.now += 1s;
            QVERIFY(table.game.isIn<phase::Acting>());
            QCOMPARE(table.left(Color::Black), 54s);
        }
    }

    void undoPutsBothClocksBack() {
        Table table(timed({{{60s, 60s}}, 30s}));
        table.play("e1e2");
        for (int round = 0; round < 3; ++round) {
            table.now += 1s;
            table.play("e8e7");
            table.now += 7s;
            takeBack(table);
            QCOMPARE(table.left(Color::White), 90s);
            QCOMPARE(table.left(Color::Black), 60s);
        }
        takeBack(table);
        QCOMPARE(table.left(Color::White), 60s);
    }

    void undoInMidVolleyGivesBackOnlyWhatWasLeftOfTheDelay() {
        Table table(timed({{{60s, 60s}}, 5s, true}));
        table.play("e1e2");
        table.now += 3s;
        table.play("d5xe4/1");
        table.now += 10s;
        table.play("end");
        takeBack(table);
        QCOMPARE(table.left(Color::Black), 60s);
        table.now += 3s;
        QCOMPARE(table.left(Color::Black), 59s);
    }

    void theFlagCanBeOverruledOnlyAtARealBoard() {
        for (const Mode mode : {Mode::Screen, Mode::FollowBoard}) {
            Table table(timed({{{10s, 60s}}}, "r3k3/1P6/8/8/8/8/8/4K3 b - -", mode));
            table.play("e8e7 b7xa8:open/5");
            table.now += 10s;
            QVERIFY(!table.game.handle(Choose{table.game.game().openHit()->action}));
            QCOMPARE(table.game.header().termination, Termination::Time);
            QCOMPARE(table.game.handle(OverruleFlag{}), mode == Mode::FollowBoard);
            if (mode == Mode::FollowBoard) {
                QVERIFY(table.game.isIn<phase::Choosing>());
                QCOMPARE(table.left(Color::White), 30s);
                QCOMPARE(table.notebook.last->header.result, Result::Unfinished);
            }
        }
    }

    void aRecordCarriesTheTimeOfEachTurn() {
        Table table(timed({{{60s, 60s}}, 2s}));
        table.play("e1e2");
        table.now += 1500ms;
        table.play("d5xe4/1 f5xe4/1");
        table.now += 4s;
        table.play("e4xd5/1");
        const std::string text = writeRecord(table.game.record());
        QVERIFY_CONTAINS(
            QString::fromStdString(text).simplified(),
            "1. e1e2 {[%clk 0:01:02]} d5xe4/1,f5xe4/1 {[%clk 0:01:00.500]} 2. e4xd5/1, {[%clk 0:00:58]} *");
        QCOMPARE(writeRecord(read(text)), text);
        QCOMPARE(clockTimesAfter(read(text), 4).left[Color::Black], 60'500ms);
    }

    void aReleasedGameGoesOnFromItsTags() {
        Table table(read(
            "[TimeControl \"180+30\"]\n[WhiteClock \"0:01:10.250\"]\n[BlackClock \"0:02:05.000\"]\n\n1. e2e4 e7e5 *"));
        table.send(Resume{});
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(table.left(Color::White), 70'250ms);
            QCOMPARE(table.left(Color::Black), 125s);
            table.play("d2d4");
            takeBack(table);
        }
        // Nothing tells of the time before that, so it stays as it is.
        takeBack(table);
        table.play("d7d5");
        takeBack(table);
        QCOMPARE(table.left(Color::White), 70'250ms);
    }
};

HIKI_TEST(ClockTest, QCoreApplication)
#include "clock_test.moc"
