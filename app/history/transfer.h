#pragma once

// Games into and out of the history.

#include "app/history/filter.h"
#include "app/history/merge.h"
#include "engine/record/reader.h"

namespace hiki::history {

struct ImportReport {
    qint64 added = 0;
    qint64 alreadyThere = 0;
    /// These two are among those that were there.
    qint64 updated = 0;
    qint64 different = 0;
    qint64 bad = 0;
    /// From 0 to 1, or -1 if the end is not known.
    double progress = -1;
    /// What was added until then stays.
    bool cancelled = false;
    /// The id of the first good game, whether it was added or was there.
    std::string firstId;
    /// The first few that the good games carry, each once.
    std::vector<std::string> houseRules;
};

/// A game that differs from the stored one with its id.
struct Difference {
    /// Where it stands, and in what they differ.
    BadRecord told;
    WholeGame incoming;
};

/// The functions are optional.
struct ImportOptions {
    OnDifference onDifference = OnDifference::KeepStored;
    /// Is told of each bad game, and of what was passed over in the others.
    RecordReader::Listener remark;
    std::function<void(Difference difference)> difference;
    /// Is told after each commit, so also of an import that fails later. False cancels.
    std::function<bool(const ImportReport& soFar)> progress;
};

/// Merges the games of a text, a few to a transaction, so that play can go on meanwhile.
Job<ImportReport> importGames(Database& database, const Catalog& catalog, TextSource source,
                              ImportOptions options = {});
/// The same for a file of records or a backup. Throws InputError if it cannot be read.
Job<ImportReport> importFile(Database& database, const Catalog& catalog, QString path,
                             ImportOptions options = {});

/// Hands over each game as a record, in the order in which they came into the history. No plugin is
/// needed.
Job<> exportGames(Database& database, const Filter& filter,
                  std::function<void(const std::string& record)> take);

} // namespace hiki::history
