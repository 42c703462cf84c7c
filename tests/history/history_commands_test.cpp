#include "tests/history/scratch.h"
#include "tests/support/cli_run.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStringEncoder>

#include <csignal>

using namespace hiki::test;

namespace {

/// Without the tags that only another Hiki reads.
QByteArray plainExportOf(const QString& history) {
    return runCli({"export", "--db", history})
        .out.remove(QRegularExpression(R"(\[Hiki.*\n)"))
        .toUtf8();
}

QJsonObject objectOf(const QByteArray& json) {
    return QJsonDocument::fromJson(json).object();
}

bool includes(const QJsonObject& whole, const QJsonObject& part) {
    return std::ranges::all_of(part.keys(),
                               [&](const QString& key) { return whole[key] == part[key]; });
}

void expectConformance(const QString& records, const QString& database) {
    QCOMPARE(runCli({"replay", records}).out.split('\n', Qt::SkipEmptyParts),
             dataLines("conformance/games.replay.txt"));
    QCOMPARE(runCli({"import", records, "--db", database}).out, "40 added, 0 already there\n");
    QCOMPARE(runCli({"import", records, "--db", database}).out, "0 added, 40 already there\n");
    const QJsonObject found = objectOf(runCli({"stats", "--json", "--db", database}).out.toUtf8());
    QJsonObject known = objectOf(readFile(dataPath("conformance/games.stats.json")));
    const QJsonArray knownPlayers = known.take("players").toArray();
    const QJsonArray players = found["players"].toArray();
    QVERIFY(includes(found, known));
    QCOMPARE(players.size(), knownPlayers.size());
    for (const auto& player : knownPlayers) {
        QVERIFY(std::any_of(players.begin(), players.end(), [&](const QJsonValue& other) {
            return includes(other.toObject(), player.toObject());
        }));
    }
}

} // namespace

class HistoryCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theGamesAndTheirExportConform() {
        const Scratch scratch;
        expectConformance(dataPath("conformance/games.pgn"), scratch.path);
        const QByteArray records = runCli({"export", "--db", scratch.path}).out.toUtf8();
        expectConformance(scratch.write("export.pgn", records), scratch.path + "2");
    }

    void everyKindOfGameComesBackTheSame() {
        const Scratch scratch;
        const QString path = dataPath("records/every-kind.pgn");
        QCOMPARE(runCli({"import", path, "--db", scratch.path}).exitCode, 0);
        QCOMPARE(plainExportOf(scratch.path),
                 readFile(dataPath("records/every-kind.exported.pgn")));
        QVERIFY_CONTAINS(runCli({"stats", "--db", scratch.path}).out, "Games: 5 ");
        QVERIFY(runCli({"stats", "--csv", "--db", scratch.path}).out.startsWith("kind,name,"));
    }

    void aBadGameStopsNoOther() {
        const Scratch scratch;
        const QString path = scratch.write("a.pgn", "1. e4 *\n\n1. e4\ne7e4 *\n\n1. d4 *\n");
        const ProgramRun run = runCli({"import", path, "--db", scratch.path});
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "2 added, 0 already there\n");
        QVERIFY_CONTAINS(run.err, "a.pgn:4: game 2: e7e4: ");
        QCOMPARE(run.err.count('\n'), 1);
        QCOMPARE(runCli({"replay", path}).out.count('\n'), 2);
    }

    void readsUnicodeAndGuessesNoOtherEncoding() {
        const Scratch scratch;
        const auto imported = [&](const QByteArray& file) {
            return runCli({"import", scratch.write("a.pgn", file), "--db", scratch.path});
        };
        const QString text = "Pelit\r\n[White “Väinö”]\r[Black \"Aino\"]\r\n\r\n1. e4 ½-½\r\n";
        const auto marked = [&](QStringEncoder::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
        };
        QCOMPARE(imported(text.toUtf8()).out, "1 added, 0 already there\n");
        for (const auto encoding :
             {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            QCOMPARE(imported(marked(encoding)).out, "0 added, 1 already there\n");
        QCOMPARE(imported(marked(QStringEncoder::Utf8).repeated(2)).out,
                 "1 added, 1 already there\n");

        const QByteArray plain =
            QStringEncoder(QStringEncoder::Utf16LE)(u"[White \"Aino\"]\n1. e4 *\n");
        for (const QByteArray& file :
             {text.toLatin1(), marked(QStringEncoder::Utf16LE).mid(2), plain}) {
            const ProgramRun run = imported(file);
            QCOMPARE(run.exitCode, 2);
            QVERIFY_CONTAINS(run.err, "UTF-8");
        }
        QCOMPARE(plainExportOf(scratch.path).count("[White "), 2);
    }

    void tellsOfADifferenceAndReplacesIfAsked() {
        const Scratch scratch;
        const QString after = dataPath("records/typed/corrected-after.pgn");
        runCli({"import", dataPath("records/typed/corrected-before.pgn"), "--db", scratch.path});
        const ProgramRun told = runCli({"import", after, "--db", scratch.path});
        QCOMPARE(told.out, "0 added, 1 already there\n1 different\n");
        QCOMPARE(told.exitCode, 0);
        QVERIFY_CONTAINS(
            told.err, "corrected-after.pgn:1: game 1: It differs from the stored game in: result.");
        QVERIFY_CONTAINS(runCli({"export", "--db", scratch.path}).out, "1-0");
        QCOMPARE(runCli({"import", after, "--replace", "--db", scratch.path}).out,
                 "0 added, 1 already there\n1 replaced\n");
        QCOMPARE(runCli({"import", after, "--db", scratch.path}).out, "0 added, 1 already there\n");
    }

    void printsNoCharacterThatSteersATerminal() {
        const Scratch scratch;
        const QString path = scratch.write(
            "a.pgn", readFile(dataPath("records/typed/escape-in-name.pgn")) +
                         "[White \"\\u202ea\u009B\"] e4 {\x1B} 1-0 \x1B 1. \u200Fe9 e5");
        const QRegularExpression steering(R"([\x{1b}\x{9b}\x{200f}\x{202e}]|\nSecond)");
        for (const QStringList& command : {QStringList{"import", path, "--db", scratch.path},
                                           {"review", path},
                                           {"export", "--db", scratch.path},
                                           {"stats", "--db", scratch.path},
                                           {"stats", "--csv", "--db", scratch.path},
                                           {"stats", "--json", "--db", scratch.path}}) {
            const ProgramRun run = runCli(command);
            QVERIFY2(!run.out.isEmpty() && !(run.out + run.err).contains(steering),
                     qPrintable(command.join(' ')));
        }
    }

    void aMistypedHistoryIsNotCreated() {
        const Scratch scratch;
        const QString path = scratch.folder.filePath("no/such.sqlite");
        for (const char* command : {"export", "stats"}) {
            const ProgramRun run = runCli({command, "--db", path});
            QVERIFY_CONTAINS(run.err, "There is no history at");
            QCOMPARE(run.exitCode, 0);
        }
        QVERIFY_CONTAINS(runCli({"backup", scratch.path, "--db", path}).refusal(), "no history at");
        QVERIFY(QDir(scratch.folder.path()).isEmpty());
    }

    void aBackupIsRestoredByImport() {
        const Scratch scratch;
        const QString backup = scratch.folder.filePath("backup");
        runCli({"import", dataPath("conformance/games.pgn"), "--db", scratch.path});
        QCOMPARE(runCli({"backup", backup, "--db", scratch.path}).exitCode, 0);
        QCOMPARE(runCli({"import", backup, "--db", scratch.path + "2"}).out,
                 "40 added, 0 already there\n");
        QCOMPARE(runCli({"export", "--db", scratch.path + "2"}).out,
                 runCli({"export", "--db", scratch.path}).out);
    }

    void aBackupOfNoGamesSaysThatItAddedNone() {
        const Scratch scratch;
        const hiki::history::Database empty(scratch.path);
        const QString backup = scratch.folder.filePath("backup");
        QCOMPARE(runCli({"backup", backup, "--db", scratch.path}).exitCode, 0);
        QCOMPARE(runCli({"import", backup, "--db", scratch.path}).out,
                 "0 added, 0 already there\n");
    }

    void aStoppedImportSaysWhatItAdded() {
        const Scratch scratch;
        const QString path = scratch.write("a.pgn", QByteArray("1. e4 (d4) *\n").repeated(200'000));
        QProcess import;
        import.setReadChannel(QProcess::StandardError);
        import.start(builtPath("hiki-cli"), {"import", path, "--db", scratch.path});
        // Each game gets a remark, and by this many the first ones are stored.
        for (qsizetype remarks = 0; remarks < 2000; remarks += import.readAll().count('\n'))
            QVERIFY(import.waitForReadyRead());
        import.terminate();
        QVERIFY(import.waitForFinished());
        const qsizetype added = runCli({"export", "--db", scratch.path}).out.count("[Event ");
        QVERIFY(added > 0 && added < 200'000);
        QCOMPARE(import.readAllStandardOutput(),
                 QByteArray::number(added) + " added, 0 already there\n");
    }

    /// A limit on the size of files kills the program as its log reaches each page in turn.
    void theReleasedHistorySurvivesAKillInItsMigration() {
        const QByteArray releasedLog = readFile(dataPath("databases/version-1.log"));
        for (const QByteArray& log : {QByteArray(), releasedLog}) {
            int killedMigrating = 0;
            for (qint64 limit = log.size() + 2048; limit < log.size() + 100'000; limit += 4096) {
                const Scratch scratch;
                const QString path =
                    scratch.write("history", readFile(dataPath("databases/version-1.sqlite")));
                if (!log.isEmpty())
                    scratch.write("history-wal", log);
                QProcess reader;
                reader.start("prlimit", {QString("--fsize=%1").arg(limit), "--core=0",
                                         builtPath("hiki-cli"), "stats", "--db", path});
                QVERIFY(reader.waitForFinished());
                killedMigrating += reader.exitStatus() == QProcess::CrashExit &&
                                           QFileInfo(path + "-wal").size() == limit
                                       ? 1
                                       : 0;
                if (log.isEmpty())
                    QCOMPARE(plainExportOf(path),
                             readFile(dataPath("records/every-kind.exported.pgn")));
                else
                    QCOMPARE(runCli({"stats", "--csv", "--db", path}).out.toUtf8(),
                             readFile(dataPath("databases/version-1-with-log.csv")));
            }
            QVERIFY(killedMigrating >= 3);
        }
    }

    void gamesThatTheReleaseImportedWithoutAnIdAreKnown() {
        const Scratch scratch;
        const QString path =
            scratch.write("history", readFile(dataPath("databases/version-1.sqlite")));
        scratch.write("history-wal", readFile(dataPath("databases/version-1.log")));
        // Two of them gain the comment and the clock time that the release left out.
        QCOMPARE(runCli({"import", dataPath("records/without-ids.pgn"), "--db", path}).out,
                 "0 added, 3 already there\n2 updated\n");
        QCOMPARE(runCli({"import", dataPath("records/every-kind.pgn"), "--db", path}).out,
                 "0 added, 5 already there\n");
    }

    void refusesBadInput() {
        const Scratch scratch;
        const QString text = scratch.write("notes.txt", QByteArray(200, 'x'));
        QVERIFY_CONTAINS(runCli({"replay", text}).refusal(), "no game");
        QVERIFY_CONTAINS(runCli({"replay", scratch.folder.path()}).refusal(), "cannot be read");
        QVERIFY_CONTAINS(runCli({"import", text + "2", "--db", scratch.path}).refusal(),
                         "cannot be read");
        for (const char* suffix : {"", "-wal", "-shm"}) {
            QVERIFY_CONTAINS(
                runCli({"import", scratch.path + suffix, "--db", scratch.path}).refusal(),
                "the history itself");
        }
        QVERIFY_CONTAINS(runCli({"stats", "--db", text}).refusal(), "damaged");
        QVERIFY_CONTAINS(runCli({"stats", "--json", "--csv"}).refusal(), "not both");
    }

    void renamesAndDeletes() {
        const Scratch scratch;
        const auto cli = [&](const QStringList& words) {
            return runCli(words + QStringList{"--db", scratch.path});
        };
        const QString file = scratch.write("a.pgn", R"([GameId "a"][White "Aino"] 1-0)");
        cli({"import", file});
        QVERIFY_CONTAINS(cli({"rename", "Lumi", "X"}).err, "no player");
        QCOMPARE(cli({"rename", "aino", "Aino K"}).err, "");
        QVERIFY_CONTAINS(cli({"export"}).out, "[White \"Aino K\"]");
        QVERIFY_CONTAINS(cli({"delete", "a", "b"}).err, "none was deleted");
        QCOMPARE(cli({"delete", "a"}).err, "");
        const ProgramRun passed = cli({"import", file});
        QCOMPARE(passed.out, "0 added, 1 already there\n");
        QVERIFY_CONTAINS(passed.err, "deleted here");
        QCOMPARE(cli({"import", file, "--replace"}).out, "1 added, 0 already there\n");
    }

    void aBackupCarriesEveryHouseRule() {
        const Scratch scratch;
        const QByteArray usualHome = qgetenv("XDG_DATA_HOME");
        const auto onDevice = [&](const char* name, const QStringList& words) {
            qputenv("XDG_DATA_HOME", scratch.folder.filePath(name).toUtf8());
            ProgramRun run = runCli(words);
            qputenv("XDG_DATA_HOME", usualHome);
            return run;
        };
        const QString backup = scratch.folder.filePath("backup");
        QVERIFY_CONTAINS(onDevice("one", {"import", dataPath("house-rules/throne.hiki.json")}).err,
                         "was added");
        onDevice("one", {"backup", backup});
        onDevice("other", {"import", backup});
        QVERIFY_CONTAINS(onDevice("other", {"rules"}).out, "throne");
        QCOMPARE(onDevice("other", {"import", backup}).err, "");
    }
};

HIKI_TEST(HistoryCommandsTest, QCoreApplication)
#include "history_commands_test.moc"
