#pragma once

#include "app/history/transfer.h"
#include "tests/support/fixtures.h"

#include "app/history/backup.h"
#include "app/history/edits.h"
#include <QTemporaryDir>

namespace hiki::test {

/// A folder for one test's history file.
struct Scratch {
    QTemporaryDir folder;
    QString path = folder.filePath("history #1?.sqlite");

    /// Gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;
};

history::ImportReport importText(history::Database& database, const QByteArray& records);
/// As another device gets them, and without the two tags that are only for that.
QByteArray shared(history::Database& database);
QByteArray exported(history::Database& database);
/// Every row of every table.
QString dumpOf(history::Database& database);

GameRecord recordOf(const std::string& id, const QString& actions = "e2e4 d7d5 e4xd5/6");

/// One step of random play: an action, a choice after a hit, a take-back or a tick.
void playOn(GameRecord& record, std::mt19937& random);

} // namespace hiki::test
