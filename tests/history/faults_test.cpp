#include "app/history/games.h"
#include "app/history/schema.h"
#include "app/history/statistics.h"
#include "app/history/store.h"
#include "engine/record/writer.h"
#include "tests/history/scratch.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QSignalSpy>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

namespace {

QByteArray versionOne() {
    return readFile(dataPath("databases/version-1.sqlite"));
}

/// Play goes on, and the store says why nothing is saved.
void expectHeld(Store& store, const char* why) {
    store.save(recordOf("held", "e2e4"));
    store.save(recordOf("held"));
    QVERIFY_CONTAINS(store.problem(), why);
    QVERIFY(store.hasUnsavedGames());
    QCOMPARE(store.unfinishedGames().at(0).id, "held");
    QCOMPARE(writeRecord(store.load("held")), writeRecord(recordOf("held")));
}

void expectCaughtUp(Store& store) {
    QTRY_COMPARE(store.problem(), "");
    QVERIFY(!store.hasUnsavedGames());
    Database database(store.path());
    QCOMPARE(writeRecord(loadGame(database, catalog(), "held")), writeRecord(recordOf("held")));
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void anUnusableFileIsLeftAsItIs_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("why");
        const auto row = [](const char* name, const QByteArray& bytes, const char* why) {
            QTest::newRow(name) << bytes << QByteArray(why);
        };
        constexpr int Page = 4096;
        row("one byte", "x", "damaged");
        row("text", QByteArray(500, 'x'), "damaged");
        row("cut short", versionOne().left(3 * Page), "damaged");
        row("a table", versionOne().replace(Page, Page, QByteArray(Page, 'x')), "damaged");
        // The header holds user_version at byte 60 and application_id at 68.
        row("newer", versionOne().replace(63, 1, "\x7F"), "newer");
        row("foreign", versionOne().replace(68, 4, "Else"), "not a Hiki history");
    }

    void anUnusableFileIsLeftAsItIs() {
        QFETCH(QByteArray, bytes);
        QFETCH(QByteArray, why);
        const Scratch scratch;
        const QString path = scratch.write("history", bytes);
        Store store(path, catalog());
        QTRY_VERIFY(!store.problem().isEmpty());
        expectHeld(store, why.constData());
        QVERIFY(QFile::rename(path, path + ".old"));
        store.catchUp();
        expectCaughtUp(store);
        QVERIFY(readFile(path + ".old") == bytes);
    }

