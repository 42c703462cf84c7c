// What the board, the roll and the players' bars show of a game, with no window.

#include "app/models/common/wording.h"
#include "app/models/play/board_input.h"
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
        QObject::connect(&table.game, &Controller::changed, &input, &BoardInput::refresh);
        QObject::connect(&settings, &Settings::changed, &input, &BoardInput::refresh);
        input.refresh();
    }

    void tap(const char* square) { input.tapSquare(at(square)); }
    BoardModel& board() { return *input.view()->board(); }
    QString rings() { return listOf(*board().marks(), {"@key", "odds", "strikers"}); }
    QString lines() { return listOf(*board().arrows(), {"@from", "@to"}); }
    QString options() { return listOf(*input.view()->choice()->options(), {"label", "odds"}); }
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
    BoardInput input{table.game, settings};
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

    void isQuietUntilTouched() {
        Screen screen(Front);
        QCOMPARE(screen.lines(), "");
        // The guard of c7 changes a strike, and White's arrow is on. Those of e7, e8 and a4 are
        // idle.
        QCOMPARE(screen.badged(), "a1:1 c7:1");
        screen.tap("e7");
        QCOMPARE(screen.badged(), "a1:1 c7:1 e7:1");
    }

    void aSettingBringsEverythingBack() {
        Screen screen(Front);
        screen.settings.setProperty("allMarks", true);
        QCOMPARE(screen.lines(), "a1:a4 c6:c7");
        QCOMPARE(screen.badged(), "a1:1 a4:1 c7:1 e7:1 e8:1");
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
        QVERIFY(!screen.input.view()->hasSelection());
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
        QCOMPARE(screen.rings(), "d5:88:3");
        screen.table.play("c4xd5/1");
        QCOMPARE(screen.rings(), "d5:75:2");
        screen.tap("d5");
        QCOMPARE(screen.rings(), "d5:50:1");
    }

    void aVictimOffersBothWays() {
        Screen screen("4k3/n7/8/8/8/8/8/R3K3 w - - 0 1 rules=rook arrow=a1");
        QCOMPARE(screen.rings(), "a7:33:1");
        screen.tap("a7");
        QCOMPARE(screen.options(), "Arrow:33 Strike:3");
        QCOMPARE(screen.rings(), "a7:3:1");
        screen.input.choose(1);
        QCOMPARE(screen.rings(), "a7:33:1");
        QCOMPARE(screen.table.events(), 0);
        screen.table.dice.append("5");
        screen.tap("a7");
        QCOMPARE(screen.table.position(), "4k3/8/8/8/8/8/8/R3K3 b - - 0 1 rules=rook arrow=-");
    }

    void anotherPiecesArrowIsOfferedToo() {
        Screen screen("4k3/n7/1P6/8/8/8/8/R3K3 w - - 0 1 rules=rook arrow=a1");
        screen.tap("a7");
        QCOMPARE(screen.options(), "Arrow:33 Strike:50");
    }

    void theQueensChoiceIsAtTheSquare() {
        Screen screen("4k3/8/8/3r4/3Q4/8/8/4K3 w - - 0 1 rules=queen");
        screen.table.play("d4xd5:open/6");
        QCOMPARE(screen.input.view()->choice()->property("square"), at("d5"));
        QCOMPARE(screen.options(), "Advance: Stay:");
        screen.input.choose(1);
        QCOMPARE(screen.input.view()->choice()->property("square"), -1);
        QCOMPARE(screen.description("d4"), "d4, white queen");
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
        white.show(table.game, true, 0);
        black.show(table.game, true, 0);
        QCOMPARE(listOf(*white.taken(), {"art", "count"}), "black-knight:1 black-pawn:2");
        QCOMPARE(white.property("lead"), 3);
        QCOMPARE(black.taken()->rowCount(), 0);
        QCOMPARE(black.property("lead"), 0);
    }

    void aRollThatCannotHitEndsAtOnce() {
        for (const auto& [faces, landings] :
             {std::pair("166", 1), {"625", 2}, {"556", 2}, {"661", 3}, {"566", 3}}) {
            Table table(recordOf("4k3/8/8/3p4/8/8/8/3RK3 w - -"));
            table.dice.append(faces);
            table.send(command::RollAll{});
            RollModel roll;
            roll.show(table.game);
            QCOMPARE(roll.property("landings"), landings);
            QCOMPARE(roll.need(), QList({6, 6, 5}));
        }
    }

    void longShotsThatMissFoldIntoOneBeat() {
        Table table(recordOf("7k/pppp4/8/8/8/8/8/RRRR3K w - -"));
        table.dice.append("111611161666");
        table.send(command::RollAll{});
        QList<int> paces;
        for (RollModel roll; table.game.isAnimating(); table.send(command::Advance{})) {
            roll.show(table.game);
            if (table.game.isIn<phase::Rolling>())
                paces << roll.property("pace").toInt();
        }
        QCOMPARE(paces, QList<int>({RollModel::Quick, RollModel::Folded, RollModel::Folded,
                                    RollModel::Normal}));
    }
};

HIKI_TEST(BoardTest, QCoreApplication)
#include "board_test.moc"
