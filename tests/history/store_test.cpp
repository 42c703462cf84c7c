#include "app/history/csv.h"
#include "app/history/store.h"
#include "engine/record/writer.h"
#include "tests/history/scratch.h"

#include <QTest>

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
            store.keep(record);
            if (step % 30 != 0)
                continue;
            QCOMPARE(writeRecord(loadGame(database, catalog(), "a")), writeRecord(record));
            const Scratch other;
            Database whole(other.path);
            importText(whole, exported(database));
            QCOMPARE(statisticsCsv(statisticsOf(database)), statisticsCsv(statisticsOf(whole)));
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
            store.keep(recordOf(id));
        QCOMPARE(idsOf(store.unfinishedGames()), "acb");
        GameRecord drawn = recordOf("c");
        drawn.header.result = Result::Draw;
        drawn.header.names = {{"Lumi", ""}};
        store.keep(drawn);
        QCOMPARE(idsOf(store.unfinishedGames()), "ab");
        QCOMPARE(store.recentNames(2), QStringList({"Lumi", "Väinö"}));
        store.keep(recordOf("c"));
        QCOMPARE(idsOf(store.unfinishedGames()), "cab");
    }

    void deletesWithUndo() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        Database database(scratch.path);
        store.keep(recordOf("a"));
        const QByteArray before = exported(database);
        QVERIFY(store.remove("a"));
        QCOMPARE(statisticsOf(database).all.score.games(), 0);
        QVERIFY_CONTAINS(refusalOf([&] { store.load("a"); }), "not in the history");
        QVERIFY(store.restore("a"));
        QCOMPARE(exported(database), before);
        store.remove("a");
        QCOMPARE(importText(database, before).added, 1);
        store.remove("a");
        purgeDeleted(database);
        QCOMPARE(database.valueOf("SELECT count(*) FROM strikes, players"), 0);
        store.keep(recordOf("a"));
        QCOMPARE(exported(database), before);
    }

    void playLeavesEditsAlone() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        Database database(scratch.path);
        store.keep(recordOf("a", "e2e4"));
        setNote(database, "a", "Sauna");
        renamePlayer(database, findPlayer(database, "aino"), "Aino K");
        store.keep(recordOf("a"));
        QCOMPARE(store.load("a").header.note, "Sauna");
        QCOMPARE(store.load("a").header.names[Color::Black], "Aino K");
    }

    void twoWritersLeaveAWholeGame() {
        const Scratch scratch;
        Store one(scratch.path, catalog());
        Store other(scratch.path, catalog());
        one.keep(recordOf("a", "e2e4 d7d5"));
        other.keep(recordOf("a", "d2d4 e7e5 d4xe5/1"));
        one.keep(recordOf("a"));
        QCOMPARE(writeRecord(other.load("a")), writeRecord(recordOf("a")));
    }

    void aReviewLastsAsLongAsTheEvents() {
        const Scratch scratch;
        Database database(scratch.path);
        GameRecord record = recordOf("a");
        Store(scratch.path, catalog()).keep(record);
        const StoredReview review{"text",
                                  {{ReviewSums{2, 0.25, 1, 0.5}, ReviewSums{1, 0.125, 0, 0}}}};
        QVERIFY(storeReview(database, record, review));
        Store store(scratch.path, catalog());
        record.header.result = Result::Draw;
        store.keep(record);
        QCOMPARE(loadReview(database, "a").value_or(StoredReview{}).text, "text");
        QVERIFY(statisticsOf(database).find(findPlayer(database, "Aino"))->review ==
                review.sides[Color::Black]);
        QCOMPARE(countGames(database, {.reviewedOnly = true}), 1);
        store.keep(recordOf("a", "e2e4"));
        QVERIFY(!loadReview(database, "a"));
        QVERIFY(!storeReview(database, record, review));
    }

    void aGameOutlivesItsPlugin() {
        const Scratch scratch;
        const GameRecord record{{.id = "a"}, gameOf("start rules=tavern", "e2e4 e5xe4/6")};
        Store(scratch.path, catalog()).keep(record);
        const Catalog none;
        Store store(scratch.path, none);
        Database database(scratch.path);
        QCOMPARE(store.unfinishedGames().at(0).placement,
                 "rnbqkbnr/pppp1ppp/4p3/8/PPPP1PPP/RNBQKBNR");
        QCOMPARE(statisticsOf(database).tally.total().hits, 1);
        QCOMPARE(exported(database).toStdString(), writeRecord(record));
        QVERIFY_CONTAINS(refusalOf([&] { store.load("a"); }), "tavern");
    }

    void playGoesOnDuringAnImport() {
        const Scratch scratch;
        Store store(scratch.path, catalog());
        const QByteArray records = readFile(dataPath("conformance/games.pgn")).repeated(5);
        qint64 added = -1;
        store.jobs().run(
            this, [&](Database& database) { return importText(database, records); },
            [&](const ImportReport& report) { added = report.added; },
            [&](const JobFailure&) { added = 0; });
        GameRecord record = recordOf("a");
        std::mt19937 random(2);
        QVERIFY(QTest::qWaitFor(
            [&] {
                playOn(record, random);
                store.keep(record);
                return added >= 0;
            },
            60'000));
        store.catchUp();
        QCOMPARE(added, 200);
        Database database(scratch.path);
        QCOMPARE(writeRecord(loadGame(database, catalog(), "a")), writeRecord(record));
    }

    void jobsAnswerOnThisThreadInOrder() {
        const Scratch scratch;
        Jobs jobs(scratch.path);
        QStringList answers;
        const auto failed = [&](const JobFailure& failure) {
            answers += failure.cause.english().c_str();
        };
        auto gone = std::make_unique<QObject>();
        jobs.run(
            gone.get(), [](Database&) {}, [&] { answers += "late"; }, failed);
        gone.reset();
        jobs.run(
            this, [](Database&) { return QThread::currentThread(); },
            [&](QThread* worker) {
                answers += worker != QThread::currentThread() ? "there" : "here";
            },
            failed);
        jobs.run(
            this, [](Database& database) { setNote(database, "a", {}); }, [] {}, failed);
        QTRY_COMPARE(answers, QStringList({"there", "That game is not in the history."}));
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
