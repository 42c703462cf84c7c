#include "tests/support/cli_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace hiki::test;

namespace {

ProgramRun withSpears(const QStringList& arguments) {
    return runCli(arguments + QStringList{"--plugins", SPEARS_FOLDER});
}

QString positionOf(const QString& placement, const QString& fields = {}) {
    return placement + " w - - 0 1 rules=spears " + fields;
}

QStringList throwsIn(const QString& position) {
    return withSpears({"actions", position}).out.split('\n').filter(":spear");
}

constexpr auto KingAhead = "8/8/4k3/8/4P3/8/8/4K3";

} // namespace

class SpearsTest : public QObject {
    Q_OBJECT

private slots:
    void reachesTwoSquaresStraightAhead() {
        QCOMPARE(throwsIn(positionOf("4k3/4p3/3nnn2/8/2p1P1p1/8/4p3/K7")),
                 QStringList{"e4xe6:spear dice=1 need=5 odds=2/6"});
    }

    void needsAnEmptySquareAndASpear() {
        QCOMPARE(throwsIn(positionOf(KingAhead)).size(), 1);
        QCOMPARE(throwsIn(positionOf(KingAhead, "spear=-")), QStringList());
        QCOMPARE(throwsIn(positionOf("8/8/4k3/4N3/4P3/8/8/4K3")), QStringList());
    }

    void thePawnStaysAndTheSpearIsGone() {
        QCOMPARE(withSpears({"apply", positionOf("4n2k/8/4P3/8/8/8/8/4K3"), "e6xe8:spear/5"}).out,
                 positionOf("7k/8/4P3/8/8/8/8/4K3", "spear=- spent=e6\n"));
    }

    void worksWithNoBoard() {
        const auto oddsAt = [](const QString& distance) {
            return withSpears(
                {"odds", "pawn", "queen", distance, "--rules", "spears", "--with", "spear"});
        };
        QCOMPARE(oddsAt("2").out, "dice=1 need=5 odds=2/6\n");
        QCOMPARE(oddsAt("3").exitCode, 2);
    }

    void countsInAKingsRisk() {
        QCOMPARE(withSpears({"risk", positionOf(KingAhead)}).out, "0.333333\n");
    }

    void theComputerThrowsAtAKing() {
        QVERIFY_CONTAINS(withSpears({"best", positionOf(KingAhead), "--ms", "50"}).out,
                         "e4xe6:spear");
    }
};

HIKI_TEST(SpearsTest, QCoreApplication)
#include "spears_test.moc"
