#include "app/history/database.h"

#include "app/history/schema.h"
#include "engine/support/message.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSqlError>
#include <QSqlQuery>
#include <QThread>
#include <QUrl>
#include <QUuid>

namespace hiki::history {
namespace {

constexpr const char* Untouched = "?mode=ro&immutable=1";
constexpr qint64 SmallestDatabase = 512;

/// SQLite's primary result codes.
enum Code : std::uint8_t {
    Permission = 3,
    Busy = 5,
    TableLocked = 6,
    NotWritable = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    Protocol = 15,
    NotADatabase = 26
};

Fault faultOf(const QSqlError& error) {
    switch (error.nativeErrorCode().toUInt() & 0xFFU) {
    case Busy:
    case TableLocked: return Fault::Locked;
    case NotWritable: return Fault::ReadOnly;
    case InputOutput:
    case Full: return Fault::DiskFull;
    case Corrupt:
    case NotADatabase: return Fault::Damaged;
    case Permission:
    case CannotOpen:
    case Protocol: return Fault::Unreachable;
    default: return Fault::Query;
    }
}

/// Even a reader makes log files beside the database. It cannot in a read-only folder, and beside
/// a read-only file they would stay behind, read-only themselves.
bool mustLeaveNoTrace(const QFileInfo& file) {
    return file.exists() && !QFileInfo::exists(file.filePath() + "-wal") &&
           !(file.isWritable() && QFileInfo(file.absolutePath()).isWritable());
}

bool hasLog(const QString& path) {
    return QFileInfo(path + "-wal").size() > 0;
}

Message whyUnusableBackup(Fault fault) {
    switch (fault) {
    case Fault::Foreign: return Message::tr("The file %1 is not a backup of Hiki.");
    case Fault::Newer:
        return Message::tr("The backup %1 is from a newer Hiki. Update Hiki to use it.");
    case Fault::Damaged:
    case Fault::Query: return Message::tr("The backup %1 is damaged.");
    default: return Message::tr("The backup %1 cannot be read.");
    }
}

} // namespace

DatabaseError::DatabaseError(Fault fault, const QString& path, const QString& detail)
    : std::runtime_error(sentenceOf(fault, QDir::toNativeSeparators(path), detail).toStdString()),
      m_fault(fault) {}

QString DatabaseError::sentenceOf(Fault fault, const QString& path, const QString& detail) {
    switch (fault) {
    case Fault::Damaged:
        return tr("The history file %1 is damaged, so nothing more is saved to it.").arg(path);
    case Fault::Foreign:
        return tr("The file %1 is not a Hiki history, so it is left as it is.").arg(path);
    case Fault::Newer:
        return tr("The history file %1 is from a newer Hiki. Update Hiki to use it.").arg(path);
    case Fault::Locked: return tr("The history file %1 is locked by another program.").arg(path);
    case Fault::ReadOnly: return tr("The history file %1 is read-only.").arg(path);
    case Fault::DiskFull:
        return tr("The disk that holds the history file %1 is full or failing.").arg(path);
    case Fault::Query: return tr("A query on the history file %1 failed: %2").arg(path, detail);
    case Fault::Unreachable: break;
    }
    return tr("The history file %1 cannot be opened.").arg(path);
}

Cursor::~Cursor() {
    m_query.finish();
}

bool Cursor::next() {
    m_column = 0;
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        m_database.fail(m_query.lastError());
    return false;
}

QVariant Cursor::value() {
    return m_query.value(m_column++);
}

QString databasePathIn(const QString& folder) {
    return QDir(folder).filePath("history.sqlite");
}

Database::Database(const QString& path, Timeout timeout, Kind kind)
    : m_path(QFileInfo(path).absoluteFilePath()), m_connection(QUuid::createUuid().toString()),
      m_timeout(timeout), m_kind(kind) {
    try {
        if (kind == Kind::Backup)
            openBackup();
        else
            openHistory();
    } catch (...) {
        close();
        throw;
    }
}

Database::~Database() {
    close();
}

void Database::connect(const QString& options) {
    close();
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    connection.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=0");
    connection.setDatabaseName(QUrl::fromLocalFile(m_path).toString(QUrl::FullyEncoded) + options);
    if (!connection.open())
        fail(Fault::Unreachable);
}

void Database::openBackup() {
    connect(hasLog(m_path) ? "?mode=ro" : Untouched);
    run("PRAGMA trusted_schema = OFF");
    run("PRAGMA cell_size_check = ON");
    requireOwnSchema(*this);
    if (!migrateInMemory(*this))
        fail(Fault::Foreign);
    m_whyReadOnly = Fault::ReadOnly;
}

void Database::openHistory() {
    const QFileInfo file(m_path);
    // SQLite would take a file of one byte for an empty one, and write over it.
    if (m_kind == Kind::History && file.isFile() && file.size() > 0 &&
        file.size() < SmallestDatabase)
        fail(Fault::Damaged);
    if (m_kind == Kind::History)
        QDir().mkpath(file.absolutePath());
    connect(m_kind == Kind::Blank ? "?mode=memory" : mustLeaveNoTrace(file) ? Untouched : "");
    if (m_kind == Kind::Draft) {
        run("PRAGMA journal_mode = MEMORY");
        // A browser's files need their names, and go with the page.
        if (HIKI_BUNDLED == 0)
            QFile::remove(m_path);
    }
    try {
        migrate(*this, migrations());
    } catch (const DatabaseError& error) {
        // A reader too needs room for the log's index, unless it keeps that in memory.
        if (error.fault() == Fault::DiskFull)
            connect(hasLog(m_path) ? "?mode=ro&readonly_shm=1" : Untouched);
        if (!error.allowsReading() || !migrateInMemory(*this))
            throw;
        m_whyReadOnly = error.fault();
    }
    run(m_kind == Kind::Draft ? "PRAGMA synchronous = OFF" : "PRAGMA synchronous = FULL");
    // 16 MB, so that the statistics' passes over 10,000 games read the file once. A phone has less
    // to spare, and a browser has the whole file in memory.
    if (HIKI_BUNDLED == 0)
        run("PRAGMA cache_size = -16000");
    run("PRAGMA foreign_keys = ON");
    run("PRAGMA journal_size_limit = 8000000");
}

void Database::close() {
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

void refuseHistoryFile(const QString& historyPath, const QString& file) {
    // The logs lie beside the file that a link leads to.
    const QString history = QFileInfo(historyPath).canonicalFilePath();
    for (const char* suffix : {"", "-wal", "-shm"}) {
        if (QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(history + suffix))
            throw InputError(Message::tr("That file is the history itself. Choose another."));
    }
}

void Database::fail(Fault fault) const {
    if (m_kind == Kind::Backup)
        throw InputError(whyUnusableBackup(fault).arg(Message({}, m_path.toStdString())));
    throw DatabaseError(fault, m_path);
}

void Database::fail(const QSqlError& error) const {
    if (m_kind == Kind::Backup)
        fail(faultOf(error));
    throw DatabaseError(faultOf(error), m_path, error.databaseText());
}

/// SQLite's own waiting sleeps ever longer, and would miss the short gaps that an import leaves.
void Database::retryWhileLocked(const QSqlQuery& query,
                                const std::function<bool()>& attempt) const {
    const QDeadlineTimer deadline(m_timeout, Qt::PreciseTimer);
    while (!attempt()) {
        if (faultOf(query.lastError()) != Fault::Locked || deadline.hasExpired())
            fail(query.lastError());
        QThread::usleep(200);
    }
}

Cursor Database::run(const QString& sql, const QVariantList& values) {
    std::unique_ptr<QSqlQuery>& query = m_statements[sql];
    if (!query) {
        auto fresh = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connection));
        fresh->setForwardOnly(true);
        retryWhileLocked(*fresh, [&] { return fresh->prepare(sql); });
        query = std::move(fresh);
    }
    for (int index = 0; index < values.size(); ++index) {
        // Qt would bind a null string as NULL.
        const QVariant& value = values[index];
        const bool isNullText = value.typeId() == QMetaType::QString && value.toString().isNull();
        query->bindValue(index, isNullText ? QVariant("") : value);
    }
    retryWhileLocked(*query, [&] { return query->exec(); });
    return {*this, *query};
}

