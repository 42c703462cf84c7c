#include "app/history/backup.h"

#include "app/history/game_list.h"
#include "app/history/game_saver.h"
#include "app/history/schema.h"
#include "app/history/text_file.h"
#include "app/jobs/runner.h"

#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>
#include <QTemporaryFile>

namespace hiki::history {
namespace {

constexpr int DailyBackups = 5;
constexpr qint64 CopiedPerStep = 1'000'000;
/// The byte of SQLite's header that is 2 in a file with a log: a history, and never a backup.
constexpr int JournalByte = 18;

void requireWritten(bool written, const QString& path, const QFileDevice& file) {
    if (!written && file.error() == QFileDevice::ResourceError)
        throw DatabaseError(Fault::DiskFull, path);
    if (!written)
        refuseToWrite(path, verbatim(file.errorString()));
}

bool isInTheWay(const QString& path) {
    const QFileInfo target(path);
    return target.exists() && (!target.isFile() || target.size() > 0);
}

void requireBackup(const QString& path) {
    if (QFileInfo::exists(path + "-wal"))
        refuseToWrite(path,
                      Message::tr("It is in use as a history, or has the log of one beside it."));
    QFile file(path);
    if (isInTheWay(path) &&
        (!file.open(QIODevice::ReadOnly) || file.read(JournalByte + 1).endsWith('\2') ||
         failureOf([&] { Database(path, Database::Kind::Backup).verify().finish(); })))
        refuseToWrite(path, Message::tr("It is not a backup of Hiki, so it is left as it is."));
}

void requireEarlierBackup(const QString& path, Database& draft) {
    Database earlier(path, Database::Kind::Backup);
    bool isOurs =
        !hasVersions(earlier) || factOf(earlier, HistoryIdFact) == factOf(draft, HistoryIdFact);
    for (Cursor rows = earlier.run("SELECT uid FROM games WHERE deleted = 0");
         isOurs && rows.next();) {
        const std::string id = rows.utf8();
        isOurs = rowOf(draft, id) != 0 || (hasVersions(earlier) && wasDeleted(draft, id));
    }
    if (!isOurs)
        refuseToWrite(
            path,
            Message::tr(
                "It is a backup of another history, or has games that this one lacks. Choose another name."));
}

QString dailyPrefixOf(const QString& historyPath) {
    const QFileInfo history(historyPath);
    return history.dir().filePath("backups/" + history.completeBaseName() + '-');
}

} // namespace

Job<Backup> backUp(Database& database, const Catalog& catalog, QString path,
                   BackupOptions options) {
    refuseHistoryFile(database.path(), path);
    requireBackup(path);
    // Not beside the backup: SQLite needs its name for a moment, and a kill then leaves it behind.
    QTemporaryFile bytes;
    requireWritten(bytes.open(), path, bytes);
    Database draft(bytes.fileName(), Database::Kind::Draft);
    auto copying =
        importHistory(draft, catalog, database, {.progress = options.progress, .isOwn = true});
    const ImportReport report = co_await copying;
    draft.write([&] {
        for (const WholeGame& game : options.unsaved)
            putGame(draft, game);
        setFact(
            draft, BelongingsFact,
            QString::fromUtf8(QJsonDocument(options.belongings).toJson(QJsonDocument::Compact)));
    });
    const Backup backup{countGames(draft, {}),
                        report.bad > 0 || database.kind() == Database::Kind::Blank};
    if (backup.isPartial && (isInTheWay(path) || !options.takesPartial))
        refuseToWrite(
            path,
            Message::tr(
                "The history is damaged, so a backup of it replaces no file. Choose another name."));
    if (isInTheWay(path))
        requireEarlierBackup(path, draft);
    QSaveFile file(path);
    requireWritten(file.open(QIODevice::WriteOnly), path, file);
    for (QByteArray part; !(part = bytes.read(CopiedPerStep)).isEmpty();) {
        requireWritten(file.write(part) == part.size(), path, file);
        co_await EndOfStep();
    }
    requireWritten(bytes.error() == QFileDevice::NoError, path, bytes);
    requireWritten(file.commit(), path, file);
    co_return backup;
}

QStringList dailyBackupsOf(const QString& historyPath) {
    const QFileInfo prefix(dailyPrefixOf(historyPath));
    QStringList files;
    for (const QString& name : prefix.dir().entryList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (name.startsWith(prefix.fileName()) &&
            QDate::fromString(name.mid(prefix.fileName().size()), "yyyy-MM-dd'.sqlite'").isValid())
            files << prefix.dir().filePath(name);
    }
    return files;
}

Job<> backUpDaily(Database& database, const Catalog& catalog, QDate today, QJsonObject belongings) {
    const QString path = dailyPrefixOf(database.path()) + today.toString(Qt::ISODate) + ".sqlite";
    if (QFileInfo::exists(path) || listGames(database, {}, 1).empty())
        co_return;
    QDir().mkpath(QFileInfo(path).path());
    auto making =
        backUp(database, catalog, path, {.belongings = belongings, .takesPartial = false});
    co_await making;
    for (const QString& old : dailyBackupsOf(database.path()).mid(DailyBackups))
        QFile::remove(old);
}

} // namespace hiki::history
