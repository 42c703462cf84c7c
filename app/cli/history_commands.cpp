#include "app/cli/game_file.h"
#include "app/cli/statistics_text.h"
#include "app/history/backup.h"
#include "app/history/csv.h"
#include "app/history/transfer.h"
#include "app/host/identity.h"
#include "engine/notation/position_text.h"
#include "engine/record/tags.h"

#include <QFileInfo>

#include <csignal>
#include <iostream>
#include <numeric>

namespace hiki::cli {
namespace {

using history::Database;
using history::Fault;

/// Set by a signal that asks an import to stop.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler has no other way.
volatile std::sig_atomic_t stopSignal = 0;

QString historyPathOf(const Invocation& call) {
    return call.isSet("db") ? call.value("db") : history::databasePathIn(userDataFolder());
}

QString whyNoHistory(const Invocation& call) {
    return QString("There is no history at %1.").arg(historyPathOf(call));
}

/// A command that only reads takes a missing file for an empty history, and does not create it.
Database::Kind kindForReading(const Invocation& call) {
    if (QFileInfo::exists(historyPathOf(call)))
        return Database::Kind::History;
    if (call.isSet("db"))
        complain(whyNoHistory(call));
    return Database::Kind::Blank;
}

/// A file that is no usable history is bad input. A lock or a full disk is a failure.
int withDatabase(const Invocation& call, Database::Kind kind,
                 const std::function<int(Database&)>& work) {
    try {
        Database database(historyPathOf(call), kind);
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

/// Gives what was done also if it fails midway.
void importFile(Database& database, const Invocation& call, const QString& path,
                history::ImportReport& done) {
    const bool replaces = call.isSet("replace");
    try {
        history::importFile(
            database, call.catalog(), path,
            {.onDifference =
                 replaces ? history::OnDifference::Replace : history::OnDifference::KeepStored,
             .remark = [&](const BadRecord& remark) { complainOf(remark, path); },
             .difference =
                 [&](const history::Difference& difference) {
                     complain(QString::fromStdString(
                                  difference.told.describe(path.toStdString()).english()) +
                              (replaces ? " It was replaced."
                                        : " The stored one stays; --replace takes the file's."));
                 },
             .progress =
                 [&](const history::ImportReport& soFar) {
                     done = soFar;
                     return stopSignal == 0;
                 }})
            .finish();
    } catch (const InputError& error) {
        complain(error.what());
        ++done.bad;
    }
}

void printCounts(const Invocation& call, const std::vector<history::ImportReport>& files) {
    using Report = history::ImportReport;
    const auto sum = [&files](qint64 Report::*count) {
        return std::transform_reduce(files.begin(), files.end(), qint64{0}, std::plus(),
                                     std::mem_fn(count));
    };
    if (sum(&Report::added) + sum(&Report::alreadyThere) > 0 || sum(&Report::bad) == 0 ||
        stopSignal != 0)
        std::cout << sum(&Report::added) << " added, " << sum(&Report::alreadyThere)
                  << " already there\n";
    QStringList further;
    if (sum(&Report::updated) > 0)
        further << QString("%1 updated").arg(sum(&Report::updated));
    if (sum(&Report::different) > 0)
        further << QString(call.isSet("replace") ? "%1 replaced" : "%1 different")
                       .arg(sum(&Report::different));
    if (!further.isEmpty())
        std::cout << further.join(", ").toStdString() << '\n';
}

int importFiles(const Invocation& call) {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int received) {
            stopSignal = received;
            std::signal(received, SIG_DFL);
        });
    }
    std::vector<history::ImportReport> files;
    const int code = withDatabase(call, Database::Kind::History, [&](Database& database) {
        for (const QString& path : call.arguments()) {
            if (stopSignal == 0)
                importFile(database, call, path, files.emplace_back());
        }
        return std::ranges::any_of(files, &history::ImportReport::bad) ? ExitBadInput : ExitSuccess;
    });
    printCounts(call, files);
    if (stopSignal != 0) {
        complain("Stopped. Import the same files again to add the rest.");
        std::cout.flush();
        std::raise(stopSignal);
    }
    return code;
}

int backUp(const Invocation& call) {
    if (!QFileInfo::exists(historyPathOf(call)))
        refuse(whyNoHistory(call));
    return withDatabase(call, Database::Kind::History, [&call](Database& database) {
        history::backUp(database, call.arguments().first());
        return ExitSuccess;
    });
}

int exportAll(const Invocation& call) {
    return withDatabase(call, kindForReading(call), [](Database& database) {
        auto job = history::exportGames(database, {},
                                        [](const std::string& record) { std::cout << record; });
        while (std::cout.good() && !job.step()) {
        }
        if (std::cout.good())
            job.finish();
        return ExitSuccess;
    });
}

int stats(const Invocation& call) {
    if (call.isSet("json") && call.isSet("csv"))
        refuse("Give --json or --csv, not both.");
    return withDatabase(call, kindForReading(call), [&call](Database& database) {
        auto* format = call.isSet("json") ? statisticsJson : statisticsTable;
        format = call.isSet("csv") ? history::statisticsCsv : format;
        std::cout << format(history::statisticsOf(database).finish()).toStdString();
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
         "Merge these records or backups into the history.",
         1,
         Command::Unlimited,
         {database, {"replace", "Where a game differs from the stored one, take the file's."}},
         importFiles},
        {"backup",
         "FILE",
         "Copy the whole history into one file, which import restores.",
         1,
         1,
         {database},
         backUp},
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
