// What the board, the roll and the players' bars show of a game, with no window.

#include "app/models/common/wording.h"
#include "app/models/play/game_view.h"
#include "app/models/play/player_model.h"
#include "app/models/play/roll_model.h"
#include "engine/board/names.h"
#include "tests/play/table.h"
#include "tests/support/suite.h"

#include <QSettings>
#include <QTemporaryDir>

using namespace hiki;
using namespace hiki::test;

namespace {

const char* const Front = "3bk3/2p1p3/2P5/8/r7/8/8/R1B1K3 w - - 0 1 rules=bishop,rook arrow=a1,a4";

int at(const char* square) {
    return indexOf(parseSquare(square).value());
}

/// The rows, each as its roles between colons, in order of their text. A role that holds a square's
/// number is written with an @.
QString listOf(const RowModel& rows, const QStringList& roles) {
    QStringList list;
    for (int row = 0; row < rows.rowCount(); ++row) {
        QStringList parts;
        for (QString role : roles) {
            const bool isSquare = role.startsWith('@');
            const QVariant value =
                rows.index(row).data(rows.roleNames().key(role.remove('@').toUtf8()));
            parts << (isSquare ? Wording::square(static_cast<Square>(value.toInt()))
                      : value.typeId() == QMetaType::QStringList
                          ? QString::number(value.toStringList().size())
                          : value.toString());
        }
        list << parts.join(':').remove(QString("\u00a0%"));
    }
    list.sort();
    return list.join(' ');
}

struct Screen {
    explicit Screen(const QString& position) : table(recordOf(position)) {
        QObject::connect(&table.game, &Controller::changed, &view, &GameView::refresh);
        QObject::connect(&settings, &Settings::changed, &view, &GameView::refresh);
        view.refresh();
    }

    void tap(const char* square) { input.tapSquare(at(square)); }
    BoardModel& board() { return *input.board(); }
    QString rings() { return listOf(*board().marks(), {"@key", "odds"}); }
    QString lines() { return listOf(*board().arrows(), {"@from", "@to"}); }
    QString options() { return listOf(*input.options(), {"label"}); }
    QString rows() { return listOf(*input.strikes(), {"key"}); }
    QString button() const { return QString(input.state().rollText).remove("\u00a0%"); }
    QString badged() {
        return listOf(*board().pieces(), {"@square", "badges"})
            .split(' ')
            .filter(QRegularExpression(":[1-9]"))
            .join(' ');
    }
    QString description(const char* square) {
        const RowModel& squares = *board().squares();
        return squares.index(at(square)).data(squares.roleNames().key("description")).toString();
    }

