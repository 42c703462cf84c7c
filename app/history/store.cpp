#include "app/history/store.h"

#include "app/history/games.h"

#include <QFileInfo>

namespace hiki::history {
namespace {

using namespace std::chrono_literals;

/// Long enough for another writer's transaction, and short enough not to be felt.
constexpr auto LockTimeout = 100ms;
constexpr auto RetryInterval = 2s;
constexpr auto CheckpointDelay = 2s;
/// The search for damage reads the whole file, so it leaves the start alone.
constexpr auto VerifyDelay = 500ms;
constexpr std::size_t MostSavers = 8;

} // namespace

Store::Store(const QString& path, const Catalog& catalog, QObject* parent)
    : QObject(parent), m_path(path), m_catalog(catalog), m_upkeep(path), m_jobs(path) {
    m_retry.setInterval(RetryInterval);
    m_retry.callOnTimeout(this, &Store::catchUp);
    m_checkpoint.setInterval(CheckpointDelay);
    m_checkpoint.setSingleShot(true);
    m_checkpoint.callOnTimeout(this, [this] { runUpkeep(&Database::checkpoint); });
    catchUp();
    QTimer::singleShot(VerifyDelay, this, [this] {
        if (m_database)
            runUpkeep(&Database::verify);
    });
}

Store::~Store() {
    blockSignals(true);
    if (m_database)
        m_database->setTimeout(Database::UsualTimeout);
    if (hasUnsavedGames())
        catchUp();
}

void Store::keep(const GameRecord& record) {
    m_lastTouch = std::max(m_lastTouch + 1, QDateTime::currentMSecsSinceEpoch());
    if (!m_problem.isEmpty()) {
        hold(record, m_lastTouch);
        catchUp();
        return;
    }
    try {
        saverOf(record.header.id).save(*m_database, record, m_lastTouch);
        noteWrite();
    } catch (const DatabaseError& error) {
        hold(record, m_lastTouch);
        reportFault(error.fault());
    }
}

void Store::catchUp() {
    const bool recovered = attempt([this](Database& database) {
        // With nothing held, only a write can show that writing works again.
        if (m_held.empty())
            database.write([&] { database.run("DELETE FROM games WHERE 0"); });
        for (; !m_held.empty(); m_held.erase(m_held.begin())) {
            const Held& held = m_held.front();
            saverOf(held.record.header.id).save(database, held.record, held.touchedAt);
        }
    });
    if (!recovered)
        return;
    m_retry.stop();
    m_database->setTimeout(LockTimeout);
    setProblem({});
    noteWrite();
}

std::vector<GameSummary> Store::unfinishedGames(int limit) {
    std::vector<GameSummary> games;
    attempt([&](Database& database) {
        games = history::unfinishedGames(database, limit + static_cast<int>(m_held.size()));
    });
    for (const Held& held : m_held) {
        std::erase_if(games,
                      [&](const GameSummary& game) { return game.id == held.record.header.id; });
        if (held.record.header.result == Result::Unfinished)
            games.insert(games.begin(), summaryOf(held.record));
    }
    games.resize(std::min<std::size_t>(games.size(), limit));
    return games;
}

GameRecord Store::load(const std::string& id) {
    if (const auto held = findHeld(id); held != m_held.end())
        return held->record;
    GameRecord record;
    if (!attempt([&](Database& database) { record = loadGame(database, m_catalog, id); }))
        throw InputError(Message({}, m_problem.toStdString()));
    saverOf(id).expect(record.header);
    return record;
}

QStringList Store::recentNames(int limit) {
    QStringList names;
    attempt([&](Database& database) { names = history::recentNames(database, limit); });
    return names;
}

bool Store::remove(const std::string& id) {
    const bool marked = attempt([&](Database& database) { setDeleted(database, id, true); });
    const auto held = findHeld(id);
    if (held == m_held.end() && !marked)
        return false;
    if (held != m_held.end()) {
        m_removed = std::move(*held);
        m_held.erase(held);
    }
    noteWrite();
    return true;
}

bool Store::restore(const std::string& id) {
    if (m_removed && m_removed->record.header.id == id) {
        const GameRecord record = std::move(m_removed->record);
        m_removed.reset();
        keep(record);
    } else if (!attempt([&](Database& database) { setDeleted(database, id, false); })) {
        return false;
    }
    noteWrite();
    return true;
}

bool Store::attempt(const std::function<void(Database&)>& work) {
    if (m_damagedAt && m_damagedAt->isValid() && m_damagedAt == QFileInfo(m_path).lastModified())
        return false;
    try {
        if (!m_database) {
            auto database =
                std::make_unique<Database>(m_path, m_problem.isEmpty() ? LockTimeout : 0ms);
            if (m_damagedAt)
                database->verify();
            m_damagedAt.reset();
            // Checkpoints wait for the disk, so they are left to another thread.
            database->run("PRAGMA wal_autocheckpoint = 20000");
            m_database = std::move(database);
        }
        work(*m_database);
        return true;
    } catch (const DatabaseError& error) {
        reportFault(error.fault());
        return false;
    }
}

void Store::reportFault(Fault fault) {
    if (m_database && (fault == Fault::Locked || fault == Fault::DiskFull))
        m_database->setTimeout(0ms);
    else
        m_database.reset();
    if (fault == Fault::Damaged)
        m_damagedAt = QFileInfo(m_path).lastModified();
    // A checkpoint lets the log start over in the room that it has.
    if (fault == Fault::DiskFull && !m_checkpoint.isActive())
        m_checkpoint.start();
    if (!m_retry.isActive())
        m_retry.start();
    setProblem(DatabaseError(fault, m_path).message());
}

void Store::setProblem(const QString& problem) {
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged(problem);
}

void Store::hold(const GameRecord& record, qint64 touchedAt) {
    if (const auto held = findHeld(record.header.id); held != m_held.end())
        m_held.erase(held);
    m_held.push_back({record, touchedAt});
}

std::vector<Store::Held>::iterator Store::findHeld(const std::string& id) {
    return std::ranges::find(m_held, id, [](const Held& held) { return held.record.header.id; });
}

GameSaver& Store::saverOf(const std::string& id) {
    const auto found =
        std::ranges::find(m_savers, id, [](const auto& entry) { return entry.first; });
    if (found != m_savers.end())
        std::rotate(found, found + 1, m_savers.end());
    else
        m_savers.emplace_back(id, GameSaver());
    if (m_savers.size() > MostSavers)
        m_savers.erase(m_savers.begin());
    return m_savers.back().second;
}

void Store::noteWrite() {
    if (!m_checkpoint.isActive())
        m_checkpoint.start();
}

/// A fault other than damage shows by itself on the next write.
void Store::runUpkeep(void (Database::*task)()) {
    if (m_damagedAt)
        return;
    m_upkeep.run(
        this, std::mem_fn(task), [] {},
        [this](const JobFailure& failure) {
            if (failure.fault == Fault::Damaged)
                reportFault(Fault::Damaged);
        });
}

} // namespace hiki::history
