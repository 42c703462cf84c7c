#pragma once

#include <QCoreApplication>
#include <QVariant>

#include "engine/support/job.h"
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <unordered_map>

class QSqlError;
class QSqlQuery;

namespace hiki::history {

enum class Fault : std::uint8_t {
    Damaged,
    Foreign,
    Newer,
    Locked,
    ReadOnly,
    DiskFull,
    Unreachable,
    /// SQLite refused a statement.
    Query
};

/// Anything that takes a Database may throw this.
class DatabaseError : public std::runtime_error {
    Q_DECLARE_TR_FUNCTIONS(DatabaseError)

public:
    /// `detail` is SQLite's own text.
    DatabaseError(Fault fault, const QString& path, const QString& detail = {});

    Fault fault() const { return m_fault; }
    /// Whether the file can be read, though not written.
    bool allowsReading() const {
        return m_fault == Fault::Locked || m_fault == Fault::ReadOnly || m_fault == Fault::DiskFull;
    }
    /// A plain sentence, translated.
    QString message() const { return QString::fromUtf8(what()); }

private:
    static QString sentenceOf(Fault fault, const QString& path, const QString& detail);

    Fault m_fault;
};

class Database;

/// The result of a statement, which is not to be run again while this lives.
class Cursor {
public:
    Cursor(const Database& database, QSqlQuery& query) : m_database(database), m_query(query) {}
    ~Cursor();
    Q_DISABLE_COPY_MOVE(Cursor)

    bool next();

    /// Each of these takes the next column of the row.
    QVariant value();
    qint64 number() { return value().toLongLong(); }
    int integer() { return value().toInt(); }
    QString text() { return value().toString(); }
    std::string utf8() { return text().toStdString(); }
    template <typename Enum>
    Enum choice() {
        return static_cast<Enum>(integer());
    }

private:
    const Database& m_database;
    QSqlQuery& m_query;
    int m_column = 0;
};

/// The history file in a user's data folder.
QString databasePathIn(const QString& folder);
/// Throws InputError if `file` is the history or one of its logs. Merely closing such a file would
/// drop all of this program's locks on it.
void refuseHistoryFile(const QString& historyPath, const QString& file);

/// One connection to the history. A job holds no Cursor and no transaction of it between steps.
class Database {
public:
    using Timeout = std::chrono::milliseconds;
    static constexpr Timeout UsualTimeout{5000};

    enum class Kind : std::uint8_t {
        /// The file is created, or its schema is brought up to date.
        History,
        /// A file from anywhere. It is checked and only read, and its faults are InputErrors.
        Backup,
        /// A new file for a backup. It loses its name while it is still empty.
        Draft,
        /// An empty history in memory, which stands in for the file.
        Blank
    };

    /// It waits for a lock for `timeout`.
    explicit Database(const QString& path, Timeout timeout = UsualTimeout,
                      Kind kind = Kind::History);
    Database(const QString& path, Kind kind) : Database(path, UsualTimeout, kind) {}
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Kind kind() const { return m_kind; }
    const QString& path() const { return m_path; }
    /// Whether the file could not be made ready for writing when it was opened.
    bool isReadOnly() const { return m_whyReadOnly.has_value(); }
    void setTimeout(Timeout timeout) { m_timeout = timeout; }

    /// Runs one statement with values for its question marks.
    Cursor run(const QString& sql, const QVariantList& values = {});
    /// For one that is not worth keeping prepared.
    void runOnce(const QString& sql);
    /// The first column of the first row; not valid if there is none.
    QVariant valueOf(const QString& sql, const QVariantList& values = {});
    /// The first column of each row.
    QStringList textsOf(const QString& sql, const QVariantList& values = {});

    /// Commits all of `work`, or none of it if it throws. Transactions do not nest.
    void write(const std::function<void()>& work);
    /// Lets all of `work` see one state of the history. It keeps no writer waiting.
    void read(const std::function<void()>& work);

    /// Throws if a table that holds games is damaged. A step is a table. A thorough search also
    /// holds each against its indexes.
    Job<> verify(bool thorough = false);

    [[noreturn]] void fail(Fault fault) const;
    [[noreturn]] void fail(const QSqlError& error) const;

private:
    void openHistory();
    void openBackup();
    void connect(const QString& options);
    void close();
    void transact(const QString& begin, const std::function<void()>& work);
    void retryWhileLocked(const QSqlQuery& query, const std::function<bool()>& attempt) const;

    QString m_path;
    QString m_connection;
    Timeout m_timeout;
    Kind m_kind;
    std::optional<Fault> m_whyReadOnly;
    std::unordered_map<QString, std::unique_ptr<QSqlQuery>> m_statements;
};

} // namespace hiki::history
