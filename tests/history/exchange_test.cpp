// Games that are corrected, and carried between two histories.

#include "app/history/backup.h"
#include "app/history/edits.h"
#include "app/history/statistics.h"
#include "app/history/store.h"
#include "tests/history/scratch.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

namespace {

struct Phone {
    Scratch scratch;
    Database database{scratch.path};
    Store store{scratch.path, catalog()};

    std::vector<StoredGame> games() {
        std::vector<StoredGame> all;
        for (const GameSummary& game : listGames(database, {}, 1000))
            all.push_back(storedGame(database, game.id));
        return all;
    }

    ImportReport takeFrom(Phone& other, bool byBackup, const ImportOptions& options) {
        const QString file = scratch.write("carried", byBackup ? "" : exported(other.database));
        if (byBackup)
            backUp(other.database, catalog(), file).finish();
        return importFile(database, catalog(), file, options).finish();
    }
};

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void meetsTheStoredGame_data() {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("incoming");
        QTest::addColumn<QString>("kept");
        QTest::addColumn<QString>("replaced");
        QTest::addColumn<QString>("difference");
        const auto row = [](const char* name, const QString& stored, const QString& incoming,
                            const QString& kept, const QString& replaced = {},
                            const char* difference = "") {
            QTest::newRow(name) << stored << incoming << kept
                                << (replaced.isEmpty() ? kept : replaced) << difference;
        };
        const QString promotion = "[FEN \"r3k3/1P6/8/8/8/8/8/4K3 w - -\"]";
        row("continued", "e4 d5", "e4 d5 e4xd5/5 1-0", "e4 d5 e4xd5/5 1-0");
        row("in mid-volley", "e4 d5 e4xd5/1,", "e4 d5 e4xd5/1 a6", "e4 d5 e4xd5/1 a6");
        row("at a choice", promotion + "b7xa8:open/5", promotion + "b7xa8r/5",
            promotion + "b7xa8r/5");
        row("named at the end", "e4", "[White \"A\"] e4 1-0", "[White \"A\"] e4 1-0");
        row("older", "[White \"A\"] e4 d5 0-1", "e4", "[White \"A\"] e4 d5 0-1");
        row("a note", "e4 d5 0-1", "[Note \"n\"] e4", "[Note \"n\"] e4 d5 0-1");
        row("no note", "[Note \"n\"] e4 {c} 0-1", "e4 0-1", "[Note \"n\"] e4 {c} 0-1");
        row("two notes", "[Note \"n\"] e4 d5", "[Note \"m\"] e4", "[Note \"n\"] e4 d5",
            "[Note \"m\"] e4 d5", "note");
        row("another roll", "e4 d5 e4xd5/1", "e4 d5 e4xd5/2 a6", "e4 d5 e4xd5/1",
            "e4 d5 e4xd5/2 a6", "turns");
        row("past the end", "e4 1-0", "e4 d5", "e4 1-0", "e4 d5", "turns, result");
        row("edited", "[Note \"n\"] e4 1-0",
            R"([Black "B"][Date "2026"][Rated "no"][Site "s"] e4 1-0)", "[Note \"n\"] e4 1-0",
            R"([Note "n"][Black "B"][Date "2026"][Rated "no"][Site "s"] e4 1-0)",
            "Black's name, date, being rated, other tags");
    }

    void meetsTheStoredGame() {
        QFETCH(QString, stored);
        QFETCH(QString, incoming);
        QFETCH(QString, kept);
        QFETCH(QString, replaced);
        QFETCH(QString, difference);
        QString told;
        const auto after = [&told](const QStringList& records, OnDifference choice = {}) {
            Phone phone;
            const std::string text =
                ("[GameId \"a\"]" + records.join("\n\n[GameId \"a\"]")).toStdString();
            importGames(
                phone.database, catalog(), sourceOf(text),
                {.onDifference = choice,
                 .ask = [&](const Question& found) { told = found.told.cause.english().c_str(); }})
                .finish();
            return exported(phone.database);
        };
        QCOMPARE(after({stored, incoming}), after({kept}));
        QCOMPARE(told.section(": ", 1).section('.', 0, 0), difference);
        QCOMPARE(after({stored, incoming}, OnDifference::Replace), after({replaced}));
        QCOMPARE(after({stored, incoming, incoming}, OnDifference::KeepBoth).count("[Event "),
                 difference.isEmpty() ? 1 : 2);
    }

