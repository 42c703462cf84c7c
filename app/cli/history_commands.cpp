#include "app/cli/game_file.h"
#include "app/cli/statistics_text.h"
#include "app/history/csv.h"
#include "app/history/transfer.h"
#include "app/host/identity.h"
#include "engine/notation/position_text.h"
#include "engine/record/tags.h"

#include <iostream>

namespace hiki::cli {
namespace {

using history::Database;
using history::Fault;

/// A file that is no usable history is bad input. A lock or a full disk is a failure.
int withDatabase(const Invocation& call, const std::function<int(Database&)>& work) {
    try {
        Database database(call.isSet("db") ? call.value("db")
                                           : history::databasePathIn(userDataFolder()));
        return work(database);
    } catch (const history::DatabaseError& error) {
        complain(error.message());
        return error.fault() == Fault::Locked || error.fault() == Fault::DiskFull ? ExitFailure
                                                                                  : ExitBadInput;
    }
}

int replay(const Invocation& call) {
    return forEachGame(call, [](const GameRecord& record, int /*number*/) {
        std::cout << formatResult(record.header.result) << ' '
                  << formatPosition(record.game.rules(), record.game.position()) << '\n';
    });
}

history::ImportReport importFile(Database& database, const Catalog& catalog, const QString& path) {
    try {
        database.refuseOwnFile(path);
        return history::importGames(
            database, catalog, history::fileSource(path),
            {.badRecord = [&](const BadRecord& record) { complainOf(record, path); }});
    } catch (const InputError& error) {
        complain(error.what());
        return {.bad = 1};
    }
}

int importFiles(const Invocation& call) {
    return withDatabase(call, [&call](Database& database) {
        history::ImportReport sum;
        for (const QString& path : call.arguments()) {
            const history::ImportReport file = importFile(database, call.catalog(), path);
            sum.added += file.added;
            sum.alreadyThere += file.alreadyThere;
            sum.bad += file.bad;
        }
        if (sum.added + sum.alreadyThere > 0)
            std::cout << sum.added << " added, " << sum.alreadyThere << " already there\n";
        return sum.bad > 0 ? ExitBadInput : ExitSuccess;
    });
}

int exportAll(const Invocation& call) {
    return withDatabase(call, [](Database& database) {
        history::exportGames(
            database, {}, [](const std::string& record) { return (std::cout << record).good(); });
        return ExitSuccess;
    });
}

int stats(const Invocation& call) {
    if (call.isSet("json") && call.isSet("csv"))
        refuse("Give --json or --csv, not both.");
    return withDatabase(call, [&call](Database& database) {
        auto* format = call.isSet("json") ? statisticsJson : statisticsTable;
        format = call.isSet("csv") ? history::statisticsCsv : format;
        std::cout << format(history::statisticsOf(database)).toStdString();
        return ExitSuccess;
    });
}

} // namespace

std::vector<Command> historyCommands() {
    const QCommandLineOption database("db", "Use this history file, not the app's own.", "PATH");
    return {
        {"replay",
         "FILE",
         "Print the result and the final position of each game in a file.",
         1,
         1,
         {},
         replay},
        {"import",
         "FILE...",
         "Add the games in these files to the history.",
         1,
         Command::Unlimited,
         {database},
         importFiles},
        {"export",
         "",
         "Print all games of the history as records, oldest first.",
         0,
         0,
         {database},
         exportAll},
        {"stats",
         "",
         "Print the statistics of the history.",
         0,
         0,
         {database, {"json", "Print them as JSON."}, {"csv", "Print them as CSV."}},
         stats},
    };
}

} // namespace hiki::cli
