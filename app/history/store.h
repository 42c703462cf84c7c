#pragma once

#include "app/history/evenings.h"
#include "app/jobs/runner.h"
#include "engine/game/game_store.h"
#include "engine/rules/catalog.h"

#include <QDateTime>
#include <QTimer>

#include "app/history/backup.h"
#include <map>

namespace hiki::history {

/// The history as the app uses it: every call is quick, and only the last few throw DatabaseError.
/// Games that cannot be written wait in memory until they can.
class Store : public QObject, public GameStore {
    Q_OBJECT

public:
    Store(const QString& path, const Catalog& catalog, QObject* parent = nullptr);
    ~Store() override;
    Q_DISABLE_COPY_MOVE(Store)

    std::optional<SaveConflict> save(const GameRecord& record) override;
    std::optional<GameRecord> reread(const std::string& id) override;

    /// The most recently played first, unsaved ones too.
    std::vector<GameSummary> unfinishedGames(int limit = 20);
    /// Those in the file, without any that wait to be saved.
    int countUnfinishedGames();
    /// These throw InputError with the reason why the game cannot be had.
    StoredGame storedGame(const std::string& id);
    GameRecord load(const std::string& id);
    /// The same for a game that is to be played on and saved.
    GameRecord resume(const std::string& id);
    std::optional<Evening> eveningUnderWay();
    QStringList recentNames(int limit = 8);

    /// Whether it could be done; if not, problem() says why. A deleted game can be brought back
    /// until purgeDeleted() is run.
    bool setDeleted(const std::string& id, bool deleted);
    /// Throws InputError with the reason why the note was not saved.
    void setNote(const std::string& id, const QString& note);

    /// Why games cannot be saved, as a translated sentence; empty while they can.
    QString problem() const { return m_problem; }
    bool hasUnsavedGames() const { return !m_unsaved.empty(); }
    /// Tries again at once. This also happens by itself every two seconds.
    void catchUp();

    const QString& path() const { return m_path; }
    /// For lists, statistics, edits and export, which read even a history that cannot be saved to.
    std::shared_ptr<Database> connection() const;
    /// With the games that are unsaved. If the history cannot be read, they are all that it has.
    Job<Backup> backUp(QString file, BackupOptions options = {});
    bool isDamaged() const { return m_damagedAt.has_value(); }
    /// Moves a damaged history aside, and starts a new one with all that can be read of it and of
    /// the last daily backup.
    Job<ImportReport> startAfresh(ImportOptions options = {});

signals:
    void problemChanged(const QString& problem);

private:
    struct Unsaved {
        GameRecord record;
        qint64 touchedAt = 0;
    };

    bool attempt(const std::function<void(Database&)>& work);
    void require(const std::function<void(Database&)>& work);
    /// How its turns stand to the stored ones. Only those that are the same or further are written.
    Turns write(Database& database, const GameRecord& record, qint64 touchedAt);
    WholeGame revised(const GameRecord& record, const std::optional<Versions>& stored) const;
    void writeUnsaved(Database& database, const Unsaved& unsaved);
    void reportFault(const DatabaseError& error);
    void setProblem(const QString& problem);
    void keepUnsaved(const GameRecord& record, qint64 touchedAt);
    std::vector<Unsaved>::iterator findUnsaved(const std::string& id);
    void searchForDamage();

    QString m_path;
    const Catalog& m_catalog;
    std::shared_ptr<Database> m_database;
    QString m_problem;
    /// When the file was last changed, if it has been found damaged.
    std::optional<QDateTime> m_damagedAt;
    qint64 m_lastTouch = 0;
    /// The latest is last.
    std::vector<Unsaved> m_unsaved;
    /// By its id, each game as its window last read or saved it.
    std::map<std::string, StoredGame> m_seen;
    /// The ids under which unsaved games were saved that had been changed elsewhere meanwhile.
    std::map<std::string, std::string> m_copyIds;
    QTimer m_retry;
    Task m_search{Task::Priority::Background};
};

} // namespace hiki::history
