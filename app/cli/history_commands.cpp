#include "app/cli/game_file.h"
#include "app/cli/statistics_text.h"
#include "app/history/backup.h"
#include "app/history/csv.h"
#include "app/history/transfer.h"
#include "app/host/identity.h"
#include "engine/notation/position_text.h"
#include "engine/record/tags.h"

#include <QFileInfo>

#include "app/host/belongings.h"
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

void tell(const history::Question& question, const QString& path, bool replaces) {
    using enum history::Question::Kind;
    const char* advice = question.kind == DeletedThere ? " \"hiki-cli delete\" deletes it here too."
                         : question.kind == DeletedHere
                             ? " It stays away; --replace brings it back."
                         : replaces ? " It was replaced."
                                    : " The stored one stays; --replace takes the file's.";
    complain(QString::fromStdString(question.told.describe(path.toStdString()).english()) + advice);
}

/// Gives what was done also if it fails midway.
void importFile(Database& database, const Invocation& call, const QString& path,
                history::ImportReport& done) {
    const bool replaces = call.isSet("replace");
    try {
        auto job = history::importFile(
            database, call.catalog(), path,
            {.onDifference =
                 replaces ? history::OnDifference::Replace : history::OnDifference::KeepStored,
             .remark = [&](const BadRecord& remark) { complainOf(remark, path); },
             .ask = [&](const history::Question& question) { tell(question, path, replaces); },
             .progress = [&](const history::ImportReport& soFar) { done = soFar; }});
        while (!job.step()) {
            if (stopSignal != 0)
                return;
        }
        done = job.finish();
        const Adopted adopted = adoptBelongings(call.plugins(), done.belongings);
        for (const Message& remark : adopted.remarks)
            complainOf({.cause = remark}, path);
        done.bad += adopted.refused;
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

int withHistory(const Invocation& call, const std::function<int(Database&)>& work) {
    if (!QFileInfo::exists(historyPathOf(call)))
        refuse(whyNoHistory(call));
    return withDatabase(call, Database::Kind::History, work);
}

int backUp(const Invocation& call) {
    return withHistory(call, [&call](Database& database) {
        const history::Backup backup =
            history::backUp(database, call.catalog(), call.arguments().first(),
                            {belongingsOf(call.plugins())})
                .finish();
        if (backup.isPartial)
            complain(
                QString("The history is damaged. The backup has the %1 games that could be read.")
                    .arg(backup.games));
        return backup.isPartial ? ExitBadInput : ExitSuccess;
    });
}

int rename(const Invocation& call) {
    return withHistory(call, [&names = call.arguments()](Database& database) {
        const history::PlayerId player = history::findPlayer(database, names[0]);
        if (player == 0)
            refuse(QString("There is no player \"%1\".").arg(names[0]));
        if (history::renamePlayer(database, player, names[1]) != player)
            complain(QString("%1 is now one player with %2.").arg(names[0], names[1]));
        return ExitSuccess;
    });
}

int deleteGames(const Invocation& call) {
    return withHistory(call, [&ids = call.arguments()](Database& database) {
        for (const QString& id : ids) {
            if (history::rowOf(database, id.toStdString()) == 0)
                refuse(QString("There is no game \"%1\", so none was deleted.").arg(id));
        }
        for (const QString& id : ids)
            history::setDeleted(database, id.toStdString(), true);
        history::purgeDeleted(database);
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
        const history::Statistics statistics = history::statisticsOf(database).finish();
        auto* format = call.isSet("json") ? statisticsJson : statisticsTable;
        std::cout << (call.isSet("csv") ? history::statisticsCsv(statistics) : format(statistics))
                         .toStdString();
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
         "Merge these records, backups or house rules into the history.",
         1,
         Command::Unlimited,
         {database,
          {"replace",
           "Where a game differs from the stored one, take the file's, and bring back deleted ones."}},
         importFiles},
        {"backup",
         "FILE",
         "Copy the whole history into one file, which import restores.",
         1,
         1,
         {database},
         backUp},
        {"rename",
         "OLD NEW",
         "Rename a player. The name of another player merges the two.",
         2,
         2,
         {database},
         rename},
        {"delete",
         "GAMEID...",
         "Delete these games.",
         1,
         Command::Unlimited,
         {database},
         deleteGames},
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
