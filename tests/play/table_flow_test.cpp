// What only a real board has: armies, stand-offs, take-backs that are told, and changes of style.

#include "engine/game/volleys.h"
#include "engine/record/reader.h"
#include "engine/record/writer.h"
#include "tests/play/table.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::command;
using namespace hiki::test;
using namespace std::chrono_literals;

namespace {

void call(Table& table, const QString& strike, const QString& faces) {
    table.dice.append(faces);
    table.send(Call{table.strikeOf(strike)});
    table.game.handle(Answer{true});
    table.game.handle(Skip{});
}

void waitOut(Table& table, int mostSteps = 1000) {
    while (mostSteps-- > 0 && table.game.handle(Advance{})) {
    }
}

/// Choices below 6 call a strike, 6 keeps shooting, and the others tap the side's button.
void tapAtRandom(Table& table, Color side, unsigned choice, std::mt19937& random) {
    if (choice < 6) {
        const StrikeFacts facts{side, PieceTypes[random() % 6], PieceTypes[random() % 5],
                                static_cast<int>(random() % 3) + 1,
                                random() % 5 == 0 ? std::optional(0) : std::nullopt};
        table.game.handle(Call{facts});
        table.game.handle(Answer{false});
    } else {
        table.game.handle(choice == 6 ? Command(KeepShooting{}) : RollList{side});
    }
    waitOut(table, 60);
    table.game.handle(Skip{});
}

} // namespace

class TableFlowTest : public QObject {
    Q_OBJECT

private slots:
    void aStrikeThatCannotBeGetsAQuestion() {
        Table table(recordOf("start rules=rook", Mode::DiceOnly));
        call(table, "b:PxQ@1", "6");
        for (const char* strike : {"b:NxQ@2", "w:QxP@1"}) {
            table.send(Call{table.strikeOf(strike)});
            QVERIFY(table.game.isIn<phase::Asking>());
            table.send(Answer{false});
        }
        QCOMPARE(table.events(), 1);
        call(table, "w:QxP@1", "1");
        QCOMPARE(table.events(), 2);
    }

    /// Counts for itself, from the dice that fall, and does not ask Volleys what is left.
    void nothingRolledUnaskedUsesMoreThanTheSideHas() {
        int rolledUnasked = 0;
        for (unsigned seed = 0; seed < 150; ++seed) {
            std::mt19937 random(seed);
            Table table(recordOf("start rules=rook,bishop", Mode::DiceOnly));
            table.dice.improvise(seed);
            const Game& game = table.game.game();
            ByColor<Army> has{
                {armyOn(game.start(), Color::White), armyOn(game.start(), Color::Black)}};
            for (int step = 0; step < 120; ++step) {
                const Color side = Colors[random() % 2];
                const std::size_t first = table.events();
                const unsigned choice = random() % 10;
                tapAtRandom(table, side, choice, random);
                ByPieceType<int> used;
                for (std::size_t index = first; index < table.events(); ++index) {
                    const CalledStrike strike = *game.strikeAt(index);
                    if (index > first && game.strikeAt(index - 1)->facts.side != strike.facts.side)
                        used = {};
                    QVERIFY(++used[strike.facts.striker] <=
                            has[strike.facts.side].pieces[strike.facts.striker]);
                    QVERIFY(has[opponentOf(strike.facts.side)].pieces[strike.facts.victim] > 0);
                    QVERIFY(choice < 6 || !strike.facts.kind);
                    QVERIFY(!strike.roll.hit() || index + 1 == table.events());
                    has[opponentOf(strike.facts.side)].pieces[strike.facts.victim] -=
                        strike.roll.hit() ? 1 : 0;
                    rolledUnasked += choice < 6 ? 0 : 1;
                }
            }
        }
        QVERIFY(rolledUnasked > 1000);
    }

    void aStandOffGoesOnUntilSomethingHits() {
        Table table(recordOf("start", Mode::DiceOnly));
        call(table, "w:PxP@1", "1");
        QVERIFY(!table.game.allows(KeepShooting{}));
        call(table, "b:NxP@2", "11");
        table.dice.append("2"
                          "22"
                          "3"
                          "66");
        table.send(KeepShooting{});
        waitOut(table);
        QCOMPARE(table.dice.left(), "");
        QCOMPARE(table.notebook.last->game.events().size(), 6);
    }

