// Each way to play, from phase to phase.

#include "app/play/lesson_run.h"
#include "tests/play/table.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace hiki;
using namespace hiki::command;
using namespace hiki::test;
using namespace std::chrono_literals;

namespace {

/// Stands for a player on another device: it notes what it is told, and acts when the test says.
struct FarSeat final : Seat {
    Input inputIn(const Game& /*game*/) const override { return Input::Own; }
    void follow(const Game& game, const Phase& /*phase*/, const Send& next) override {
        eventsSeen = game.events().size();
        send = next;
    }

    std::size_t eventsSeen = 0;
    Send send;
};

/// A table whose saves are safe only when the test says, as in a browser.
struct SlowTable : Table {
    explicit SlowTable(const GameRecord& record)
        : Table(record, seatsOf(record.header), nullptr,
                [this](std::function<void()> then) { waiting = std::move(then); }) {}

    void finishStoring() { std::exchange(waiting, {})(); }

    std::function<void()> waiting;
};

GameRecord againstComputer(const QString& position, Mode mode, int level) {
    GameRecord record = recordOf(position, mode);
    record.header.computerLevels[Color::Black] = level;
    return record;
}

} // namespace

class FlowTest : public QObject {
    Q_OBJECT

private slots:
    void aRollIsSavedBeforeItIsShown() {
        Table table(recordOf(Skirmish));
        const QSignalSpy changes(&table.game, &Controller::changed);
        connect(&table.game, &Controller::changed, this,
                [&] { QCOMPARE(table.notebook.last->game.events().size(), 1); });
        table.dice.append("1");
        table.send(Act{table.actionOf("e4xd5/1")});
        QVERIFY(table.game.isIn<phase::Rolling>());
        QCOMPARE(table.game.shownCount(), 0);
        QVERIFY(!table.game.handle(Act{Action::end()}));
        table.send(Advance{});
        QVERIFY(table.game.isIn<phase::Showing>());
        table.send(Advance{});
        QVERIFY(table.game.isIn<phase::Acting>());
        QCOMPARE(changes.size(), 3);
    }

    void noTapShowsARollThatIsNotYetStored() {
        SlowTable table(recordOf(Skirmish));
        table.dice.append("1111");
        table.send(table.plan());
        table.send(Skip{});
        for (std::size_t stored = 0; stored < 2; ++stored) {
            QVERIFY(table.game.isRollHeld());
            QCOMPARE(table.game.shownCount(), stored);
            table.finishStoring();
        }
        QCOMPARE(table.position(), "4k3/8/8/3p1p2/4P3/8/8/3RK3 b - - 0 1");
        QVERIFY(!table.waiting);
    }

    void aGameThatIsHiddenWhileARollIsStoredRollsNoMore() {
        SlowTable table(recordOf(Skirmish));
        table.dice.append("1");
        table.send(table.plan());
        table.send(SetVisible{false});
        QCOMPARE(table.game.shownCount(), 0);
        table.finishStoring();
        table.game.handle(Skip{});
        QCOMPARE(table.game.shownCount(), 1);
        QCOMPARE(table.events(), 1);
    }

    void aSkipNeverReachesTheOpponentsVolley() {
        Table table(recordOf(Skirmish));
        table.dice.append("1111");
        table.send(table.plan());
        table.send(Skip{});
        QVERIFY(!table.game.handle(Skip{}));
        QCOMPARE(table.position(), "4k3/8/8/3p1p2/4P3/8/8/3RK3 b - - 0 1");
    }

    void aRunStopsWhenItIsCancelledOrOutOfSight() {
        for (const Command& stop : std::initializer_list<Command>{Cancel{}, SetVisible{false}}) {
            Table table(recordOf(Skirmish));
            table.dice.append("1");
            table.send(table.plan());
            table.send(stop);
            QVERIFY(table.game.isIn<phase::Acting>());
            QCOMPARE(table.game.shownCount(), 1);
        }
    }

