// A game carries its house rules, in the history, a record and a backup.

#include "app/history/backup.h"
#include "app/history/game_saver.h"
#include "app/history/games.h"
#include "engine/record/writer.h"
#include "tests/history/scratch.h"
#include "tests/support/random_house_rule.h"
#include "tests/support/suite.h"
#include <set>

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

namespace {

QByteArray wallRecord(int change) {
    return QString("[GameId \"wall\"] [Rules \"wall\"]\n[HouseRule1 \"{'format':1,'id':'wall',"
                   "'name':'Wall','clauses':[{'type':'need','id':'w','change':%1}]}\"]\n"
                   "1. e2e4 d7d5 2. e4xd5/4 *")
        .arg(change)
        .replace('\'', "\\\"")
        .toUtf8();
}

QString refusalOfRecord(const QByteArray& record) {
    const std::string text = record.toStdString();
    const auto read = RecordReader(catalog(), text).next();
    const auto* bad = std::get_if<BadRecord>(&*read);
    return bad != nullptr ? QString::fromStdString(bad->cause.english()) : QString();
}

} // namespace

class CarriedRulesTest : public QObject {
    Q_OBJECT

private slots:
    void randomGamesComeBackWhereTheirRulesWereNeverSeen() {
        const Scratch scratch;
        Database played(scratch.path);
        std::mt19937 random(3);
        std::vector<GameRecord> records;
        for (int count = 0; count < 30; ++count) {
            GameRecord record{{.id = std::to_string(count)},
                              randomGame(randomRules(random), random)};
            if (const auto winner = record.game.winner())
                record.header.result = winFor(*winner);
            played.write([&] { putGame(played, wholeGameOf(record)); });
            records.push_back(std::move(record));
        }
        Database imported(scratch.folder.filePath("imported"));
        QCOMPARE(importText(imported, exported(played)).added, 30);
        backUp(imported, catalog(), scratch.folder.filePath("backup")).finish();
        Database restored(scratch.folder.filePath("restored"));
        const ImportReport report =
            importFile(restored, catalog(), scratch.folder.filePath("backup")).finish();
        std::set<std::string> carried;
        for (const GameRecord& record : records)
            std::ranges::copy(record.game.rules().houseRules(),
                              std::inserter(carried, carried.end()));
        QVERIFY(carried.size() > MostHouseRules);
        QCOMPARE(report.houseRules.size(), carried.size());
        for (const GameRecord& record : records) {
            const Game game = loadGame(restored, catalog(), record.header.id).game;
            QCOMPARE(game.rules().houseRules(), record.game.rules().houseRules());
            QCOMPARE(textOf(game.rules(), game.position()),
                     textOf(record.game.rules(), record.game.position()));
        }
    }

    void aGamesOwnRuleGoesBeforeAnInstalledOne() {
        Catalog edited(ruleSetIn);
        edited.add(ruleSetIn(R"({"format": 1, "id": "wall", "name": "New", "clauses": []})"));
        const Scratch scratch;
        Database database(scratch.path);
        const std::string record = wallRecord(1).toStdString();
        QCOMPARE(importGames(database, edited, sourceOf(record)).finish().added, 1);
        QVERIFY(!loadGame(database, edited, "wall").game.strikeAt(2)->roll.hit());
        // The same turns under another version of the rule are another game.
        QCOMPARE(importText(database, wallRecord(2)).different, 1);
    }

    void aBadRuleNamesItsTagAndKey() {
        QVERIFY_CONTAINS(refusalOfRecord(wallRecord(9)), "HouseRule1: clauses[0].change");
        QCOMPARE(refusalOfRecord("[HouseRule1 \"No castling on Sundays\"] 1. e2e4 *"), "");
    }

    void versionThreeOpens() {
        const Scratch scratch;
        Database database(
            scratch.write("history", readFile(dataPath("databases/version-3.sqlite"))));
        QCOMPARE(exported(database), readFile(dataPath("records/version-3.pgn")));
        QCOMPARE(loadGame(database, catalog(), "wall-1").game.rules().houseRules().size(), 2);
    }
};

HIKI_TEST(CarriedRulesTest, QCoreApplication)
#include "carried_rules_test.moc"
