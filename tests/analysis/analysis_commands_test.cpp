#include "tests/support/cli_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryFile>

using namespace hiki::test;

namespace {

const QString AdjacentKings = "8/8/8/3kK3/8/8/8/8 w - - 0 1";

ProgramRun reviewOf(const QString& records) {
    QTemporaryFile file;
    if (!file.open() || file.write(records.toUtf8()) < 0 || !file.flush())
        return {};
    return runCli({"review", file.fileName()});
}

QString duel(const QString& turns) {
    return QString("[White \"Väinö\"]\n[Black \"Aino\"]\n[SetUp \"1\"]\n[FEN \"%1\"]\n\n%2\n\n")
        .arg(AdjacentKings, turns);
}

} // namespace

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void risk() { QCOMPARE(runCli({"risk", AdjacentKings}).out, "0.500000\n"); }

    void best() {
        QCOMPARE(runCli({"best", AdjacentKings}).out, "e5xd5 0.6667\n");
        const QString action = runCli({"best", "--level", "1", "--ms", "5"}).out.section(' ', 0, 0);
        QVERIFY(runCli({"actions"}).out.split('\n', Qt::SkipEmptyParts).contains(action));
    }

    void review() {
        QCOMPARE(reviewOf(duel("1. e5e4 d5xe4/6 0-1")).out,
                 "game 1: Väinö against Aino\n"
                 "start chance=0.6667\n"
                 "1 w e5e4 chance=0.3334 loss=0.3333 grade=very-bad better=e5xd5 turning-point\n"
                 "1 b d5xe4/6 chance=0.0000 loss=0.0000 luck=0.3333 turning-point\n"
                 "White decisions=1 loss=0.3333 rolls=0 luck=0.0000\n"
                 "Black decisions=1 loss=0.0000 rolls=1 luck=0.3333\n"
                 "Aino played better and rolled better.\n");
    }

    void reviewGoesOnAfterABadGame() {
        const ProgramRun run = reviewOf(duel("1. e5e1 *") + duel("1. e5e4 d5xe4/1 2. e4xd5/6 1-0"));
        QCOMPARE(run.exitCode, 2);
        QVERIFY_CONTAINS(run.err, "game 1");
        QVERIFY(run.out.startsWith("game 2:"));
        QVERIFY_CONTAINS(run.out, "Aino played better, Väinö rolled better.");
    }

    void reviewRefusesAGameWithNoBoard() {
        const ProgramRun run = reviewOf("[Mode \"dice\"]\n\nw:RxP@3/626 *\n");
        QVERIFY_CONTAINS(run.refusal(), "dice only");
    }

    void simulateRepeatsAndReportsIntervals() {
        const QStringList match{"simulate", AdjacentKings, "--games", "400",
                                "--first",  "brawler",     "--nodes", "200"};
        const ProgramRun run = runCli(match + QStringList{"--json"});
        QCOMPARE(runCli(match + QStringList{"--json", "--threads", "1"}).out, run.out);
        QVERIFY(runCli(match + QStringList{"--json", "--seed", "2"}).out != run.out);
        const QJsonDocument report = QJsonDocument::fromJson(run.out.toUtf8());
        QCOMPARE(report["nodes"].toInt(), 200);
        const QJsonObject white = report["white_score"].toObject();
        QVERIFY(white["low"].toDouble() < 2.0 / 3 && white["high"].toDouble() > 2.0 / 3);
        QVERIFY_CONTAINS(
            runCli(match).out,
            QString("White's score: %1 % (").arg(100 * white["mean"].toDouble(), 0, 'f', 1));
    }

    void simulateCountsStoppedGamesApart() {
        const QString out =
            runCli({"simulate", "--games", "2", "--turns", "2", "--rules", "rook"}).out;
        QVERIFY_CONTAINS(out, "draws claimed: 0.0 %");
        QVERIFY_CONTAINS(out, "stopped at the turn cap: 100.0 %");
    }

    void badInput_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const QString finished = "8/8/8/3K4/8/8/8/8 w - - 0 1";
        QTest::newRow("level") << QStringList{"best", "--level", "6"} << "--level";
        QTest::newRow("time") << QStringList{"best", "--ms", "soon"} << "--ms";
        QTest::newRow("best when over") << QStringList{"best", finished} << "over";
        QTest::newRow("match when over") << QStringList{"simulate", finished} << "over";
        QTest::newRow("player") << QStringList{"simulate", "--second", "me"} << "--second";
        QTest::newRow("games") << QStringList{"simulate", "--games", "0"} << "--games";
        QTest::newRow("an unused budget")
            << QStringList{"simulate", "--first", "brawler", "--second", "brawler", "--nodes", "x"}
            << "--nodes";
        QTest::newRow("rules") << QStringList{"simulate", "--rules", "dragon"} << "dragon";
        QTest::newRow("rules twice")
            << QStringList{"simulate", "start rules=rook", "--rules", "queen"} << "different";
        QTest::newRow("file") << QStringList{"review", "missing.pgn"} << "missing.pgn";
    }

    void badInput() {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, cause);
        const QString refusal = runCli(arguments).refusal();
        QVERIFY2(refusal.startsWith("hiki-cli: "), qPrintable(refusal));
        QVERIFY_CONTAINS(refusal, cause);
    }
};

HIKI_TEST(AnalysisCommandsTest, QCoreApplication)
#include "analysis_commands_test.moc"
