#include "tests/support/cli_run.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace hiki::test;

class RuleCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void prints_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("output");
        const auto row = [](const QStringList& arguments, const char* output) {
            QTest::newRow(qPrintable(arguments.join(' '))) << arguments << output;
        };
        row({"actions", "8/8/8/8/8/8/1k6/K7 w - -"}, "a1a2\na1b1\na1xb2 dice=1 need=4 odds=3/6\n");
        row({"actions", "8/8/8/8/8/8/8/K7 w - -"}, "");
        row({"apply", "start rules=tavern"},
            "rnbqkbnr/pppppppp/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 rules=tavern\n");
        row({"apply", "start", "e2e4", "d7d5", "e4xd5/4", "end"},
            "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2\n");
        row({"perft", "0"}, "1\n");
        row({"perft", "3", "start rules=tavern"}, "9602\n");
        row({"odds", "rook", "pawn", "5"}, "dice=3 need=5 odds=4/216\n");
        row({"odds", "Queen", "knight", "2", "--rules", "knight"}, "dice=2 need=6 odds=1/36\n");
        row({"--rules", "rook,bishop", "odds", "rook", "pawn", "7", "--with", "guarded,arrow"},
            "dice=1 need=5 odds=2/6\n");
    }

    void prints() {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, output);
        const ProgramRun run = runCli(arguments);
        QCOMPARE(run.err, "");
        QCOMPARE(run.out, output);
        QCOMPARE(run.exitCode, 0);
    }

    void refuses_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QStringList& arguments, const char* cause) {
            QTest::newRow(qPrintable("hiki-cli " + arguments.join(' '))) << arguments << cause;
        };
        row({}, "Name a command");
        row({"dance\nnow"}, "no command \"dance now\"");
        row({"rules", "--loud"}, "loud");
        row({"rules", "--plugins", "/no/such/folder"}, "no folder");
        row({"actions", "start", "rules=rook"}, "quote");
        row({"actions", "4k3/8/8/8/8/8/8/3KK3 w - -"}, "more than one king");
        row({"apply"}, "Too few");
        row({"apply", "start", "e2e4", "e2e4"}, "e2e4: There is no piece on e2.");
        row({"perft", "deep"}, "DEPTH");
        row({"perft", "99"}, "DEPTH");
        row({"roll", "99999999999"}, "COUNT");
        row({"odds", "dragon", "pawn", "1"}, "dragon");
        row({"odds", "pawn", "pawn", "2"}, "cannot strike at distance 2");
        row({"odds", "rook", "pawn", "2", "--with", "arrow"}, "No active rule set offers");
        row({"odds", "rook", "king", "2", "--rules", "rook", "--with", "arrow"}, "does not apply");
    }

    void refuses() {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, cause);
        QVERIFY_CONTAINS(runCli(arguments).refusal(), cause);
    }

    void listsRuleSetsByIdAndSaysWhatItSkips() {
        const ProgramRun run = runCli({"rules", "--plugins", dataPath("conformance")});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out.count('\n'), 6);
        QVERIFY(run.out.startsWith("all-in "));
        QVERIFY_CONTAINS(run.err, "risk.txt: It is not a Hiki plugin.");
    }

    void everyCommandHasHelp() {
        const QString overview = runCli({"--help"}).out;
        int commands = 0;
        for (const auto& match : QRegularExpression("\n  ([a-z]+) ").globalMatch(overview)) {
            QVERIFY(runCli({match.captured(1), "--help"})
                        .out.startsWith("Usage: hiki-cli " + match.captured(1)));
            ++commands;
        }
        QVERIFY(commands >= 6);
        QVERIFY(runCli({"--version"}).out.startsWith("hiki-cli 2."));
    }

    void diceAreEven() {
        const QString dice = runCli({"roll", "60000"}).out;
        QCOMPARE(dice.size(), 60001);
        // Ten standard deviations: fair dice never stray so far, and a missing face does.
        for (const char face : {'1', '2', '3', '4', '5', '6'})
            QVERIFY(qAbs(dice.count(face) - 10000) < 900);
        QVERIFY(runCli({"roll", "50"}).out != runCli({"roll", "50"}).out);
    }
};

HIKI_TEST(RuleCommandsTest, QCoreApplication)
#include "rule_commands_test.moc"
