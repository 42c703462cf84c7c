#pragma once

#include "app/history/game_list.h"
#include "app/history/game_saver.h"
#include "app/history/jobs.h"
#include "engine/game/game_keeper.h"
#include "engine/rules/catalog.h"

#include <QDateTime>
#include <QTimer>

namespace hiki::history {

/// The history as the UI thread uses it: every call is quick, and none throws a DatabaseError.
/// Games that cannot be written are held in memory until they can.
class Store : public QObject, public GameKeeper {
    Q_OBJECT

public:
    Store(const QString& path, const Catalog& catalog, QObject* parent = nullptr);
    ~Store() override;
    Q_DISABLE_COPY_MOVE(Store)

    void keep(const GameRecord& record) override;

    /// The most recently played first, held ones too.
    std::vector<GameSummary> unfinishedGames(int limit = 20);
    /// Throws InputError with the reason why the game cannot be had.
    GameRecord load(const std::string& id);
    QStringList recentNames(int limit = 8);

    /// Whether it could be done. A removed game can be restored until purgeDeleted() is run.
    bool remove(const std::string& id);
    bool restore(const std::string& id);

    /// Why games cannot be saved, as a translated sentence; empty while they can.
    QString problem() const { return m_problem; }
    bool hasUnsavedGames() const { return !m_held.empty(); }
    /// Tries again at once. This also happens by itself every two seconds.
    void catchUp();

    const QString& path() const { return m_path; }
    /// For lists, statistics, edits and export.
    Jobs& jobs() { return m_jobs; }

signals:
    void problemChanged(const QString& problem);

private:
    struct Held {
        GameRecord record;
        qint64 touchedAt = 0;
    };

    bool attempt(const std::function<void(Database&)>& work);
    void reportFault(Fault fault);
    void setProblem(const QString& problem);
    void hold(const GameRecord& record, qint64 touchedAt);
    std::vector<Held>::iterator findHeld(const std::string& id);
    GameSaver& saverOf(const std::string& id);
    void noteWrite();
    void runUpkeep(void (Database::*task)());

    QString m_path;
    const Catalog& m_catalog;
    std::unique_ptr<Database> m_database;
    QString m_problem;
    /// When the file was last changed, if it has been found damaged.
    std::optional<QDateTime> m_damagedAt;
    qint64 m_lastTouch = 0;
    /// The latest is last in both.
    std::vector<Held> m_held;
    std::vector<std::pair<std::string, GameSaver>> m_savers;
    std::optional<Held> m_removed;
    QTimer m_retry;
    QTimer m_checkpoint;
    Jobs m_upkeep;
    Jobs m_jobs;
};

} // namespace hiki::history