    void bothVersionsAreKeptOnceOnEachSide() {
        std::array<Phone, 2> phones;
        phones[0].store.save(recordOf("a", "e2e4"));
        phones[1].store.save(recordOf("a", "d2d4"));
        for (int round = 0; round < 4; ++round)
            phones[round % 2].takeFrom(phones[1 - round % 2], false,
                                       {.onDifference = OnDifference::KeepBoth});
        QCOMPARE(phones[0].games().size(), 2U);
        QCOMPARE(phones[1].games().size(), 2U);
    }

    void releasedBackupsKeepNamesakesApart() {
        const QStringList files{"namesake-1-renamed", "namesake-2-new-eero"};
        for (const int first : {0, 1}) {
            Phone phone;
            for (const int index : {first, 1 - first})
                importFile(phone.database, catalog(),
                           dataPath("databases/" + files[index] + ".sqlite"))
                    .finish();
            const Statistics all = statisticsOf(phone.database).finish();
            const auto scoreOf = [&](const char* name) {
                const Score& score = all.find(findPlayer(phone.database, name))->score;
                return std::pair(score.wins, score.losses);
            };
            QVERIFY(scoreOf("Eero") == std::pair(1LL, 0LL) &&
                    scoreOf("Eero K") == std::pair(1LL, 1LL));
        }
    }

    void aRenameBackInAReleasedBackupIsTold() {
        Phone phone;
        QString told;
        importFile(phone.database, catalog(), dataPath("databases/namesake-1-renamed.sqlite"))
            .finish();
        const ImportReport report =
            importFile(
                phone.database, catalog(), dataPath("databases/renamed-back.sqlite"),
                {.remark =
                     [&](const BadRecord& remark) { told += remark.cause.english().c_str(); }})
                .finish();
        QCOMPARE(report.different, 2);
        QVERIFY_CONTAINS(told, "aatu is called Aatu");
    }

    void historiesThatWereMigratedApartMergeWithoutDoubles() {
        for (const char* name :
             {"version-1", "version-2", "version-3", "version-4", "namesake-2-new-eero"}) {
            const QByteArray released =
                readFile(dataPath(QString("databases/%1.sqlite").arg(name)));
            const Scratch scratch;
            Database one(scratch.write("one", released));
            Database other(scratch.write("other", released));
            // A third got the games as records, with no word of earlier names.
            Database third(scratch.path);
            importText(third, exported(one));
            backUp(other, catalog(), scratch.folder.filePath("backup")).finish();
            for (Database* database : {&one, &third}) {
                const ImportReport report =
                    importFile(*database, catalog(), scratch.folder.filePath("backup")).finish();
                QCOMPARE(report.added + report.different + report.bad, 0);
            }
            QCOMPARE(exported(one), exported(other));
            QCOMPARE(listPlayers(one).size(), listPlayers(other).size());
            QCOMPARE(exported(third), exported(other));
        }
    }

    void anOlderFileWithNoVersionsUndoesNothing() {
        Phone phone;
        GameRecord record = recordOf("a");
        record.header.note = "n";
        phone.store.save(record);
        const QByteArray old = exported(phone.database);
        phone.store.save({record.header, gameOf("start", "e2e4 d7d5")});
        setNote(phone.database, "a", {});
        renamePlayer(phone.database, findPlayer(phone.database, "Aino"), "Aino K");
        const QByteArray now = exported(phone.database);
        QCOMPARE(importText(phone.database, old).different, 1);
        QCOMPARE(exported(phone.database), now);
    }

    void aRecordThatWasEditedByHandIsToldAndCanReplace() {
        std::array<Phone, 2> phones;
        phones[0].store.save(recordOf("a"));
        importText(phones[1].database, shared(phones[0].database));
        const std::string edited =
            shared(phones[0].database).replace("[Black \"Aino", "[Black \"Lumi").toStdString();
        QCOMPARE(importText(phones[0].database, edited.c_str()).different, 1);
        importGames(phones[0].database, catalog(), sourceOf(edited), {OnDifference::Replace})
            .finish();
        QCOMPARE(importText(phones[1].database, shared(phones[0].database)).updated, 1);
        QCOMPARE(storedGame(phones[1].database, "a").header.names[Color::Black], "Lumi");
    }

