#pragma once

#include "app/history/games.h"
#include "app/models/history/history_client.h"

namespace hiki {

class NoteEditor : public hiki::HistoryClient {
    Q_OBJECT
    QML_ELEMENT

public:
    Q_INVOKABLE void save(const QString& gameId, const QString& note) {
        run([id = gameId.toStdString(), text = note.trimmed()](
                history::Database& database) { history::setNote(database, id, text); },
            [this] { emit saved(); });
    }

signals:
    void saved();
};

} // namespace hiki
