// Usage: history_benchmark [GAMES]. Times the history beside plain SQLite on the same rows.

#include "app/history/backup.h"
#include "app/history/statistics.h"
#include "app/history/store.h"
#include "app/history/transfer.h"
#include "tests/benchmarks/many_games.h"
#include "tests/support/fixtures.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>

#include <ctime>
#include <sys/resource.h>

using namespace hiki;
using namespace hiki::history;

namespace {

constexpr int Page = 50;
constexpr int Players = 8;

/// In milliseconds. On a busy machine only the processor's time is steady.
struct Time {
    double wall = 0;
    double processor = 0;
};

Time timeOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    work();
    return {static_cast<double>(timer.nsecsElapsed()) / 1e6,
            static_cast<double>(std::clock() - start) * 1e3 / CLOCKS_PER_SEC};
}

Time medianOf(int runs, const std::function<void()>& work) {
    std::vector<Time> times(runs);
    std::ranges::generate(times, [&] { return timeOf(work); });
    std::ranges::sort(times, {}, &Time::wall);
    return times[times.size() / 2];
}

void print(const char* what, Time own, std::optional<Time> peer = {}) {
    std::printf("%-38s %10.2f %10.2f", what, own.wall, own.processor);
    if (peer)
        std::printf(" %10.2f %10.2f", peer->wall, peer->processor);
    std::printf("\n");
}

void timeImport(Database& database, int games) {
    const Time own =
        timeOf([&] { importGames(database, test::catalog(), test::manyGames(games)).finish(); });
    Database copy(database.path() + ".copy");
    copy.run("ATTACH ? AS source", {database.path()});
    const auto copyRows = [&copy] {
        for (const char* table : {"players", "games", "seats", "events", "strikes"})
            copy.run(QString("INSERT INTO main.%1 SELECT * FROM source.%1").arg(table));
    };
    print("import / copy the rows", own, timeOf([&] { copy.write(copyRows); }));
}

void timeBackup(Database& database) {
    const QString file = database.path() + ".backup";
    print("back up", timeOf([&] { backUp(database, test::catalog(), file).finish(); }));
    Database restored(database.path() + ".restored");
    for (const char* what : {"restore", "restore again"})
        print(what, timeOf([&] { importFile(restored, test::catalog(), file).finish(); }));
}

void timeStatistics(Database& database) {
    const PlayerId owner = findPlayer(database, "Owner");
    const QString plain = "SELECT player_id, count(*), sum(hit), sum(odds) FROM strikes "
                          "JOIN seats USING (game_id, color) %1 GROUP BY player_id";
    const auto time = [&](const char* what, const Filter& filter, const QString& where) {
        const auto page = [&] {
            Database fresh(database.path()); // As a job has.
            statisticsOf(fresh, filter).finish();
            unlikeliestHits(fresh, filter, 10);
        };
        print(what, medianOf(5, page), timeOf([&] { database.run(plain.arg(where)); }));
    };
    time("statistics, all / sum the strikes", {}, {});
    time("statistics, one player", {.player = owner},
         "WHERE player_id = " + QString::number(owner));
    time("statistics, one rule set", {.ruleSets = {"rook"}},
         "JOIN games ON id = game_id WHERE instr(rules, 'rook')");
}

void timeLists(Database& database, int games) {
    const auto plain = [&](int offset) {
        return medianOf(9, [&] {
            Cursor rows = database.run("SELECT * FROM games ORDER BY place DESC LIMIT ? OFFSET ?",
                                       {Page, offset});
            while (rows.next())
                rows.value();
        });
    };
    const Place deep =
        database.valueOf("SELECT place FROM games WHERE id = ?", {Page + 1}).toString();
    print("list, first page / by offset", medianOf(9, [&] { listGames(database, {}, Page); }),
          plain(0));
    print("list, last page / by offset", medianOf(9, [&] { listGames(database, {}, Page, deep); }),
          plain(games - Page));
    print("list, a search that finds nothing",
          medianOf(3, [&] { listGames(database, {.search = "zzz"}, Page); }));
}

void timeSaving(Database& database) {
    print("open, with unfinished games and names", medianOf(3, [&] {
              Database opened(database.path());
              unfinishedGames(opened, Page);
              recentNames(opened, Players);
          }));
    database.run("CREATE TABLE peer (action TEXT)");
    const Time peer = medianOf(201, [&] { database.run("INSERT INTO peer VALUES ('e2e4')"); });
    Store store(database.path(), test::catalog());
    for (const int length : {300, 10'000}) {
        GameRecord record{
            {.id = "saved" + std::to_string(length), .names = {{"Owner", "Friend 1"}}},
            test::gameOf("start", "e2e4 d7d5")};
        const Game volleys = test::gameOf("start", "e2e4 d7d5 e4xd5/1 end d5xe4/1 end");
        const auto play = [&] {
            record.game.add(volleys.events()[2 + (record.game.events().size() - 2) % 4]);
        };
        while (std::ssize(record.game.events()) < length)
            play();
        print(qPrintable(QString("save at %1 actions / one row").arg(length)),
              medianOf(201,
                       [&] {
                           play();
                           store.save(record);
                       }),
              peer);
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const int games = std::max(2 * Page, QCoreApplication::arguments().value(1, "10000").toInt());
    const QTemporaryDir folder;
    Database database(folder.filePath("history.sqlite"));
    std::printf("%-38s %21s %21s\n", "milliseconds: wall, processor", "Hiki", "plain SQLite");
    timeImport(database, games);
    timeBackup(database);
    timeStatistics(database);
    timeLists(database, games);
    print("export", timeOf([&] { exportGames(database, {}, [](const std::string&) {}).finish(); }));
    timeSaving(database);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%d games, %lld strikes, %lld MB on disk, %ld MB of memory at most\n", games,
                statisticsOf(database).finish().tally.total().strikes,
                QFileInfo(database.path()).size() / 1'000'000, usage.ru_maxrss / 1000);
}
