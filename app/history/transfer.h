#pragma once

// Games into and out of the history.

#include "app/history/filter.h"
#include "app/history/merge.h"
#include "engine/record/reader.h"

#include <QJsonObject>

namespace hiki::history {

struct ImportReport {
    qint64 added = 0;
    qint64 alreadyThere = 0;
    /// These three are among those that were there.
    qint64 updated = 0;
    qint64 different = 0;
    qint64 deletedHere = 0;
    /// Games of this history that were deleted in the backup's.
    qint64 deletedThere = 0;
    /// Games that cannot be read, and damage that may hide some.
    qint64 bad = 0;
    /// From 0 to 1, or -1 if the end is not known.
    double progress = -1;
    /// The id of the first good game, whether it was added or was there.
    std::string firstId;
    /// Those that the good games carry, each once.
    std::vector<std::string> houseRules;
    /// What the file holds besides games, for adoptBelongings() in app/host.
    QJsonObject belongings;
};

/// What an import leaves for the player to choose.
struct Question {
    enum class Kind : std::uint8_t { Differs, DeletedHere, DeletedThere };

    Kind kind = Kind::Differs;
    /// Where it stands, and in what it differs.
    BadRecord told;
    /// The file's, or the stored one if it was deleted there.
    WholeGame game;
};

/// The functions are optional.
struct ImportOptions {
    OnDifference onDifference = OnDifference::KeepStored;
    /// Is told of each bad game, of what was passed over, and of what changed.
    RecordReader::Listener remark;
    std::function<void(Question question)> ask;
    /// Is told after each commit, so also of an import that fails or is stopped later.
    std::function<void(const ImportReport& soFar)> progress;
    /// The source is this history's own past: its id, deletions and open evening come too.
    bool isOwn = false;
};

bool isHouseRule(const std::string& text);

/// Merges the games of a text or a link, a few to a transaction, so that play can go on meanwhile.
Job<ImportReport> importGames(Database& database, const Catalog& catalog, TextSource source,
                              ImportOptions options = {});
/// The same for another history or a backup. Of a damaged one it takes every game that can be read.
Job<ImportReport> importHistory(Database& database, const Catalog& catalog, Database& source,
                                ImportOptions options = {});
/// Records, a backup or a house rule. Throws InputError if it cannot be read.
Job<ImportReport> importFile(Database& database, const Catalog& catalog, QString path,
                             ImportOptions options = {});

/// Hands over each game as a record, in the order in which they came into the history. No plugin is
/// needed.
Job<> exportGames(Database& database, const Filter& filter,
                  std::function<void(const std::string& record)> take);

} // namespace hiki::history
