#pragma once

#include "app/history/database.h"

namespace hiki::history {

/// Lets an import be taken back. While it records, temporary triggers note how to reverse each
/// change. The rows of new games need none, since they all go with their game.
class ImportUndo {
public:
    explicit ImportUndo(std::shared_ptr<Database> database);
    ~ImportUndo();
    Q_DISABLE_COPY_MOVE(ImportUndo)

    /// These two go around the import, and around each choice that is made after it.
    void record();
    void stop();
    /// Until any other change of the history.
    bool isPossible() const;
    void apply();

private:
    void dropTriggers();
    QString stamp() const;

    std::shared_ptr<Database> m_database;
    qint64 m_lastRow;
    QString m_stamp;
};

} // namespace hiki::history