    Table table;
    Settings settings;
    GameView view{table.game, settings};
    BoardInput& input = *view.input();
};

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void init() {
        QLocale::setDefault(QLocale::c());
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope,
                           m_folder.filePath(QTest::currentTestFunction()));
    }

    void drawsThePlanAndNoMoreUntilTouched() {
        Screen screen(Front);
        QCOMPARE(screen.lines(), "a1:a4 c6:c7");
        // The guard of c7 changes a strike, and White's arrow is on. Those of e7, e8 and a4 are
        // idle.
        QCOMPARE(screen.badged(), "a1:1 c7:1");
        screen.tap("e7");
        QCOMPARE(screen.badged(), "a1:1 c7:1 e7:1");
    }

    void eachMarkExplainsItself() {
        Screen screen("3bk3/2p1p3/8/8/8/1p6/3p4/R3K3 b - - 0 1 rules=bishop,rook arrow=a1");
        screen.table.play("e8f8");
        const auto marksAt = [&](const char* square) {
            screen.input.cancel();
            screen.tap(square);
            return screen.input.state().marks;
        };
        QCOMPARE(marksAt("e7"), "Guarded: harder to hit.");
        QCOMPARE(marksAt("e8"), "Yellow squares show the last turn.");
        QCOMPARE(marksAt("a1"),
                 "Arrow: not used yet. Moving to a square with ! would put this piece in danger.");
        QVERIFY_CONTAINS(marksAt("e1"), "The king is in danger: 50\u00a0%");
        QVERIFY_CONTAINS(marksAt("e1"), "Purple lines: who could strike it.");
    }

    void aTouchShowsThreatsBothWays() {
        Screen screen("4k3/8/8/2b5/8/8/3p4/2R1N2K w - -");
        screen.tap("c1");
        QCOMPARE(screen.lines(), "c1:c5 c1:d2 d2:c1");
        screen.input.cancel();
        screen.table.play("h1h2");
        screen.tap("h2");
        QCOMPARE(screen.lines(), "");
        screen.table.play("e8e7 h2g1");
        screen.table.send(command::Resign{Color::Black});
        screen.table.send(command::Answer{true});
        screen.tap("c5");
        QCOMPARE(screen.lines(), "c1:c5 c5:g1");
        screen.tap("c5");
        QCOMPARE(screen.lines(), "");
    }

    void anEnemyThatCannotBeStruckCanBeTouched() {
        Screen screen("4k3/8/8/2b5/8/8/8/6NK w - -");
        screen.tap("c5");
        QCOMPARE(screen.lines(), "c5:g1");
        QVERIFY(!screen.input.state().hasSelection);
    }

    void aMoveWarnsOfDangerOnlyWithTheAids() {
        Screen screen("4k3/8/8/8/1p6/8/8/1N2K3 w - -");
        screen.tap("b1");
        QCOMPARE(screen.description("a3"), "a3, you can move here, risk 50\u00a0%");
        QCOMPARE(screen.description("d2"), "d2, you can move here");
        screen.settings.setProperty("aids", false);
        QCOMPARE(screen.description("a3"), "a3, you can move here");
    }

    void aRingGivesTheChanceOfTheVolley() {
        Screen screen("4k3/8/8/3p4/2PPP3/8/8/4K3 w - -");
        QCOMPARE(screen.rings(), "d5:88");
        screen.table.play("c4xd5/1");
        QCOMPARE(screen.rings(), "d5:75");
        screen.tap("d5");
        QCOMPARE(screen.rings(), "d5:50");
    }

    void everyNumberFollowsThePlan() {
        Screen screen("4k3/n7/8/3p4/4P3/8/8/R3K3 w - - 0 1 rules=rook arrow=a1");
        QCOMPARE(screen.rings(), "a7:3 d5:50");
        QCOMPARE(screen.button(), "Roll 2 strike(s) · 52");
        screen.input.tapStrike(1);
        QCOMPARE(screen.rows(), "a1xa7 a1xa7:arrow hold a1");
        screen.input.tapStrike(0);
        QCOMPARE(screen.rings(), "a7:33");
        screen.input.cancel();
        QCOMPARE(screen.rows(), "a1xa7:arrow e4xd5");
        QCOMPARE(screen.button(), "Roll 2 strike(s) · 67");
        screen.input.tapStrike(0);
        screen.input.tapStrike(1);
        QCOMPARE(screen.rings(), "a7:33");
        QCOMPARE(screen.lines(), "a1:a7");
        screen.table.dice.append("1");
        screen.input.roll();
        screen.table.send(command::Skip{});
        QCOMPARE(screen.table.position(),
                 "4k3/n7/8/3p4/4P3/8/8/R3K3 w - - 0 1 rules=rook arrow=- spent=a1");
        QCOMPARE(screen.button(), "");
    }

    void aWeakVolleyDoesNotShout() {
        QVERIFY(!Screen("4k3/n7/8/8/8/8/8/R3K3 w - -").input.state().rollIsPromising);
        QVERIFY(Screen(Skirmish).input.state().rollIsPromising);
    }

    void aVolleyEndsOnOneSentence() {
        Screen screen("7k/8/8/q1b1p3/P1P1P3/8/8/K7 w - -");
        screen.table.play("a4xa5/6 c4xc5/6 e4xe5/1");
        QCOMPARE(screen.view.state().outcome, "White took 1 queen(s) and 1 bishop(s).");
        screen.table.play("h8h7");
        QCOMPARE(screen.view.state().outcome, "");
        Screen close("8/8/8/4k3/3P1P2/8/8/K7 w - -");
        close.table.play("d4xe5/1 f4xe5/1");
        QCOMPARE(close.view.state().outcome,
                 "White missed: the black king survived a 75\u00a0% volley.");
    }

    void theQueenChoosesAfterHerHit() {
        Screen screen("4k3/8/8/3r4/3Q4/8/8/4K3 w - - 0 1 rules=queen");
        screen.table.play("d4xd5:open/6");
        QCOMPARE(screen.options(), "Move to d5 Stay");
        screen.input.choose(1);
        QVERIFY(!screen.input.state().choosing);
        QCOMPARE(screen.description("d4"), "d4, white queen");
    }

    void onlyARealTryAtAKingTakesTheStage() {
        for (const auto& [position, faces, stake] :
             {std::tuple("8/8/8/4k3/3P4/8/8/K7 w - -", "1", "4 or more wins the game"),
              {"k7/8/8/8/8/8/8/R3K3 w - -", "111", ""}}) {
            Table table(recordOf(position));
            table.dice.append(faces);
            table.send(table.plan());
            QCOMPARE(RollModel::stateOf(table.game).stake, stake);
        }
    }

    void aVictimTopplesAndAKingStaysDown() {
        Screen screen("8/8/3k4/3p4/2P1P3/8/8/K7 w - -");
        const auto fallen = [&] { return listOf(*screen.board().fallen(), {"@key", "art"}); };
        screen.table.dice.append("6");
        screen.table.send(command::Act{screen.table.actionOf("e4xd5/6")});
        QCOMPARE(fallen(), "");
        screen.table.send(command::Advance{});
        QCOMPARE(fallen(), "d5:black-pawn");
        screen.table.send(command::Advance{});
        QCOMPARE(fallen(), "");
        screen.table.play("d6xd5/1 d5xd6/6");
        QCOMPARE(fallen(), "d6:black-king");
        QCOMPARE(screen.description("d6"), "d6");
    }

    void aMissDoesNotReadAsACapture() {
        const Game game = gameOf(Skirmish, "e4xd5/1 d1xd5/665");
        QCOMPARE(eventRowOf(game, 0)->notation, "e4→d5");
        QCOMPARE(eventRowOf(game, 1)->notation, "Rd1×d5");
    }

    void takenPiecesStandByTheTakerInGroups() {
        Table table(recordOf("7k/8/8/2ppn3/2PPP3/8/8/K7 w - -"));
        table.play("c4xc5/6 d4xd5/6 e4xe5/6");
        PlayerModel white(Color::White);
        PlayerModel black(Color::Black);
        white.show(table.game);
        black.show(table.game);
        QCOMPARE(listOf(*white.taken(), {"art", "count"}), "black-knight:1 black-pawn:2");
        QCOMPARE(white.state().lead, 3);
        QCOMPARE(black.taken()->rowCount(), 0);
        QCOMPARE(black.state().lead, 0);
    }

    void aRollThatCannotHitEndsAtOnce() {
        for (const auto& [faces, landings] :
             {std::pair("166", 1), {"625", 2}, {"556", 2}, {"661", 3}, {"566", 3}}) {
            Table table(recordOf("4k3/8/8/3p4/8/8/8/3RK3 w - -"));
            table.dice.append(faces);
            table.send(table.plan());
            RollModel roll;
            roll.show(table.game);
            QCOMPARE(roll.state().landings, landings);
            QCOMPARE(roll.state().need, QList({6, 6, 5}));
        }
    }

    void longShotsThatMissFoldIntoOneBeat() {
        Table table(recordOf("7k/pppp4/8/8/8/8/8/RRRR3K w - -"));
        table.dice.append("111611161666");
        table.send(table.plan());
        QList<int> paces;
        for (RollModel roll; table.game.isAnimating(); table.send(command::Advance{})) {
            roll.show(table.game);
            if (table.game.isIn<phase::Rolling>())
                paces << roll.state().pace;
        }
        QCOMPARE(paces, QList<int>({RollModel::Quick, RollModel::Folded, RollModel::Folded,
                                    RollModel::Normal}));
    }
};

HIKI_TEST(BoardTest, QCoreApplication)
#include "board_test.moc"
