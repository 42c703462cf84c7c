#pragma once

#include "app/models/history/game_filter.h"

namespace hiki {

struct HistoryRow {
    Q_GADGET

public:
    /// The game's id.
    HIKI_ROLE(QString, key)
    HIKI_ROLE(QString, players)
    HIKI_ROLE(QString, outcome)
    HIKI_ROLE(bool, finished)
    /// The date and the length.
    HIKI_ROLE(QString, detail)
    /// Whether it is unrated, its evening and its rule sets.
    HIKI_ROLE(QString, occasion)
    HIKI_ROLE(QString, note)
    /// Empty for a game with no board.
    HIKI_ROLE(QString, placement)
    /// The icon that then stands for it.
    HIKI_ROLE(QString, picture)
    /// The row heads the games of an evening, and `key` is its id.
    HIKI_ROLE(bool, evening)
    history::Place place{};
    QString eveningId{};
};

/// The games that pass a filter, the newest first, read a page at a time.
class HistoryList : public hiki::HistoryClient {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::GameFilter* filter READ filter WRITE setFilter NOTIFY changed)
    /// Of HistoryRow: those read so far.
    Q_PROPERTY(hiki::RowModel* games READ games CONSTANT)
    /// -1 until it is known.
    Q_PROPERTY(int total READ total NOTIFY changed)
    /// The deleted games that can still be brought back.
    Q_PROPERTY(int deletedCount READ deletedCount NOTIFY deletedChanged)

public:
    HistoryList() = default;
    ~HistoryList() override;
    Q_DISABLE_COPY_MOVE(HistoryList)

    /// Reads anew as many games as are listed, so that the list stays where it is.
    Q_INVOKABLE void refresh();
    Q_INVOKABLE void readMore();

    Q_INVOKABLE void remove(const QString& gameId);
    Q_INVOKABLE void undoRemovals();
    /// The undo has lapsed.
    Q_INVOKABLE void purgeRemovals();

    GameFilter* filter() const { return m_filter; }
    void setFilter(GameFilter* filter);
    RowModel* games() { return &m_games; }
    int total() const { return m_total; }
    int deletedCount() const { return static_cast<int>(m_deleted.size()); }

signals:
    void changed();
    void deletedChanged();
    /// The list is of other games now, and is to be shown from its start.
    void restarted();

private:
    int listedGames() const;
    void purge();

    GameFilter* m_filter = nullptr;
    Rows<HistoryRow> m_games;
    int m_total = -1;
    std::vector<std::string> m_deleted;
};

} // namespace hiki
