#include "app/history/backup.h"
#include "app/history/csv.h"
#include "app/history/store.h"
#include "tests/history/scratch.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

namespace {

struct Device {
    Scratch scratch;
    Database database{scratch.path};
    QString backup = scratch.folder.filePath("backup");
    QString told;

    ImportReport restore(const QString& file, const Catalog& rules = catalog()) {
        return importFile(database, rules, file,
                          {.remark =
                               [this](const BadRecord& remark) {
                                   told += remark.cause.english().c_str();
                               }})
            .finish();
    }
};

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void carriesAllThatTheHistoryHolds_data() {
        QTest::addColumn<bool>("withPlugins");
        QTest::newRow("with plugins") << true;
        QTest::newRow("without") << false;
    }

    void carriesAllThatTheHistoryHolds() {
        QFETCH(bool, withPlugins);
        Device old;
        for (const char* name : {"every-kind.pgn", "version-2.pgn", "without-ids.pgn"})
            importText(old.database, readFile(dataPath(QString("records/") + name)));
        importText(old.database, R"([GameId "a"][White "Väiski"] e4 1-0)");
        storeReview(old.database, loadGame(old.database, catalog(), "a"),
                    {"text", {{ReviewSums{1, 0.5, 0, 0}}}});
        Evening evening = listEvenings(old.database).at(0);
        evening.ended = false;
        evening.players.emplace_back("Latecomer");
        updateEvening(old.database, evening);
        backUp(old.database, catalog(), old.backup).finish();

        Device fresh;
        const Catalog none;
        QCOMPARE(fresh.restore(old.backup, withPlugins ? catalog() : none).added, 11);
        QCOMPARE(exported(fresh.database), exported(old.database));
        QCOMPARE(statisticsCsv(statisticsOf(fresh.database).finish()),
                 statisticsCsv(statisticsOf(old.database).finish()));
        QCOMPARE(loadReview(fresh.database, "a").value().text, "text");
        evening.ended = true;
        QVERIFY(loadEvening(fresh.database, evening.id) == evening);
        for (const char* sql : {"SELECT group_concat(odds || faces) FROM strikes",
                                "SELECT group_concat(turns || board) FROM games"})
            QCOMPARE(fresh.database.valueOf(sql), old.database.valueOf(sql));
        QVERIFY(!QFile::exists(old.backup + "-wal"));
    }

    void carriesAMergeOfPlayers() {
        const QByteArray games =
            R"([GameId "a"][White "Väiski"] e4 1-0 [GameId "b"][White "Väinö"] e4 1-0)";
        Device one;
        Device other;
        importText(one.database, games);
        importText(other.database, games + R"([GameId "c"][White "Väiski"] d4 1-0)");
        renamePlayer(one.database, findPlayer(one.database, "Väiski"), "Väinö");
        QCOMPARE(importText(one.database, shared(other.database)).different, 0);
        backUp(one.database, catalog(), one.backup).finish();
        QCOMPARE(other.restore(one.backup).different, 0);
        for (Database* database : {&one.database, &other.database})
            QCOMPARE(statisticsOf(*database).finish().players.at(0).score.wins, 3);

        // A newcomer by the old name is another person, whatever an old backup says.
        Store(one.scratch.path, catalog()).save({{.id = "d", .names = {{"Väiski", ""}}}, {}});
        one.restore(one.backup);
        QCOMPARE(listPlayers(one.database).size(), 2U);

        Device third;
        importText(third.database, R"([White "Väiski"][Black "Väinö"] 1-0)");
        third.restore(one.backup);
        QVERIFY_CONTAINS(third.told, "is now one player");
        QCOMPARE(listPlayers(third.database).size(), 1U);
        separatePlayer(third.database,
                       mergedPlayers(third.database, findPlayer(third.database, "Väinö")).at(0).id);
        QCOMPARE(listPlayers(third.database).size(), 2U);
    }

    void isWholeWhileAnotherWrites() {
        Device device;
        Store store(device.scratch.path, catalog());
        store.save(recordOf("only in the log"));
        Database writer(device.scratch.path);
        writer.write([&] {
            writer.run("DELETE FROM games");
            backUp(device.database, catalog(), device.backup).finish();
        });
        Database inItsPlace(device.backup);
        QCOMPARE(countGames(inItsPlace, {}), 1);
        QCOMPARE(inItsPlace.valueOf("PRAGMA journal_mode"), "wal");
    }