    void aPromotionIsChosenOrGivenUp() {
        Table table(recordOf(Promotion));
        table.send(Act{table.actionOf("b7b8q")});
        table.send(Cancel{});
        QCOMPARE(table.events(), 0);
        table.play("b7xa8:open/5");
        QVERIFY(!table.game.handle(Cancel{}));
        QVERIFY(!table.game.handle(Choose{table.actionOf("b7b8n")}));
        table.send(Choose{table.actionOf("b7xa8n/5")});
        QCOMPARE(table.position(), "N3k3/8/8/8/8/8/8/4K3 b - - 0 1");
    }

    void onTheScreenATakeBackNeedsConsent() {
        Table table(recordOf(Skirmish));
        table.play("e1e2");
        table.send(AskTakeBack{});
        QCOMPARE(std::get<phase::Asking>(table.game.phase()).to, Color::Black);
        QVERIFY(!table.game.handle(Act{table.actionOf("e8e7")}));
        table.send(Answer{false});
        QCOMPARE(table.events(), 1);
        table.send(AskTakeBack{});
        table.send(Answer{true});
        QCOMPARE(table.events(), 0);
        QVERIFY(!table.game.handle(Answer{true}));
    }

    void aFinishedGameChangesOnlyAfterAQuestion() {
        for (const Mode mode : {Mode::Screen, Mode::FollowBoard, Mode::DiceOnly}) {
            Table table(recordOf("start", mode));
            table.send(Resign{Color::White});
            table.send(Answer{true});
            QCOMPARE(table.game.handle(AskTakeBack{}), mode != Mode::Screen);
            QCOMPARE(table.notebook.last->header.result, Result::BlackWins);
            table.game.handle(Answer{true});
            QCOMPARE(table.notebook.last->header.result,
                     mode == Mode::Screen ? Result::BlackWins : Result::Unfinished);
        }
    }

    void followingABoardWaitsAtEachHit() {
        Table table(recordOf("k3n3/8/8/3p4/4P3/8/8/K3R3 w - -", Mode::FollowBoard));
        table.dice.append("6");
        table.send(table.plan());
        table.send(Skip{});
        QVERIFY(table.game.phase() == Phase(phase::Instructing{0}));
        table.dice.append("111");
        table.send(table.plan());
        table.send(Skip{});
        QCOMPARE(table.game.game().position().side, Color::Black);
        table.send(Correct{setupOf(Skirmish).position});
        QCOMPARE(table.position(), Skirmish);
    }

    void realDiceAreEnteredErasedOrLeftToTheApp() {
        Table table(recordOf(Skirmish, Mode::FollowBoard));
        table.send(SetPreferences{.realDice = true});
        table.send(Act{table.actionOf("d1xd5/111")});
        for (const Command& command : std::initializer_list<Command>{
                 EnterFace{6}, Cancel{}, EnterFace{2}, EnterFace{6}, EnterFace{6}, Skip{}})
            table.send(command);
        QVERIFY(table.game.game().strikeAt(0)->roll == Roll({2, 6, 6}, Outcome::Miss, true));
        table.send(table.plan());
        table.dice.append("3");
        table.send(SetPreferences{});
        QVERIFY(table.game.game().strikeAt(1)->roll == Roll({3}, Outcome::Miss, false));
    }

    void diceOnlyStopsAtAHitAndEndsByAWord() {
        Table table(recordOf("start", Mode::DiceOnly));
        for (const char* strike : {"w:PxP@1", "w:BxQ@2", "w:NxP@2"}) {
            table.dice.append(strike[2] == 'P' ? "1" : "11");
            table.send(Call{table.strikeOf(strike)});
            table.send(Advance{});
        }
        table.dice.append("164");
        table.send(RollList{Color::White});
        table.send(Skip{});
        QCOMPARE(table.events(), 5);
        QVERIFY(!table.game.handle(Act{table.actionOf("e2e4")}));
        table.dice.append("11");
        table.send(RollList{Color::White});
        table.send(Advance{});
        QVERIFY(table.game.isIn<phase::Acting>());
        table.send(Declare{Result::BlackWins});
        QCOMPARE(table.notebook.last->header.result, Result::BlackWins);
    }