    void locked() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        const QSignalSpy problems(&store, &Store::problemChanged);
        Database(scratch.path).write([&] { expectHeld(store, "locked"); });
        expectCaughtUp(store);
        QCOMPARE(problems.size(), 2);
    }

    void aDeleteWhileLockedSaysThatItFailed() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        store.save(recordOf("held", "e2e4"));
        Database(scratch.path).write([&] {
            QVERIFY(!store.setDeleted("held", true));
            expectHeld(store, "locked");
            QVERIFY(!store.setDeleted("held", true));
        });
        expectCaughtUp(store);
    }

    void aFaultyQueryIsNoDamage() {
        const Scratch scratch;
        Database database(scratch.path);
        for (const char* sql :
             {"SELECT nonsense FROM games", "INSERT INTO players (key, name) VALUES ('', '')"}) {
            try {
                database.run(sql);
                QFAIL(sql);
            } catch (const DatabaseError& error) {
                QCOMPARE(error.fault(), Fault::Query);
                QVERIFY(error.message().contains(
                    QRegularExpression("no such column|CHECK constraint")));
            }
        }
    }

    void readOnly() {
        const Scratch scratch;
        catalog();
        Database(scratch.path).verify().finish(); // Loads the driver while it can surely be read.
        const QString path = scratch.write("history", versionOne());
        const QByteArray released = readFile(dataPath("records/every-kind.exported.pgn"));
        // Permissions do not bind root, so root acts as another user here.
        constexpr uid_t Nobody = 65534;
        const bool isRoot = geteuid() == 0;
        if (isRoot &&
            (chown(qPrintable(scratch.folder.path()), Nobody, Nobody) != 0 ||
             chown(qPrintable(path), Nobody, Nobody) != 0 || setresuid(Nobody, Nobody, 0) != 0))
            QSKIP("This root cannot become another user.");
        const auto back = qScopeGuard([isRoot] { QVERIFY(!isRoot || setresuid(0, 0, 0) == 0); });
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner));
        Store store(path, catalog());
        expectHeld(store, "read-only");
        QVERIFY(store.recentNames().contains("Aino"));
        {
            Database unmigrated(path);
            QCOMPARE(exported(unmigrated), released);
        }
        QVERIFY(readFile(path) == versionOne());
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        expectCaughtUp(store);
    }

    void diskFull() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        store.save(recordOf("earlier"));
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit full{0, usual.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &full), 0);
        expectHeld(store, "full");
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &usual), 0);
        expectCaughtUp(store);
        QCOMPARE(store.unfinishedGames().size(), 2U);
    }

    void aCompletelyFullDiskIsStillRead() {
        for (const bool withLog : {false, true}) {
            const Scratch scratch;
            const QString path = scratch.write("history", versionOne());
            if (withLog)
                scratch.write("history-wal", readFile(dataPath("databases/version-1.log")));
            rlimit usual{};
            QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
            const rlimit full{0, usual.rlim_max};
            QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
            auto back = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &full), 0);
            Store store(path, catalog());
            expectHeld(store, "full");
            {
                Database database(path);
                QCOMPARE(exported(database).count("[Event "), withLog ? 8 : 5);
            }
            QCOMPARE(setrlimit(RLIMIT_FSIZE, &usual), 0);
            expectCaughtUp(store);
        }
    }

    void aCommitWaitsForTheDisk() {
        const Scratch scratch;
        constexpr int Full = 2;
        QCOMPARE(Store(scratch.path, catalog()).connection()->valueOf("PRAGMA synchronous"), Full);
    }

    void aBackupHasTheGamesThatAreHeld() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        store.save(recordOf("earlier"));
        const QString file = scratch.folder.filePath("backup");
        Database(scratch.path).write([&] {
            expectHeld(store, "locked");
            QCOMPARE(store.backUp(file).finish().games, 2);
        });
        Database restored(scratch.folder.filePath("restored"));
        QCOMPARE(importFile(restored, catalog(), file).finish().added, 2);

        Store damaged(scratch.write("damaged", "x"), catalog());
        expectHeld(damaged, "damaged");
        QVERIFY_THROWS_EXCEPTION(InputError, damaged.backUp(file).finish());
        const Backup partial = damaged.backUp(file + "2").finish();
        QVERIFY(partial.isPartial && partial.games == 1);
    }

    void aFolderInPlaceOfTheFile() {
        const Scratch scratch;
        Store store(scratch.folder.path(), catalog());
        expectHeld(store, "cannot be opened");
    }

    void versionOneOpens() {
        const Scratch scratch;
        Database database(scratch.write("history", versionOne()));
        const QByteArray records = readFile(dataPath("records/every-kind.pgn"));
        QCOMPARE(exported(database), readFile(dataPath("records/every-kind.exported.pgn")));
        QCOMPARE(statisticsOf(database).finish().tally.total().hits, 6);
        // The last game was imported without its id, and must still be known without it.
        QByteArray last = records.mid(records.lastIndexOf("[Event"));
        last.replace("[GameId", ";");
        QCOMPARE(importText(database, last).alreadyThere, 1);
    }

    void versionTwoOpens() {
        const Scratch scratch;
        Database database(
            scratch.write("history", readFile(dataPath("databases/version-2.sqlite"))));
        QCOMPARE(exported(database), readFile(dataPath("records/version-2.pgn")));
        QCOMPARE(listEvenings(database).at(0).name, "Sauna");
        QCOMPARE(countGames(database, {.ratedOnly = true}), 1);
    }

    void aMigrationIsAllOrNothing() {
        const Scratch scratch;
        Database database(scratch.write("history", versionOne()));
        const QByteArray before = exported(database);
        const QString step =
            "ALTER TABLE games ADD COLUMN stars INTEGER;\nUPDATE games SET stars = 2";
        QVERIFY_THROWS_EXCEPTION(DatabaseError,
                                 migrate(database, migrations() + QStringList{step, "NONSENSE"}));
        QCOMPARE(database.valueOf("PRAGMA user_version"), migrations().size());
        migrate(database, migrations() + QStringList{step});
        QCOMPARE(database.valueOf("PRAGMA user_version"), migrations().size() + 1);
        QCOMPARE(database.valueOf("SELECT min(stars) FROM games"), 2);
        QCOMPARE(exported(database), before);
    }
};

HIKI_TEST(FaultsTest, QCoreApplication)
#include "faults_test.moc"
