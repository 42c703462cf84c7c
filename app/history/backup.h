#pragma once

#include "app/history/transfer.h"

namespace hiki::history {

struct BackupOptions {
    /// What players have made outside the history, from belongingsOf() in app/host.
    QJsonObject belongings;
    /// Games that the history has yet to take.
    std::vector<WholeGame> unsaved;
    /// Whether a backup that may lack something is worth a file.
    bool takesPartial = true;
    std::function<void(const ImportReport& soFar)> progress;
};

struct Backup {
    qint64 games = 0;
    /// The history is damaged, so this is what could be read of it.
    bool isPartial = false;
};

/// Restores the history into a new file, so a backup holds what is known to restore. It replaces
/// only an earlier backup of the same history, and a partial one replaces nothing. Throws
/// InputError.
Job<Backup> backUp(Database& database, const Catalog& catalog, QString path,
                   BackupOptions options = {});

/// Those in the folder "backups" beside the history, the newest first.
QStringList dailyBackupsOf(const QString& historyPath);
/// Makes today's unless it is there, and then drops all but the last few.
Job<> backUpDaily(Database& database, const Catalog& catalog, QDate today, QJsonObject belongings);

} // namespace hiki::history