    void theComputerAnswersAndSaysWhatToMove() {
        Table table(againstComputer("start", Mode::FollowBoard, 1));
        table.play("a2a3");
        QVERIFY(table.game.isIn<phase::Thinking>());
        QVERIFY(!table.game.handle(Act{table.actionOf("e7e5")}));
        QTRY_VERIFY(table.game.phase() == Phase(phase::Instructing{1}));
        table.send(ConfirmBoard{});
        table.send(OfferDraw{Color::White});
        QVERIFY(table.game.isIn<phase::Acting>());
        table.send(AskTakeBack{});
        QCOMPARE(table.events(), 0);
    }

    void aSeatIsToldAllAndItsLateReplyIsDropped() {
        const auto far = std::make_shared<FarSeat>();
        Table table(recordOf("start"), {{std::make_shared<Seat>(), far}});
        table.play("e2e4");
        QCOMPARE(far->eventsSeen, 1);
        const Seat::Send late = far->send;
        const Action reply = table.actionOf("e7e5");
        table.send(AskTakeBack{});
        QVERIFY(!table.game.handle(Answer{true}));
        Seat::Send(far->send)(Answer{true});
        table.play("d2d4");
        late(Act{reply});
        QCOMPARE(table.events(), 1);
        table.send(SetVisible{false});
        QVERIFY(!far->send);
        table.send(SetVisible{true});
        Seat::Send(far->send)(Act{reply});
        QCOMPARE(far->eventsSeen, 2);
    }

    void everyLessonPlaysThroughAndAllowsNothingElse() {
        for (const Lesson& lesson : baseLessons()) {
            const auto run = std::make_shared<LessonRun>(catalog(), catalog().rules({}), lesson);
            Table table(GameSetup{.start = run->start()}.newRecord(), {{run, run}}, run.get());
            while (const auto action = table.game.demanded()) {
                const std::vector<Action> plan = table.plan().strikes;
                QCOMPARE(table.game.allows(RollPlan{plan}), plan == std::vector{*action});
                table.send(Act{*action});
                while (table.game.handle(Skip{}) || table.game.handle(Choose{*action})) {
                }
                QVERIFY(!QTest::currentTestFailed());
            }
            QVERIFY(table.game.isIn<phase::Over>());
            QCOMPARE(table.game.game().events(),
                     scriptOf(catalog(), catalog().rules({}), lesson).game.events());
        }
    }

    void aConflictShowsTheStoredGameAndNotTheRoll() {
        Table table(recordOf(Skirmish));
        GameRecord elsewhere = table.game.record();
        elsewhere.game = gameOf(Skirmish, "e1e2 e8e7");
        table.notebook.conflict = SaveConflict{elsewhere};
        table.dice.append("6");
        table.send(table.plan());
        QVERIFY(table.game.phase() == Phase(phase::Paused{phase::Paused::Reason::Reloaded}));
        table.send(Resume{});
        QCOMPARE(table.game.game().events(), elsewhere.game.events());
        QCOMPARE(table.notebook.saves, 1);
    }

    void aGameThatIsOnlyLookedAtIsNotWritten() {
        GameRecord record = recordOf("start", Mode::Screen, TimeControl{{{60s, 60s}}});
        record.game = gameOf("start", "e2e4");
        Table table(record);
        table.now += 1min;
        table.send(SetVisible{false});
        QCOMPARE(table.notebook.saves, 0);
    }
};

HIKI_TEST(FlowTest, QCoreApplication)
#include "flow_test.moc"
