#include "app/history/csv.h"
#include "app/history/store.h"
#include "engine/record/writer.h"
#include "tests/history/scratch.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

namespace {

QString idsOf(const std::vector<GameSummary>& games) {
    QString ids;
    for (const GameSummary& game : games)
        ids += QString::fromStdString(game.id);
    return ids;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private slots:
    void stepByStepGivesTheSameAsAtOnce() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        Database database(scratch.path);
        std::mt19937 random(1);
        GameRecord record{recordOf("a").header, gameOf("start rules=queen,rook")};
        for (int step = 1; step <= 600; ++step) {
            playOn(record, random);
            store.save(record);
            if (step % 30 != 0)
                continue;
            QCOMPARE(writeRecord(loadGame(database, catalog(), "a")), writeRecord(record));
            const Scratch other;
            Database whole(other.path);
            importText(whole, exported(database));
            QCOMPARE(statisticsCsv(statisticsOf(database).finish()),
                     statisticsCsv(statisticsOf(whole).finish()));
            for (const char* sql :
                 {"SELECT group_concat(event || faces) FROM strikes",
                  "SELECT turns || board FROM games", "SELECT sum(rarest_hit) FROM seats"})
                QCOMPARE(database.valueOf(sql), whole.valueOf(sql));
        }
    }

