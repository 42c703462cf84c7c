#include "app/history/schema.h"
#include "app/history/upgrade.h"

namespace hiki::history {
namespace {

constexpr const char* Version1 = R"(
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE CHECK (key <> ''),
    name TEXT NOT NULL
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    place TEXT NOT NULL,
    touched_at INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    deleted INTEGER NOT NULL CHECK (deleted IN (0, 1)),
    mode INTEGER NOT NULL CHECK (mode >= 0),
    rules TEXT NOT NULL,
    result INTEGER NOT NULL CHECK (result BETWEEN 0 AND 3),
    termination INTEGER NOT NULL CHECK (termination >= 0),
    turns INTEGER NOT NULL CHECK (turns >= 0),
    king_fell INTEGER NOT NULL CHECK (king_fell IN (0, 1)),
    date TEXT NOT NULL,
    time TEXT NOT NULL,
    rolls_taken_back INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    board TEXT NOT NULL,
    start TEXT NOT NULL,
    search TEXT NOT NULL,
    note TEXT NOT NULL,
    tags TEXT NOT NULL
);
CREATE UNIQUE INDEX games_in_order ON games (place);
CREATE INDEX games_unfinished ON games (touched_at) WHERE result = 0 AND deleted = 0;
CREATE INDEX games_deleted ON games (id) WHERE deleted = 1;
CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    color INTEGER NOT NULL CHECK (color IN (0, 1)),
    player_id INTEGER REFERENCES players,
    level INTEGER NOT NULL CHECK (level = 0 OR player_id IS NULL),
    name TEXT NOT NULL,
    rarest_hit INTEGER,
    tally BLOB NOT NULL CHECK (length(tally) = 192),
    PRIMARY KEY (game_id, color)
) WITHOUT ROWID;
CREATE INDEX seats_of_player ON seats (player_id);
CREATE TABLE events (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    first INTEGER NOT NULL CHECK (first >= 0),
    lines TEXT NOT NULL,
    PRIMARY KEY (game_id, first)
);
CREATE TABLE strikes (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    event INTEGER NOT NULL CHECK (event >= 0),
    color INTEGER NOT NULL CHECK (color BETWEEN 0 AND 1),
    striker INTEGER NOT NULL CHECK (striker BETWEEN 0 AND 5),
    victim INTEGER NOT NULL CHECK (victim BETWEEN 0 AND 5),
    distance INTEGER NOT NULL CHECK (distance >= 1),
    dice INTEGER NOT NULL CHECK (dice BETWEEN 1 AND 3),
    need INTEGER NOT NULL CHECK (need BETWEEN 1 AND 6),
    odds INTEGER NOT NULL CHECK (odds BETWEEN 1 AND 216),
    faces INTEGER NOT NULL CHECK (faces BETWEEN 0 AND 666),
    real INTEGER NOT NULL CHECK (real BETWEEN 0 AND 1),
    hit INTEGER NOT NULL CHECK (hit BETWEEN 0 AND 1),
    PRIMARY KEY (game_id, event)
) WITHOUT ROWID;
CREATE TABLE reviews (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    white_decisions INTEGER NOT NULL,
    white_loss REAL NOT NULL,
    white_rolls INTEGER NOT NULL,
    white_luck REAL NOT NULL,
    black_decisions INTEGER NOT NULL,
    black_loss REAL NOT NULL,
    black_rolls INTEGER NOT NULL,
    black_luck REAL NOT NULL,
    text TEXT NOT NULL
))";

constexpr const char* Version2 = R"(
CREATE TABLE clocks (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    times TEXT NOT NULL
);
CREATE TABLE evenings (
    uid TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    pairing INTEGER NOT NULL CHECK (pairing BETWEEN 0 AND 2),
    players TEXT NOT NULL,
    ended INTEGER NOT NULL CHECK (ended IN (0, 1))
);
CREATE TABLE evening_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    evening TEXT NOT NULL REFERENCES evenings
);
CREATE INDEX games_of_evening ON evening_games (evening);
CREATE TABLE comments (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    events_before INTEGER NOT NULL CHECK (events_before >= 0),
    text TEXT NOT NULL,
    PRIMARY KEY (game_id, events_before)
);
CREATE TABLE unrated_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE
);
CREATE TABLE old_names (
    old_key TEXT PRIMARY KEY NOT NULL,
    new_key TEXT NOT NULL
))";

constexpr const char* Version3 = R"(
CREATE TABLE house_rules (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    lines TEXT NOT NULL
))";

constexpr const char* Version4 = R"(
CREATE TABLE review_versions (
    game_id INTEGER PRIMARY KEY REFERENCES reviews ON DELETE CASCADE,
    version INTEGER NOT NULL
);
CREATE TABLE mistakes (
    game_id INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
    event INTEGER NOT NULL CHECK (event >= 0),
    color INTEGER NOT NULL CHECK (color IN (0, 1)),
    loss REAL NOT NULL CHECK (loss BETWEEN 0 AND 1),
    practice INTEGER NOT NULL CHECK (practice BETWEEN 0 AND 2),
    PRIMARY KEY (game_id, event)
) WITHOUT ROWID)";

