#include "app/history/statistics.h"
#include "app/history/store.h"
#include "engine/record/writer.h"
#include "tests/history/scratch.h"
#include "tests/support/suite.h"

#include <QProcess>

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

class KillTest : public QObject {
    Q_OBJECT

private slots:
    void nothingShownIsLost() {
        const Scratch scratch;
        std::mt19937 moments(200);
        GameRecord record{{}, gameOf("start rules=queen,rook,tavern")};
        int inVolley = 0;
        int atAChoice = 0;
        for (unsigned kill = 0; kill < 200; ++kill) {
            if (kill % 10 == 0) {
                record = {{.id = std::to_string(kill)}, Game(record.game.sharedRules())};
                Store(scratch.path, catalog()).save(record);
            }
            QProcess player;
            player.start(
                QCoreApplication::applicationDirPath() + "/endless_player",
                {scratch.path, QString::number(kill), QString::fromStdString(record.header.id)});
            // Every tenth dies while it starts up.
            QVERIFY(kill % 10 == 9 ? player.waitForStarted() : player.waitForReadyRead());
            QThread::usleep(moments() % 20'000);
            player.kill();
            QVERIFY(player.waitForFinished());
            QCOMPARE(player.exitStatus(), QProcess::CrashExit);

            // The same seed gives the same steps. One more may have been kept but not yet shown.
            std::mt19937 random(kill);
            for (qsizetype shown = player.readAll().size(); shown > 0; --shown)
                playOn(record, random);
            Database database(scratch.path);
            const std::string found = writeRecord(loadGame(database, catalog(), record.header.id));
            if (found != writeRecord(record))
                playOn(record, random);
            QCOMPARE(found, writeRecord(record));
            inVolley += record.game.position().inVolley() ? 1 : 0;
            atAChoice += record.game.openHit() != nullptr ? 1 : 0;
        }
        qInfo("Killed %d times in a volley and %d times at a choice", inVolley, atAChoice);
        QVERIFY(inVolley > 0 && atAChoice > 0);
        Database database(scratch.path);
        QCOMPARE(database.valueOf("PRAGMA integrity_check"), "ok");
        QCOMPARE(database.valueOf("SELECT count(*) FROM strikes"),
                 statisticsOf(database).finish().tally.total().strikes);
    }

    void aKilledImportBackupOrMigrationLosesNothing() {
        const Scratch scratch;
        const QString games =
            scratch.write("games.pgn", readFile(dataPath("conformance/games.pgn")));
        const QString backup = scratch.folder.filePath("backup");
        std::mt19937 moments(1);
        const auto kill = [&](const QStringList& arguments) {
            QProcess process;
            process.start(builtPath("hiki-cli"), arguments + QStringList{"--db", scratch.path});
            QVERIFY(process.waitForStarted());
            process.waitForFinished(static_cast<int>(moments() % 120));
            process.kill();
            process.waitForFinished();
        };
        for (int round = 0; round < 20; ++round) {
            for (const QString& file :
                 {scratch.path, scratch.path + "-wal", scratch.path + "-shm", backup})
                QFile::remove(file);
            scratch.write(QFileInfo(scratch.path).fileName(),
                          readFile(dataPath("databases/version-1.sqlite")));
            kill({"import", games});
            Database database(scratch.path);
            QVERIFY(exported(database).startsWith(
                readFile(dataPath("records/every-kind.exported.pgn"))));
            const qint64 earlier = backUp(database, catalog(), backup).finish().games;
            importFile(database, catalog(), games).finish();
            QCOMPARE(countGames(database, {}), 45);
            kill({"backup", backup});
            Database restored(scratch.path, Database::Kind::Blank);
            const qint64 added = importFile(restored, catalog(), backup).finish().added;
            QVERIFY(added == earlier || added == 45);
            QCOMPARE(QDir(scratch.folder.path()).entryList({"backup*"}), QStringList{"backup"});
        }
    }
};

HIKI_TEST(KillTest, QCoreApplication)
#include "kill_test.moc"
#include <QDir>
