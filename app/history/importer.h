#pragma once

#include "app/history/shared_record.h"
#include "app/history/transfer.h"

namespace hiki::history {

/// Writes what an import has read in batches, and counts and tells what became of it.
class Importer {
public:
    Importer(Database& database, ImportOptions options);

    /// `place` has the line and the number of the game.
    void take(const BadRecord& place, IncomingGame incoming);
    void refuse(const BadRecord& record);
    void tell(const BadRecord& remark) const;
    void noteDeletedThere(const QString& id);
    /// Writes the rest, and tells what has become of the players.
    ImportReport finish();

    ImportReport report;
    /// Where the games of a history begin among this one's rows. Records may repeat a game.
    qint64 firstRowOfFile = std::numeric_limits<qint64>::max();

private:
    struct Entry {
        BadRecord place;
        IncomingGame incoming;
        Merged merged;
    };

    void writeBatch();
    void write(Entry& entry);
    void count(Entry entry);
    void tellOfPlayers() const;

    Database& m_database;
    const ImportOptions m_options;
    const std::vector<Identity> m_playersBefore;
    const QStringList m_namesakesBefore;
    std::vector<Entry> m_batch;
    std::size_t m_weight = 0;
};

} // namespace hiki::history