    void ordersUnfinishedGamesByLastPlay() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        for (const char* id : {"a", "b", "c", "a"})
            store.save(recordOf(id));
        QCOMPARE(idsOf(store.unfinishedGames()), "acb");
        GameRecord drawn = recordOf("c");
        drawn.header.result = Result::Draw;
        drawn.header.names = {{"Lumi", ""}};
        store.save(drawn);
        QCOMPARE(idsOf(store.unfinishedGames()), "ab");
        QCOMPARE(store.recentNames(2), QStringList({"Lumi", "Väinö"}));
        store.save(recordOf("c"));
        QCOMPARE(idsOf(store.unfinishedGames()), "cab");
    }

    void deletesWithUndo() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        Database database(scratch.path);
        store.save(recordOf("a"));
        const QByteArray before = exported(database);
        QVERIFY(store.setDeleted("a", true));
        QCOMPARE(statisticsOf(database).finish().all.score.games(), 0);
        QVERIFY_CONTAINS(refusalOf([&] { store.load("a"); }), "not in the history");
        QVERIFY(store.setDeleted("a", false));
        QCOMPARE(exported(database), before);
        store.setDeleted("a", true);
        QCOMPARE(importText(database, before).deletedHere, 1);
        purgeDeleted(database);
        QCOMPARE(database.valueOf("SELECT count(*) FROM strikes"), 0);
        store.save(recordOf("a"));
        QCOMPARE(exported(database), before);
    }

    void playLeavesEditsAlone() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        Database database(scratch.path);
        store.save(recordOf("a", "e2e4"));
        setNote(database, "a", "Sauna");
        renamePlayer(database, findPlayer(database, "aino"), "Aino K");
        store.save(recordOf("a"));
        QCOMPARE(store.load("a").header.note, "Sauna");
        QCOMPARE(store.load("a").header.names[Color::Black], "Aino K");
    }

    void twoWritersLeaveAWholeGame() {
        const Scratch scratch;
        Store one(scratch.path, catalog());
        Store other(scratch.path, catalog());
        one.save(recordOf("a", "e2e4 d7d5"));
        const auto conflict = other.save(recordOf("a", "d2d4 e7e5 d4xe5/1"));
        QCOMPARE(writeRecord(conflict.value().record), writeRecord(recordOf("a", "e2e4 d7d5")));
        one.save(recordOf("a"));
        QCOMPARE(writeRecord(other.load("a")), writeRecord(recordOf("a")));
    }

    void aHeldGameThatWentOnElsewhereBecomesACopy() {
        const Scratch scratch;
        Store one(scratch.path, catalog());
        Store other(scratch.path, catalog());
        Database database(scratch.path);
        one.save(recordOf("a", "e2e4"));
        other.resume("a");
        one.save(recordOf("a", "e2e4 d7d5"));
        database.write([&] { QVERIFY(!other.save(recordOf("a", "e2e4 e7e5"))); });
        other.catchUp();
        QCOMPARE(countGames(database, {}), 2);
        const SaveConflict conflict = other.save(recordOf("a", "e2e4 e7e5 d2d4")).value();
        QVERIFY(conflict.isCopy);
        QVERIFY(!other.save(conflict.record));
        QCOMPARE(countGames(database, {}), 2);
        QCOMPARE(other.load(conflict.record.header.id).game.events().size(), 3);
        QCOMPARE(writeRecord(one.load("a")), writeRecord(recordOf("a", "e2e4 d7d5")));
    }

    void aHeldGameWithNothingNewLeavesNoCopy() {
        const Scratch scratch;
        Store one(scratch.path, catalog());
        Store other(scratch.path, catalog());
        Database database(scratch.path);
        one.save(recordOf("a", "e2e4"));
        other.resume("a");
        one.save(recordOf("a", "e2e4 d7d5"));
        database.write([&] { other.save(recordOf("a", "e2e4")); });
        other.catchUp();
        QCOMPARE(countGames(database, {}), 1);
        QCOMPARE(other.load("a").game.events().size(), 2);
    }

    void storesTheClockTimesOfEvents() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        GameRecord record = recordOf("a", "e2e4 d7d5 d2d4");
        for (const ClockReading time : {ClockReading(61'250), ClockReading(0), ClockReading()}) {
            record.game.setClock(1, time);
            store.save(record);
            QCOMPARE(store.load("a").game.clocks(), record.game.clocks());
        }
    }

    void aFileWithClockCommentsIsKnownAsTheReleaseKnewIt() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database, "1. e2e4 {[%clk 0:02:58.4]} e7e5 {[%clk soon]} *");
        QVERIFY_CONTAINS(exported(database), "1. e2e4 {[%clk 0:02:58.400]} e7e5 *");
        QCOMPARE(importText(database, "1. e2e4 e7e5 *").alreadyThere, 1);
    }

    void aReviewLastsAsLongAsTheEvents() {
        const Scratch scratch;
        Database database(scratch.path);
        GameRecord record = recordOf("a");
        Store(scratch.path, catalog()).save(record);
        const StoredReview review{"text",
                                  {{ReviewSums{2, 0.25, 1, 0.5}, ReviewSums{1, 0.125, 0, 0}}}};
        QVERIFY(storeReview(database, record, review));
        Store store(scratch.path, catalog());
        store.resume("a");
        record.header.result = Result::Draw;
        store.save(record);
        QCOMPARE(loadReview(database, "a").value_or(StoredReview{}).text, "text");
        QVERIFY(statisticsOf(database).finish().find(findPlayer(database, "Aino"))->review ==
                review.sides[Color::Black]);
        QCOMPARE(countGames(database, {.reviewedOnly = true}), 1);
        store.save(recordOf("a", "e2e4"));
        QVERIFY(!loadReview(database, "a"));
        QVERIFY(!storeReview(database, record, review));
    }

    void aGameOutlivesItsPlugin() {
        const Scratch scratch;
        const GameRecord record{{.id = "a"}, gameOf("start rules=tavern", "e2e4 e5xe4/6")};
        Store(scratch.path, catalog()).save(record);
        const Catalog none;
        Store store(scratch.path, none);
        Database database(scratch.path);
        QCOMPARE(store.unfinishedGames().at(0).placement,
                 "rnbqkbnr/pppp1ppp/4p3/8/PPPP1PPP/RNBQKBNR");
        QCOMPARE(statisticsOf(database).finish().tally.total().hits, 1);
        QCOMPARE(exported(database).toStdString(), writeRecord(record));
        QVERIFY_CONTAINS(refusalOf([&] { store.load("a"); }), "tavern");
    }

    void playGoesOnDuringAnImport() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        const QByteArray records = readFile(dataPath("conformance/games.pgn")).repeated(5);
        qint64 added = -1;
        Task task;
        task.start(
            [&] {
                return importGames(*store.connection(), catalog(),
                                   sourceOf({records.begin(), records.end()}));
            },
            [&](const ImportReport& report) { added = report.added; });
        GameRecord record = recordOf("a");
        std::mt19937 random(2);
        QVERIFY(QTest::qWaitFor(
            [&] {
                playOn(record, random);
                store.save(record);
                return added >= 0;
            },
            60'000));
        store.catchUp();
        QCOMPARE(added, 200);
        Database database(scratch.path);
        QCOMPARE(writeRecord(loadGame(database, catalog(), "a")), writeRecord(record));
    }
};

HIKI_TEST(StoreTest, QCoreApplication)
#include "store_test.moc"
