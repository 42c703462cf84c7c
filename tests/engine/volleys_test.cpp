// Armies, volleys and lines, as the strikes of a game with no board tell them.

#include "engine/game/volleys.h"
#include "engine/notation/called_text.h"
#include "engine/record/reader.h"
#include "engine/record/writer.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

namespace {

ReadRecord read(const QString& strikes) {
    const std::string text = "[Rules \"rook\"]\n\n" + strikes.toStdString() + " *";
    return RecordReader(catalog(), text).next().value();
}

Game after(const QString& strikes) {
    return std::get<GameRecord>(read(strikes)).game;
}

/// A waiting line is in brackets, and a doubtful one has a question mark.
QString whiteLinesAfter(const QString& strikes) {
    const Game game = after(strikes);
    QStringList lines;
    for (const VolleyLine& line : Volleys(game).lines(Color::White)) {
        const QString text = QString::fromStdString(formatFacts(game.rules(), line.facts)) +
                             QString("*%1").arg(line.count) + (line.doubtful ? "?" : "");
        lines << (line.waiting ? '(' + text + ')' : text);
    }
    return lines.join(' ');
}

QString armyAfter(const QString& strikes, Color side) {
    const Game game = after(strikes);
    return QString::fromStdString(formatRecount(game.rules(), {side, Volleys(game).army(side)}));
}

} // namespace

class VolleysTest : public QObject {
    Q_OBJECT

private slots:
    void lines_data() {
        QTest::addColumn<QString>("strikes");
        QTest::addColumn<QString>("lines");
        QTest::newRow("one queen strikes once") << "w:QxP@3/111 w:QxP@2/11"
                                                << "QxP@2*1";
        QTest::newRow("two pawns strike twice") << "w:PxP@1/1 w:PxP@1/2 b:NxP@2/11"
                                                << "PxP@1*2";
        QTest::newRow("a taken queen") << "w:QxP@3/111 b:PxQ@1/6"
                                       << "";
        QTest::newRow("a taken victim") << "w:RxQ@3/111 w:PxQ@1/6"
                                        << "";
        QTest::newRow("a striker may have fallen") << "w:RxP@3/111 w:NxP@2/11 b:PxR@1/6"
                                                   << "NxP@2*1 RxP@3*1?";
        QTest::newRow("a victim may have fallen") << "w:RxP@3/111 w:BxN@2/11 w:NxP@2/66"
                                                  << "BxN@2*1 RxP@3*1?";
        QTest::newRow("no more than are left") << "w:RxP@3/111 w:RxP@3/111 b:PxR@1/6"
                                               << "RxP@3*1?";
        QTest::newRow("misses of one side that cost no token")
            << "b:QxP@2/11 w:RxP@3/111 w:BxN@2/11 w:RxP@3:arrow/1 w:NxP@2/11 w:BxQ@2/66"
            << "BxN@2*1 NxP@2*1 RxP@3*1";
        QTest::newRow("the rest waits") << "w:RxP@3/111 w:NxP@2/11 {[%volley]} w:NxP@2/11"
                                        << "NxP@2*1 (RxP@3*1)";
        QTest::newRow("until the other side strikes")
            << "w:RxP@3/111 {[%volley]} w:NxP@2/11 b:PxP@1/1"
            << "NxP@2*1";
    }

    void lines() {
        QFETCH(const QString, strikes);
        QTEST(whiteLinesAfter(strikes), "lines");
    }

    void countsPiecesAndArrows() {
        QCOMPARE(armyAfter("w:RxP@3:arrow/1 b:NxQ@2/66 b:BxP@2/66", Color::White),
                 "w KRRBBNNPPPPPPP arrow=1");
        QCOMPARE(armyAfter("b:PxR@1/6", Color::White), "w KQRBBNNPPPPPPPP arrow=1");
        const Game game = after("w:RxP@3:arrow/1 w:RxP@3:arrow/1");
        const Volleys volleys(game);
        QCOMPARE(volleys.lackOf(*game.strikeAt(0)), Volleys::Lack::Token);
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
