#pragma once

// Game records into and out of the history.

#include "app/history/filter.h"
#include "engine/record/reader.h"

namespace hiki::history {

/// For a RecordReader. It throws InputError, with the file's name, if the file cannot be read.
ByteSource fileSource(const QString& path);

struct ImportReport {
    qint64 added = 0;
    qint64 alreadyThere = 0;
    qint64 bad = 0;
    /// For progress, against the size of the file.
    qint64 bytesRead = 0;
    /// What was added until then stays.
    bool cancelled = false;
    /// The id of the first good game, whether it was added or was there.
    std::string firstId;
};

/// Both are optional, and are called on the importing thread.
struct ImportWatcher {
    std::function<void(const BadRecord& record)> badRecord;
    /// Called every few games. False cancels.
    std::function<bool(const ImportReport& soFar)> progress;
};

/// Adds the games of one file or text, a few to a transaction, so that play can go on meanwhile.
ImportReport importGames(Database& database, const Catalog& catalog, const ByteSource& source,
                         const ImportWatcher& watcher = {});

/// Hands over each game as a record, in the order in which they came into the history, until `take`
/// says false. Gives their number. No plugin is needed.
qint64 exportGames(Database& database, const Filter& filter,
                   const std::function<bool(const std::string& record)>& take);

} // namespace hiki::history
