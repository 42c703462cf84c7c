// Armies, volleys and lists, as the strikes of a game with no board tell them.

#include "engine/game/strike_lists.h"
#include "engine/notation/called_text.h"
#include "engine/record/reader.h"
#include "engine/record/writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

namespace {

ReadRecord read(const QString& strikes) {
    const std::string text = "[Rules \"bishop,queen,rook\"]\n\n" + strikes.toStdString() + " *";
    return RecordReader(catalog(), text).next().value();
}

Game after(const QString& strikes) {
    return std::get<GameRecord>(read(strikes)).game;
}

/// A doubtful strike has a question mark, and one that the button leaves out otherwise is in
/// brackets.
QString whiteListAfter(const QString& strikes) {
    const Game game = after(strikes);
    const StrikeLists lists(game, {}, game.events().size());
    QStringList list;
    for (const ListedStrike& strike : lists.of(Color::White)) {
        const QString text = QString::fromStdString(formatFacts(game.rules(), strike.facts));
        const bool isNext =
            std::ranges::count(lists.nextOf(Color::White), strike.event, &ListedStrike::event) > 0;
        list << (strike.doubt ? text + '?' : isNext ? text : '(' + text + ')');
    }
    return list.join(' ');
}

QString armyAfter(const QString& strikes, Color side) {
    const Game game = after(strikes);
    return QString::fromStdString(formatRecount(game.rules(), {side, Volleys(game).army(side)}));
}

} // namespace

class VolleysTest : public QObject {
    Q_OBJECT

private slots:
    void list_data() {
        QTest::addColumn<QString>("strikes");
        QTest::addColumn<QString>("list");
        QTest::newRow("one queen strikes once") << "w:QxP@3/111 w:QxP@2/11"
                                                << "QxP@2";
        QTest::newRow("two pawns strike twice") << "w:PxP@1/1 w:PxP@1/2 b:NxP@2/11"
                                                << "PxP@1 PxP@1";
        QTest::newRow("a taken queen") << "w:QxP@3/111 b:PxQ@1/6"
                                       << "";
        QTest::newRow("a taken victim") << "w:RxQ@3/111 w:PxQ@1/6"
                                        << "";
        QTest::newRow("a striker may have fallen") << "w:RxP@3/111 w:NxP@2/11 b:BxR@2/66"
                                                   << "NxP@2 RxP@3?";
        QTest::newRow("a victim may have fallen") << "w:RxP@3/111 w:BxN@2/11 w:NxP@2/66"
                                                  << "BxN@2 RxP@3?";
        QTest::newRow("the king has advanced") << "w:BxK@2/11 b:KxP@1/6"
                                               << "";
        QTest::newRow("a rook may have advanced") << "w:BxR@2/11 b:RxP@1/6"
                                                  << "BxR@2?";
        QTest::newRow("the queen may have stayed") << "w:BxQ@2/11 b:QxP@1/6"
                                                   << "BxQ@2?";
        QTest::newRow("a hit at range moves nothing") << "w:BxQ@2/11 b:QxP@2/66"
                                                      << "BxQ@2";
        QTest::newRow("the rook may have shot its arrow")
            << "w:RxP@3/111 b:NxP@2/11 w:RxP@3:arrow/1"
            << "RxP@3?";
        QTest::newRow("a guard may have fallen") << "w:NxP@2:guarded/11 w:PxB@1/6"
                                                 << "NxP@2:guarded?";
        QTest::newRow("no guard is left") << "w:NxP@2:guarded/11 w:PxB@1/6 w:PxB@1/6"
                                          << "";
        QTest::newRow("a guard may have come") << "w:NxR@2/11 b:BxP@1/6"
                                               << "NxR@2?";
        QTest::newRow("other pieces guard nothing") << "w:NxP@2:guarded/11 w:PxR@1/6"
                                                    << "NxP@2:guarded";
        QTest::newRow("the rest comes first") << "w:RxP@3/111 w:NxP@2/11 b:PxP@1/1 w:NxP@2/11"
                                              << "RxP@3 (NxP@2)";
        QTest::newRow("and is not lost") << "w:RxP@3/111 w:NxP@2/11 b:PxP@1/1 w:NxP@2/11 b:PxP@1/1"
                                         << "NxP@2 RxP@3";
    }

    void list() {
        QFETCH(const QString, strikes);
        QTEST(whiteListAfter(strikes), "list");
    }

    void countsPiecesAndArrows() {
        QCOMPARE(armyAfter("w:RxP@3:arrow/1 b:NxQ@2/66 b:BxP@2/66", Color::White),
                 "w KRRBBNNPPPPPPP arrow=1");
        QCOMPARE(armyAfter("b:PxR@1/6", Color::White), "w KQRBBNNPPPPPPPP arrow=1");
        const Game game = after("w:RxP@3:arrow/1 w:RxP@3:arrow/1");
        const Volleys volleys(game);
        QCOMPARE(volleys.army(Color::White).tokens[0], 0);
        QCOMPARE(volleys.struck({Color::White, PieceType::Rook}), 2);
        QCOMPARE(
            afterPromotion(game.rules(), volleys.army(Color::White), PieceType::Rook).tokens[0], 1);
    }

    void aStrikeThatCannotBeShowsThatItsPiecesExist() {
        QCOMPARE(armyAfter("b:PxQ@1/6 b:PxQ@1/6 w:QxP@2/11", Color::White),
                 "w KQRRBBNNPPPPPPPP arrow=2");
    }

    void goesOnFromABoardInMidVolley() {
        const Game game = gameOf("4k3/8/8/3p1p2/4P3/8/8/3RK3 w - -", "e4xd5/6");
        const Volleys volleys(game);
        QCOMPARE(volleys.army(Color::Black).pieces[PieceType::Pawn], 1);
        QCOMPARE(volleys.struck({Color::White, PieceType::Pawn}), 1);
    }

    void aRecordCarriesVolleysAndCounts() {
        const QString strikes =
            "w:PxP@1/1 {[%volley]} w:PxP@1/2 {[%army b KQQNP arrow=0]} b:QxP@2/11";
        const auto record = std::get<GameRecord>(read(strikes));
        QVERIFY_CONTAINS(QString::fromStdString(writeRecord(record)), strikes);
        QCOMPARE(armyAfter(strikes, Color::Black), "b KQQNP arrow=0");
        for (const char* army : {"", "x K", "w KZ", "w QP", "w KK", "w K spear=1", "w K arrow=17"})
            QVERIFY2(std::holds_alternative<BadRecord>(
                         read(QString("w:PxP@1/1 {[%army ") + army + "]}")),
                     army);
    }
};

HIKI_TEST(VolleysTest, QCoreApplication)
#include "volleys_test.moc"