    void aDeletionIsOfferedOnBothSides() {
        std::array<Phone, 2> phones;
        for (Phone& phone : phones)
            phone.store.save(recordOf("a"));
        phones[0].store.setDeleted("a", true);
        purgeDeleted(phones[0].database);
        QCOMPARE(phones[0].takeFrom(phones[1], true, {}).deletedHere, 1);
        QCOMPARE(phones[1].takeFrom(phones[0], true, {}).deletedThere, 1);
        QVERIFY(phones[0].games().empty() && phones[1].games().size() == 1);
        QCOMPARE(phones[0].takeFrom(phones[1], true, {OnDifference::Replace}).added, 1);
    }

    void gamesOfOneDaySortAlikeInAnyOrder() {
        QByteArrayList games;
        for (int number = 0; number < 10; ++number)
            games << QString(R"([GameId "%1"][Date "2026.12.20"][White "A"][Black "B"] %2 )")
                         .arg(number)
                         .arg(number < 5 ? "1-0" : "0-1")
                         .toUtf8();
        std::array<Phone, 2> phones;
        for (Phone& phone : phones) {
            importText(phone.database, games.join('\n'));
            std::ranges::reverse(games);
        }
        QCOMPARE(statisticsOf(phones[0].database).finish().players.at(0).rating(),
                 statisticsOf(phones[1].database).finish().players.at(0).rating());
        QCOMPARE(statisticsOf(phones[0].database).finish().players.at(0).player.name,
                 statisticsOf(phones[1].database).finish().players.at(0).player.name);
    }

    void twoRulesWithOneIdHaveTheirOwnStatistics() {
        Phone phone;
        const char* rule = "[Rules \"x\"][HouseRule1 \"{'format': 1, 'id': 'x', 'name': 'X', "
                           "'clauses': [{'type': 'ranks', 'ranks': %1}]}\"] 1-0";
        for (const char* ranks : {"6", "7"})
            importText(phone.database, QString(rule).arg(ranks).replace('\'', "\\\"").toUtf8());
        const Statistics all = statisticsOf(phone.database).finish();
        QCOMPARE(all.byRuleSet.size(), 2U);
        QCOMPARE(countGames(phone.database, {.ruleSets = {all.byRuleSet.begin()->first}}), 1);
    }

    void anOpenGameLearnsOfAnImportAndAnEdit() {
        Phone phone;
        phone.store.save(recordOf("a", "e2e4"));
        importText(phone.database, "[GameId \"a\"] e4 d5");
        QCOMPARE(phone.store.save(recordOf("a", "e2e4 e7e5")).value().record.game.events(),
                 gameOf("start", "e2e4 d7d5").events());
        GameHeader header = storedGame(phone.database, "a").header;
        header.result = Result::Draw;
        editGame(phone.database, header);
        QCOMPARE(phone.store.save(recordOf("a")).value().record.header.result, Result::Draw);
    }

    void anEditMovesTheFiguresAndCanBeUndone() {
        Phone phone;
        importText(
            phone.database,
            R"([GameId "a"][Event "Cup"][White "A"][Black "B"][Termination "resignation"] e4 d5 e4xd5/6 1-0 )"
            R"([GameId "fallen"][FEN "8/8/8/4k3/4K3/8/8/8 w - -"] e4xe5/6)");
        phone.database.run("UPDATE games SET rules = 'gone' WHERE uid = 'a'");
        const QByteArray records = exported(phone.database);
        GameHeader header{
            .id = "a", .names = {{"C", "B"}}, .date = "2020.01.02", .result = Result::BlackWins};
        Evening{.id = "e", .name = "Sauna"}.writeTo(header);
        const GameHeader before = editGame(phone.database, header);
        const Statistics edited =
            statisticsOf(phone.database, {.evening = "e", .from = {2020, 1, 2}}).finish();
        QCOMPARE(edited.find(findPlayer(phone.database, "C"))->rating(), 1484);
        QCOMPARE(edited.find(findPlayer(phone.database, "C"))->tally.total().hits, 1);
        editGame(phone.database, before);
        QCOMPARE(exported(phone.database), records);
        QVERIFY(listEvenings(phone.database).empty());
        QVERIFY_CONTAINS(refusalOf([&] { editGame(phone.database, {.id = "fallen"}); }),
                         "A king fell");
    }
};

HIKI_TEST(ExchangeTest, QCoreApplication)
#include "exchange_test.moc"