    void replacesOnlyABackup() {
        Device device;
        backUp(device.database, catalog(), device.backup).finish();
        importText(device.database, "1. e4 *");
        backUp(device.database, catalog(), device.backup).finish();
        QCOMPARE(Device().restore(device.backup).added, 1);
        const auto refusalFor = [&](const QString& path) {
            return refusalOf([&] { backUp(device.database, catalog(), path).finish(); });
        };
        for (const QByteArray& bytes : {QByteArray("x"), QByteArray(9000, 'x')}) {
            const QString path = device.scratch.write("notes", bytes);
            QVERIFY_CONTAINS(refusalFor(path), "not a backup");
            QCOMPARE(readFile(path), bytes);
        }
        QVERIFY_CONTAINS(refusalFor(device.scratch.path), "the history itself");
        QVERIFY_CONTAINS(refusalFor(device.backup + "/inside"), "cannot be written");
        device.scratch.write("backup-wal", "stale");
        QVERIFY_CONTAINS(refusalFor(device.backup), "log");
    }

    void replacesOnlyAnEarlierBackupOfItsOwn() {
        Device own;
        Device other;
        importText(own.database, "1. e4 *");
        importText(other.database, "1. e4 *");
        const auto refusalFor = [&](const QString& path) {
            return refusalOf([&] { backUp(own.database, catalog(), path).finish(); });
        };
        backUp(other.database, catalog(), other.backup).finish();
        QVERIFY_CONTAINS(refusalFor(other.backup), "another history");
        const QString closedHistory = own.scratch.folder.filePath("closed");
        Database(closedHistory).verify().finish();
        QVERIFY_CONTAINS(refusalFor(closedHistory), "not a backup");
        const QString released =
            own.scratch.write("released", readFile(dataPath("databases/renamed-back.sqlite")));
        QVERIFY_CONTAINS(refusalFor(released), "games that this one lacks");
        own.restore(released);
        QCOMPARE(refusalFor(released), "");
        QCOMPARE(QDir(own.scratch.folder.path()).entryList({"released*", "closed*"}).size(), 2);
    }

    void neverLiesOfAHistoryWithAFlippedBit() {
        const Scratch source;
        {
            Database database(source.path);
            importText(database, readFile(dataPath("records/every-kind.pgn")) +
                                     readFile(dataPath("records/three-way-tie.pgn")));
        }
        const QByteArray sound = readFile(source.path);
        QList<qsizetype> used;
        for (qsizetype at = 0; at < sound.size(); ++at) {
            if (sound[at] != 0)
                used << at;
        }
        std::mt19937 random(4);
        std::array<int, 3> wholePartialRefused{};
        for (int flip = 0; flip < (qEnvironmentVariableIsSet("HIKI_CLUBS") ? 1000 : 150); ++flip) {
            QByteArray bytes = sound;
            bytes[used[static_cast<qsizetype>(random() % used.size())]] ^=
                static_cast<char>(1 << random() % 8);
            Device device;
            Backup backup;
            if (failureOf([&] {
                    Database damaged(device.scratch.write("damaged", bytes));
                    backup = backUp(damaged, catalog(), device.backup).finish();
                })) {
                ++wholePartialRefused[2];
                QVERIFY(!QFile::exists(device.backup));
                continue;
            }
            ++wholePartialRefused[backup.isPartial ? 1 : 0];
            const ImportReport restored = device.restore(device.backup);
            QVERIFY2(restored.added == backup.games && restored.bad == 0 &&
                         (backup.isPartial || backup.games == 8),
                     qPrintable(QString("flip %1: %2").arg(flip).arg(device.told)));
        }
        qInfo("%d whole, %d partial, %d refused", wholePartialRefused[0], wholePartialRefused[1],
              wholePartialRefused[2]);
        QVERIFY(wholePartialRefused[0] > 0 && wholePartialRefused[1] > 0);
    }

