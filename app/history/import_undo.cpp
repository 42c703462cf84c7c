#include "app/history/import_undo.h"

#include "app/jobs/runner.h"

namespace hiki::history {
namespace {

void addTriggers(Database& database, const QString& table, qint64 lastRow) {
    QStringList columns = database.textsOf("SELECT name FROM pragma_table_info(?)", {table});
    QStringList keys = database.textsOf("SELECT name FROM pragma_table_info(?) WHERE pk", {table});
    const QString game = table == "games" ? "id" : columns.contains("game_id") ? "game_id" : "";
    for (QString& column : columns)
        column = "quote(old." + column + ")";
    for (QString& key : keys)
        key = QString("'%1 = ' || quote(new.%1)").arg(key);
    const QString remove = QString("INSERT INTO undo VALUES ('DELETE FROM %1 WHERE ' || %2);")
                               .arg(table, keys.join(" || ' AND ' || "));
    const QString restore =
        QString("INSERT INTO undo VALUES ('REPLACE INTO %1 VALUES (' || %2 || ')');")
            .arg(table, columns.join(" || ',' || "));
    const auto add = [&](const QString& event, const QString& row, const QString& body) {
        database.runOnce(
            QString("CREATE TEMP TRIGGER undo_%1_%2 AFTER %2 ON main.%1 WHEN %3 BEGIN %4 END")
                .arg(table, event,
                     game.isEmpty() ? "1" : row + '.' + game + " <= " + QString::number(lastRow),
                     body));
    };
    add("INSERT", "new", remove);
    add("UPDATE", "old", restore);
    add("DELETE", "old", restore);
}

} // namespace

ImportUndo::ImportUndo(std::shared_ptr<Database> database)
    : m_database(std::move(database)),
      m_lastRow(m_database->valueOf("SELECT max(id) FROM games").toLongLong()) {
    // Else the rows that a REPLACE removes would go unseen.
    m_database->run("PRAGMA recursive_triggers = ON");
    m_database->run("CREATE TEMP TABLE IF NOT EXISTS undo (statement TEXT)");
    m_database->run("DELETE FROM undo");
}

ImportUndo::~ImportUndo() {
    failureOf([this] { dropTriggers(); });
}

void ImportUndo::record() {
    for (
        const QString& table : m_database->textsOf(
            "SELECT name FROM main.sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite*'"))
        addTriggers(*m_database, table, m_lastRow);
}

void ImportUndo::stop() {
    dropTriggers();
    m_stamp = stamp();
}

bool ImportUndo::isPossible() const {
    return m_stamp == stamp();
}

void ImportUndo::apply() {
    // With the keys on, putting a game's row back would take the rest of that game away.
    m_database->run("PRAGMA foreign_keys = OFF");
    const auto restoreKeys =
        qScopeGuard([this] { failureOf([this] { m_database->run("PRAGMA foreign_keys = ON"); }); });
    m_database->write([this] {
        for (
            const QString& table : m_database->textsOf(
                "SELECT m.name FROM main.sqlite_master m, pragma_table_info(m.name) c WHERE c.name = 'game_id' AND m.type = 'table'"))
            m_database->run("DELETE FROM " + table + " WHERE game_id > ?", {m_lastRow});
        m_database->run("DELETE FROM games WHERE id > ?", {m_lastRow});
        for (const QString& statement :
             m_database->textsOf("SELECT statement FROM undo ORDER BY rowid DESC"))
            m_database->runOnce(statement);
    });
}

void ImportUndo::dropTriggers() {
    for (const QString& trigger :
         m_database->textsOf("SELECT name FROM temp.sqlite_master WHERE type = 'trigger'"))
        m_database->runOnce("DROP TRIGGER " + trigger);
}

QString ImportUndo::stamp() const {
    return m_database
        ->valueOf("SELECT total_changes() || ' ' || data_version FROM pragma_data_version")
        .toString();
}

} // namespace hiki::history
