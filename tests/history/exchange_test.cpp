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

    bool holds(const StoredGame& game) {
        return std::ranges::any_of(games(), [&](const StoredGame& own) {
            return leadsTo(game.text, own.text) &&
                   (game.header.note.empty() || game.header.note == own.header.note) &&
                   (game.header.result == Result::Unfinished ||
                    game.header.result == own.header.result);
        });
    }

    ImportReport takeFrom(Phone& other, bool byBackup, const ImportOptions& options) {
        const QString file = scratch.write("carried", byBackup ? "" : exported(other.database));
        if (byBackup)
            backUp(other.database, file);
        return importFile(database, catalog(), file, options).finish();
    }
};

void useAtRandom(Phone& phone, std::mt19937& random) {
    const std::vector<StoredGame> games = phone.games();
    const unsigned choice = games.empty() ? 0 : random() % 9;
    GameHeader header = choice == 0 ? recordOf(std::to_string(random())).header
                                    : games[random() % games.size()].header;
    if (choice < 5 && header.result == Result::Unfinished) {
        GameRecord record = choice == 0 ? GameRecord{header, gameOf("start rules=queen,tavern")}
                                        : phone.store.resume(header.id);
        for (auto steps = random() % 30; steps > 0; --steps)
            playOn(record, random);
        record.header.setTag("Clock", {});
        QVERIFY(!phone.store.save(record));
    } else if (choice == 5) {
        setNote(phone.database, header.id, QString::number(random() % 3));
    } else if (choice == 6) {
        setDeleted(phone.database, header.id, true);
        if (random() % 2 == 0)
            purgeDeleted(phone.database);
    } else {
        header.names[Color::Black] = std::array{"Aino", "Lumi", ""}[random() % 3];
        header.setRated(random() % 4 != 0);
        header.result = random() % 3 == 0 ? static_cast<Result>(random() % 4) : header.result;
        refusalOf([&] { editGame(phone.database, header); });
    }
}

void expectSoundExchange(Phone& to, Phone& from, std::mt19937& random, ImportReport& sum) {
    const bool keepsBoth = random() % 2 == 0;
    QStringList told;
    const ImportOptions options{.onDifference =
                                    keepsBoth ? OnDifference::KeepBoth : OnDifference::KeepStored,
                                .difference = [&](const Difference& difference) {
                                    told << difference.incoming.header.id.c_str();
                                }};
    const std::vector<StoredGame> before = to.games();
    const ImportReport first = to.takeFrom(from, random() % 2 == 0, options);
    QCOMPARE(first.bad, 0);
    for (const StoredGame& game : before)
        QVERIFY(to.holds(game));
    for (const StoredGame& game : from.games())
        QVERIFY(to.holds(game) || (!keepsBoth && told.contains(game.header.id.c_str())));
    const QByteArray records = exported(to.database);
    const ImportReport second = to.takeFrom(from, random() % 2 == 0, options);
    QCOMPARE(exported(to.database), records);
    QCOMPARE(second.added + second.updated, 0);
    QCOMPARE(to.database.valueOf(
                 "SELECT count(*) FROM strikes JOIN games ON id = game_id WHERE NOT deleted"),
             statisticsOf(to.database).finish().tally.total().strikes);
    sum.updated += first.updated;
    sum.different += first.different;
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsLostAndASecondExchangeChangesNothing() {
        ImportReport sum;
        for (unsigned seed = 1; seed <= 25; ++seed) {
            std::mt19937 random(seed);
            std::array<Phone, 2> phones;
            for (int step = 0; step < 50; ++step) {
                const unsigned own = random() % 2;
                if (random() % 4 == 0 && !phones[1 - own].games().empty())
                    expectSoundExchange(phones[own], phones[1 - own], random, sum);
                else
                    useAtRandom(phones[own], random);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
        QVERIFY(sum.updated > 20 && sum.different > 20);
    }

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
                 .difference =
                     [&](const Difference& found) { told = found.told.cause.english().c_str(); }})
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
            R"([GameId "a"][Event "Cup"][White "A"][Black "B"][Termination "resignation"] e4 d5 e4xd5/6 1-0
            [GameId "fallen"][FEN "8/8/8/4k3/4K3/8/8/8 w - -"] e4xe5/6)");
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