    void keepsTheLastDailyBackupsAndGoesOnFromThem() {
        const Scratch scratch;
        {
            Database database(scratch.path);
            for (int day = 1; day <= 7; ++day) {
                importText(database, "[GameId \"" + QByteArray::number(day) + "\"] 1. e4 *");
                backUpDaily(database, catalog(), {2026, 12, day}, {}).finish();
            }
            importText(database, "[GameId \"late\"] 1. e4 *");
            database.run("UPDATE events SET lines = 'e2e9' WHERE game_id = 2");
            QVERIFY_CONTAINS(refusalOf([&] {
                                 backUpDaily(database, catalog(), {2026, 12, 8}, {}).finish();
                             }),
                             "damaged");
        }
        const QStringList kept = dailyBackupsOf(scratch.path);
        QVERIFY(kept.size() == 5 && kept.first().endsWith("12-07.sqlite"));
        Store store(scratch.path, catalog());
        QCOMPARE(store.startAfresh().finish().added, 8);
        QCOMPARE(store.load("2").game.events().size(), 1U);
        QCOMPARE(QDir(scratch.folder.path()).entryList({"*.damaged-*[0-9]"}).size(), 1);
    }

    void readsTheReleasedHistoryWithItsLog() {
        Device device;
        const QByteArray released = readFile(dataPath("databases/version-1.sqlite"));
        const QString path = device.scratch.write("old", released);
        QCOMPARE(device.restore(path).added, 5);
        device.scratch.write("old-wal", readFile(dataPath("databases/version-1.log")));
        QCOMPARE(device.restore(path).added, 3);
        QVERIFY(readFile(path) == released);
    }

    void trustsNothing_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* sql, const char* cause) {
            QTest::newRow(sql) << sql << cause;
        };
        row("CREATE VIEW more AS SELECT 1", "not a backup");
        row("CREATE TRIGGER t AFTER INSERT ON games BEGIN SELECT 1; END", "not a backup");
        row("ALTER TABLE games ADD COLUMN x AS (hex(uid))", "not a backup");
        row("PRAGMA application_id = 1", "not a backup");
        row("PRAGMA user_version = 99", "newer");
        row("DROP TABLE reviews", "damaged");
        row("UPDATE strikes SET faces = 9; UPDATE games SET rules = 'gone'", "damaged");
        row("UPDATE strikes SET event = 99; UPDATE games SET rules = 'gone'", "damaged");
        row("UPDATE games SET mode = 7", "damaged");
        row("UPDATE games SET date = 'soon'", "not a date");
        row("UPDATE games SET tags = '[[\"a]\", \"b\"]]'", "tag is written");
        row("UPDATE events SET lines = 'e2e5' || substr(lines, 5)", "e5");
        row("UPDATE games SET rules = 'gone', start = 'x'", "damaged");
        row("INSERT INTO comments VALUES (1, 0, '} 1-0')", "damaged");
    }

    void trustsNothing() {
        QFETCH(QString, sql);
        QFETCH(QString, cause);
        const Scratch source;
        Store(source.path, catalog()).save(recordOf("a"));
        for (const QString& statement : sql.split("; UPDATE"))
            Database(source.path).run(statement.startsWith(' ') ? "UPDATE" + statement : statement);
        Device device;
        const QString refusal = refusalOf([&] { device.restore(source.path); });
        QVERIFY_CONTAINS(refusal + device.told, cause);
        QCOMPARE(countGames(device.database, {}), 0);
    }

    void answersAnyDamageWithGamesOrARefusal() {
        std::mt19937 random(3);
        const QByteArray sound = readFile(dataPath("databases/version-1.sqlite"));
        QList<qsizetype> used;
        for (qsizetype at = 0; at < sound.size(); ++at) {
            if (sound[at] != 0)
                used << at;
        }
        const Catalog none;
        int refused = 0;
        for (int round = 0; round < 150; ++round) {
            QByteArray bytes = sound;
            bytes[used[static_cast<qsizetype>(random() % used.size())]] =
                static_cast<char>(random());
            Device device;
            const QString refusal = refusalOf([&] {
                device.restore(device.scratch.write("backup", bytes),
                               round % 2 == 0 ? catalog() : none);
            });
            refused += refusal.isEmpty() ? 0 : 1;
            QCOMPARE(exported(device.database).count("\n[Variant "),
                     statisticsOf(device.database).finish().all.score.games());
        }
        QVERIFY(refused > 0 && refused < 150);
    }
};

HIKI_TEST(BackupTest, QCoreApplication)
#include "backup_test.moc"
