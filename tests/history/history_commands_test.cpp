#include "tests/history/scratch.h"
#include "tests/support/cli_run.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace hiki::test;

namespace {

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
        QCOMPARE(runCli({"export", "--db", scratch.path}).out.toUtf8(), readFile(path));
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
};

QTEST_GUILESS_MAIN(HistoryCommandsTest)
#include "history_commands_test.moc"