void Database::runOnce(const QString& sql) {
    run(sql);
    m_statements.erase(sql);
}

QVariant Database::valueOf(const QString& sql, const QVariantList& values) {
    Cursor rows = run(sql, values);
    return rows.next() ? rows.value() : QVariant();
}

QStringList Database::textsOf(const QString& sql, const QVariantList& values) {
    QStringList texts;
    for (Cursor rows = run(sql, values); rows.next();)
        texts << rows.text();
    return texts;
}

void Database::write(const std::function<void()>& work) {
    if (m_whyReadOnly)
        fail(*m_whyReadOnly);
    transact("BEGIN IMMEDIATE", work);
}

void Database::read(const std::function<void()>& work) {
    transact("BEGIN", work);
}

void Database::transact(const QString& begin, const std::function<void()>& work) {
    run(begin);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        // This fails, and does no harm, where SQLite has rolled back by itself.
        QSqlDatabase::database(m_connection).rollback();
        throw;
    }
}

Job<> Database::verify(bool thorough) {
    const QString check = thorough ? "PRAGMA integrity_check(%1)" : "PRAGMA quick_check(%1)";
    QStringList tables{"players", "games", "seats", "events"};
    if (thorough)
        tables +=
            QString(
                "identities merged_seats versions house_rules comments evenings evening_versions deleted_games")
                .split(' ');
    for (const QString& table : tables) {
        if (valueOf(check.arg(table)).toString() != "ok")
            fail(Fault::Damaged);
        co_await EndOfStep();
    }
}

} // namespace hiki::history