constexpr const char* Version5 = R"(
CREATE TABLE identities (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    root_id INTEGER NOT NULL REFERENCES players,
    uid TEXT NOT NULL UNIQUE,
    given_name TEXT NOT NULL,
    name_version INTEGER NOT NULL,
    merged_into TEXT NOT NULL,
    merge_version INTEGER NOT NULL,
    search TEXT NOT NULL
);
CREATE TABLE merged_seats (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    color INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (game_id, color)
) WITHOUT ROWID;
CREATE TABLE versions (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    text TEXT NOT NULL
);
CREATE TABLE rule_keys (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    key TEXT NOT NULL,
    PRIMARY KEY (game_id, key)
) WITHOUT ROWID;
CREATE TABLE evening_versions (
    evening_uid TEXT PRIMARY KEY NOT NULL REFERENCES evenings,
    pairing_version INTEGER NOT NULL,
    player_uids TEXT NOT NULL,
    players_version INTEGER NOT NULL
);
CREATE TABLE play_notes (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    text TEXT NOT NULL
);
CREATE TABLE deleted_games (
    uid TEXT PRIMARY KEY NOT NULL
) WITHOUT ROWID;
CREATE TABLE facts (
    name TEXT PRIMARY KEY NOT NULL,
    value TEXT NOT NULL
))";

void runSteps(Database& database, const QStringList& steps, bool inMemory) {
    for (const QString& step : steps) {
        for (QString statement : step.split(";\n"))
            database.run(inMemory ? statement.replace("CREATE TABLE", "CREATE TEMP TABLE")
                                  : statement);
        if (step == Version5)
            fillVersion5(database);
        if (step == Version5 && !inMemory)
            reindexGames(database);
    }
}

qsizetype usableVersion(Database& database, qsizetype newest) {
    Cursor rows =
        database.run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                     "FROM pragma_application_id, pragma_user_version");
    rows.next();
    const int owner = rows.integer();
    const int version = rows.integer();
    const bool isBlank = owner == 0 && version == 0 && rows.integer() == 0;
    if (!isBlank && (owner != ApplicationId || version < 1))
        database.fail(Fault::Foreign);
    if (version > newest)
        database.fail(Fault::Newer);
    return version;
}

} // namespace

const QStringList& migrations() {
    static const QStringList steps{Version1, Version2, Version3, Version4, Version5};
    return steps;
}

void migrate(Database& database, const QStringList& steps) {
    const qsizetype version = usableVersion(database, steps.size());
    if (version > 0 && version < steps.size())
        database.verify().finish();
    // Each time, since a backup that is put in the history's place has no log.
    if (database.kind() == Database::Kind::History)
        database.run("PRAGMA journal_mode = WAL");
    if (version == steps.size())
        return;
    database.write([&] {
        // Asked again, since another program may have been quicker.
        runSteps(database, steps.mid(usableVersion(database, steps.size())), false);
        database.run(QString("PRAGMA application_id = %1").arg(ApplicationId));
        database.run(QString("PRAGMA user_version = %1").arg(steps.size()));
    });
}

void requireOwnSchema(Database& database) {
    const QStringList steps = migrations().mid(0, usableVersion(database, migrations().size()));
    QStringList expected;
    for (const QString& statement : steps.join(";\n").split(";\n", Qt::SkipEmptyParts))
        expected << statement.trimmed();
    // SQLite's own tables hold no more than what ANALYZE has counted.
    Cursor rows = database.run("SELECT sql FROM sqlite_master WHERE sql NOTNULL AND "
                               "sql NOT GLOB 'CREATE TABLE sqlite_stat[14](*'");
    while (rows.next()) {
        if (!expected.removeOne(rows.text()))
            database.fail(Fault::Foreign);
    }
    if (!expected.isEmpty())
        database.fail(Fault::Damaged);
}

bool migrateInMemory(Database& database) {
    const qsizetype version = usableVersion(database, migrations().size());
    if (version == 0)
        return false;
    database.run("PRAGMA temp_store = MEMORY");
    // An old file has no row for one who came to an evening and has no game.
    if (!hasVersions(database)) {
        database.run(
            "CREATE TEMP TABLE players (id INTEGER PRIMARY KEY, key TEXT UNIQUE, name TEXT)");
        database.run("INSERT INTO temp.players SELECT * FROM main.players");
    }
    runSteps(database, migrations().mid(version), true);
    return true;
}

bool hasVersions(Database& database) {
    return database.valueOf("PRAGMA user_version").toInt() >= 5;
}

QString factOf(Database& database, const QString& name) {
    return database.valueOf("SELECT value FROM facts WHERE name = ?", {name}).toString();
}

void setFact(Database& database, const QString& name, const QString& value) {
    database.run("REPLACE INTO facts VALUES (?, ?)", {name, value});
}

} // namespace hiki::history