    void aStandOffThatIsStoppedGoesOnWhereItWas() {
        Table table(recordOf("start", Mode::DiceOnly));
        for (const char* strike : {"w:PxP@1", "w:PxN@1", "w:PxR@1", "b:PxP@1"})
            call(table, strike, "1");
        table.dice.append("2");
        table.send(KeepShooting{});
        table.send(Skip{});
        table.dice.append("236");
        table.send(KeepShooting{});
        waitOut(table);
        QCOMPARE(table.game.game().strikeAt(6)->facts.side, Color::White);
        QCOMPARE(table.game.game().strikeAt(7)->facts.side, Color::Black);
    }

    void aRemovalIsTakenBackBeforeAnyRoll() {
        Table table(recordOf("start", Mode::DiceOnly));
        call(table, "w:PxP@1", "1");
        table.send(RemoveListed{0});
        QVERIFY(!Table(*table.notebook.last).game.allows(RollList{Color::White}));
        table.send(AskTakeBack{});
        QVERIFY(table.game.allows(RollList{Color::White}));
    }

    void anInstructionOutlivesASwitchToDiceOnly() {
        Table table(recordOf(Skirmish, Mode::FollowBoard));
        table.play("e4xd5/6");
        table.send(SwitchToDiceOnly{});
        QVERIFY(table.game.isIn<phase::Instructing>());
        table.send(ConfirmBoard{});
        QVERIFY(table.game.isIn<phase::Acting>());
    }

    void aStandOffOnABoardSpendsNoArrowAndStopsAtATap() {
        Table table(recordOf("r6k/8/8/8/8/8/8/R5K1 w - - 0 1 rules=rook", Mode::FollowBoard));
        table.dice.append(QString("111").repeated(5));
        table.send(KeepShooting{});
        waitOut(table, 8);
        QCOMPARE(table.game.standOffRound(), 3);
        table.send(Skip{});
        QCOMPARE(table.position(), "r6k/8/8/8/8/8/8/R5K1 b - - 0 3 rules=rook arrow=a1,a8");
        table.dice.append("111"
                          "666");
        table.send(KeepShooting{});
        waitOut(table);
        QVERIFY(table.game.isIn<phase::Instructing>());
        table.send(ConfirmBoard{});
        QVERIFY(table.game.isIn<phase::Acting>());
        QVERIFY(!Table(recordOf("r6k/8/8/8/8/8/8/R5K1 w - -")).game.allows(KeepShooting{}));
    }

    void takeBacksAddUpUntilTheRealBoardHasFollowed() {
        Table table(recordOf(Skirmish, Mode::FollowBoard));
        table.play("e1e2 e8e7");
        const Board real = table.game.game().position().board;
        table.send(AskTakeBack{});
        table.send(AskTakeBack{});
        QVERIFY(table.game.phase() == Phase(phase::Restoring{real}));
        table.send(ConfirmBoard{});
        table.play("e4xd5/1");
        table.send(AskTakeBack{});
        table.send(Answer{true});
        QVERIFY(table.game.isIn<phase::Acting>());
    }

    void aGameChangesItsStyleAndStaysOneRecord() {
        Table table(recordOf(Skirmish, Mode::FollowBoard, TimeControl{{{60s, 60s}}}));
        table.play("e1e2");
        table.now += 5s;
        table.send(SwitchToDiceOnly{});
        table.now += 1h;
        call(table, "b:PxP@1", "6");
        QCOMPARE(Volleys(table.game.game()).army(Color::White).pieces[PieceType::Pawn], 0);
        table.send(Correct{setupOf("4k3/8/8/5p2/4p3/8/4K3/3R4 w - - 0 2").position});
        table.play("d1d2");
        QCOMPARE(table.left(Color::Black), 55s);
        const std::string text = writeRecord(*table.notebook.last);
        QCOMPARE(writeRecord(std::get<GameRecord>(RecordReader(catalog(), text).next().value())),
                 text);
        for (const Mode mode :
             {Mode::FollowBoard, Mode::DiceOnly, Mode::DiceOnly, Mode::FollowBoard}) {
            table.send(AskTakeBack{});
            table.game.handle(Answer{true});
            QCOMPARE(table.game.header().mode, mode);
        }
    }
};

HIKI_TEST(TableFlowTest, QCoreApplication)
#include "table_flow_test.moc"
