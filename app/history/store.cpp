#include "app/history/store.h"

#include "app/history/edits.h"
#include "app/history/game_saver.h"

#include <QFile>
#include <QFileInfo>
#include <QUuid>

namespace hiki::history {
namespace {

using namespace std::chrono_literals;

/// Long enough for another writer's transaction, and short enough not to be felt.
constexpr auto LockTimeout = 100ms;
constexpr auto RetryInterval = 2s;
/// The search for damage reads the whole file, so it leaves the start alone.
constexpr auto VerifyDelay = 500ms;

} // namespace

Store::Store(const QString& path, const Catalog& catalog, QObject* parent)
    : QObject(parent), m_path(path), m_catalog(catalog) {
    m_retry.setInterval(RetryInterval);
    m_retry.callOnTimeout(this, &Store::catchUp);
    catchUp();
    QTimer::singleShot(VerifyDelay, this, &Store::searchForDamage);
}

Store::~Store() {
    blockSignals(true);
    if (m_database)
        m_database->setTimeout(Database::UsualTimeout);
    if (hasUnsavedGames())
        catchUp();
}

std::optional<SaveConflict> Store::save(const GameRecord& record) {
    const std::string& id = record.header.id;
    m_lastTouch = std::max(m_lastTouch + 1, QDateTime::currentMSecsSinceEpoch());
    bool written = false;
    if (m_problem.isEmpty() && !m_copyIds.contains(id) && attempt([&](Database& database) {
            written = write(database, record, m_lastTouch) <= Turns::Further;
        })) {
        if (written)
            return std::nullopt;
        // If the stored game cannot be had, this one goes on as a copy.
        if (auto stored = reread(id))
            return SaveConflict{std::move(*stored)};
    }
    keepUnsaved(record, m_lastTouch);
    catchUp();
    if (findUnsaved(id) != m_unsaved.end() || !m_copyIds.contains(id))
        return std::nullopt;
    SaveConflict conflict{.record = record, .isCopy = true};
    conflict.record.header.id = m_copyIds.extract(id).mapped();
    return conflict;
}

std::optional<GameRecord> Store::reread(const std::string& id) {
    try {
        return resume(id);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void Store::catchUp() {
    const bool recovered = attempt([this](Database& database) {
        // This lets the log start over in the room that it has.
        if (!m_problem.isEmpty())
            failureOf([&] { database.run("PRAGMA wal_checkpoint"); });
        // With nothing unsaved, only a write can show that writing works again.
        if (m_unsaved.empty())
            database.write([&] { database.run("DELETE FROM games WHERE 0"); });
        for (; !m_unsaved.empty(); m_unsaved.erase(m_unsaved.begin()))
            writeUnsaved(database, m_unsaved.front());
    });
    if (!recovered)
        return;
    m_retry.stop();
    m_database->setTimeout(LockTimeout);
    setProblem({});
}

std::vector<GameSummary> Store::unfinishedGames(int limit) {
    std::vector<GameSummary> games;
    attempt([&](Database& database) {
        games = history::unfinishedGames(database, limit + static_cast<int>(m_unsaved.size()));
    });
    for (const Unsaved& unsaved : m_unsaved) {
        std::erase_if(games,
                      [&](const GameSummary& game) { return game.id == unsaved.record.header.id; });
        if (unsaved.record.header.result == Result::Unfinished)
            games.insert(games.begin(), summaryOf(unsaved.record));
    }
    games.resize(std::min<std::size_t>(games.size(), limit));
    return games;
}

int Store::countUnfinishedGames() {
    int count = 0;
    attempt([&](Database& database) { count = history::countUnfinishedGames(database); });
    return count;
}

StoredGame Store::storedGame(const std::string& id) {
    if (const auto unsaved = findUnsaved(id); unsaved != m_unsaved.end())
        return {unsaved->record.header, gameTextOf(unsaved->record.game)};
    try {
        return history::storedGame(*connection(), id);
    } catch (const DatabaseError& error) {
        throw InputError(Message({}, error.what()));
    }
}

GameRecord Store::load(const std::string& id) {
    const StoredGame stored = storedGame(id);
    return {stored.header, gameOf(m_catalog, stored.text)};
}

GameRecord Store::resume(const std::string& id) {
    if (const auto unsaved = findUnsaved(id); unsaved != m_unsaved.end())
        return unsaved->record;
    const StoredGame stored = storedGame(id);
    GameRecord record{stored.header, gameOf(m_catalog, stored.text)};
    attempt([&](Database& database) {
        record.playNotes =
            database
                .valueOf("SELECT text FROM play_notes JOIN games ON id = game_id WHERE uid = ?",
                         {QString::fromStdString(id)})
                .toString()
                .toStdString();
    });
    m_seen[id] = stored;
    m_copyIds.erase(id);
    return record;
}

std::optional<Evening> Store::eveningUnderWay() {
    std::optional<Evening> evening;
    attempt([&](Database& database) { evening = history::eveningUnderWay(database); });
    return evening;
}

QStringList Store::recentNames(int limit) {
    QStringList names;
    attempt([&](Database& database) { names = history::recentNames(database, limit); });
    return names;
}

bool Store::setDeleted(const std::string& id, bool deleted) {
    // An unsaved game would come back when it is saved.
    if (findUnsaved(id) != m_unsaved.end())
        catchUp();
    return findUnsaved(id) == m_unsaved.end() &&
           attempt([&](Database& database) { history::setDeleted(database, id, deleted); });
}

void Store::setNote(const std::string& id, const QString& note) {
    if (hasUnsavedGames())
        catchUp();
    require([&](Database& database) { history::setNote(database, id, note); });
}

std::shared_ptr<Database> Store::connection() const {
    return m_database ? m_database : std::make_shared<Database>(m_path, 0ms);
}

Job<Backup> Store::backUp(QString file, BackupOptions options) {
    std::shared_ptr<Database> database;
    try {
        database = connection();
    } catch (const DatabaseError&) {
        if (m_unsaved.empty())
            throw;
        database = std::make_shared<Database>(m_path, Database::Kind::Blank);
    }
    for (const Unsaved& unsaved : m_unsaved)
        options.unsaved.push_back(revised(unsaved.record, {}));
    auto making = history::backUp(*database, m_catalog, file, options);
    co_return co_await making;
}

Job<ImportReport> Store::startAfresh(ImportOptions options) {
    const QString aside =
        m_path + QDateTime::currentDateTime().toString("'.damaged-'yyyy-MM-dd-HHmmss");
    m_search.cancel();
    m_database.reset();
    for (const char* suffix : {"-wal", "-shm", ""}) {
        if (QFile file(m_path + suffix); file.exists() && !file.rename(aside + suffix))
            throw DatabaseError(Fault::ReadOnly, m_path);
    }
    catchUp();
    const std::shared_ptr<Database> fresh = connection();
    ImportReport all;
    options.isOwn = true;
    for (const QString& file : QStringList{aside} + dailyBackupsOf(m_path).mid(0, 1)) {
        try {
            auto reading = importFile(*fresh, m_catalog, file, options);
            const ImportReport report = co_await reading;
            all.added += report.added;
        } catch (const InputError& error) {
            if (options.remark)
                options.remark({.cause = error.cause()});
        }
    }
    co_return all;
}

bool Store::attempt(const std::function<void(Database&)>& work) {
    if (m_damagedAt && m_damagedAt->isValid() && m_damagedAt == QFileInfo(m_path).lastModified())
        return false;
    try {
        if (!m_database) {
            auto database =
                std::make_shared<Database>(m_path, m_problem.isEmpty() ? LockTimeout : 0ms);
            if (m_damagedAt)
                database->verify().finish();
            m_damagedAt.reset();
            m_database = std::move(database);
        }
        work(*m_database);
        return true;
    } catch (const DatabaseError& error) {
        reportFault(error);
        return false;
    }
}

void Store::require(const std::function<void(Database&)>& work) {
    if (!attempt(work))
        throw InputError(Message({}, m_problem.toStdString()));
}

WholeGame Store::revised(const GameRecord& record, const std::optional<Versions>& stored) const {
    WholeGame game = wholeGameOf(record);
    game.versions.emplace();
    if (const auto seen = m_seen.find(record.header.id); seen != m_seen.end()) {
        for (const Color side : Colors) {
            if (record.header.names[side] == seen->second.header.names[side])
                game.players[side] = seen->second.players[side];
        }
        revise(game, seen->second, stored);
    }
    return game;
}

Turns Store::write(Database& database, const GameRecord& record, qint64 touchedAt) {
    WholeGame own;
    Turns turns = Turns::Further;
    database.write([&] {
        const qint64 row = rowOf(database, record.header.id, true);
        const auto stored = row != 0 ? std::optional(wholeGameAt(database, row)) : std::nullopt;
        own = revised(record, stored ? stored->versions : std::nullopt);
        enrolPlayers(database, own);
        const Combined both = stored ? combine(*stored, own) : Combined{own, Turns::Further};
        turns = both.turns;
        if (turns > Turns::Further)
            return;
        putGame(database, both.game, touchedAt);
        database.run(
            "REPLACE INTO play_notes SELECT id, ? FROM games WHERE uid = ?",
            {QString::fromStdString(record.playNotes), QString::fromStdString(record.header.id)});
    });
    if (turns <= Turns::Further)
        m_seen[record.header.id] = std::move(own);
    return turns;
}

/// Its rolls have been shown, so if it holds any that the stored game lacks, it becomes a copy.
void Store::writeUnsaved(Database& database, const Unsaved& unsaved) {
    const GameHeader& header = unsaved.record.header;
    if (!m_copyIds.contains(header.id) &&
        write(database, unsaved.record, unsaved.touchedAt) != Turns::Apart)
        return;
    GameRecord copy = unsaved.record;
    copy.header.id =
        m_copyIds
            .try_emplace(header.id,
                         QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString())
            .first->second;
    write(database, copy, unsaved.touchedAt);
}

void Store::reportFault(const DatabaseError& error) {
    const Fault fault = error.fault();
    if (m_database && !m_database->isReadOnly() &&
        (fault == Fault::Locked || fault == Fault::DiskFull))
        m_database->setTimeout(0ms);
    else
        m_database.reset();
    if (fault == Fault::Damaged)
        m_damagedAt = QFileInfo(m_path).lastModified();
    if (!m_retry.isActive())
        m_retry.start();
    setProblem(error.message());
}

void Store::setProblem(const QString& problem) {
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

void Store::keepUnsaved(const GameRecord& record, qint64 touchedAt) {
    if (const auto unsaved = findUnsaved(record.header.id); unsaved != m_unsaved.end())
        m_unsaved.erase(unsaved);
    m_unsaved.push_back({record, touchedAt});
}

std::vector<Store::Unsaved>::iterator Store::findUnsaved(const std::string& id) {
    return std::ranges::find(m_unsaved, id,
                             [](const Unsaved& unsaved) { return unsaved.record.header.id; });
}

/// A fault other than damage shows by itself on the next write.
void Store::searchForDamage() {
    if (!m_database)
        return;
    m_search.start(
        [this, database = m_database]() -> Job<> {
            try {
                co_await database->verify();
            } catch (const DatabaseError& error) {
                if (error.fault() == Fault::Damaged)
                    reportFault(error);
            }
        },
        [] {});
}

} // namespace hiki::history
