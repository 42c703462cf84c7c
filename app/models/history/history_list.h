#pragma once

#include "app/models/history/game_filter.h"

#include <deque>

namespace hiki {

struct HistoryRow {
    Q_GADGET

public:
    /// The game's id.
    HIKI_ROLE(QString, key)
    /// Its place in the list.
    HIKI_ROLE(int, number)
    HIKI_ROLE(QString, players)
    HIKI_ROLE(QString, outcome)
    HIKI_ROLE(bool, finished)
    /// The date and the length.
    HIKI_ROLE(QString, detail)
    /// Whether it is unrated, its evening, and whether it had only the base rules.
    HIKI_ROLE(QString, occasion)
    HIKI_ROLE(QStringList, ruleIcons)
    HIKI_ROLE(QString, ruleNames)
    HIKI_ROLE(QString, note)
    /// Empty for a game with no board.
    HIKI_ROLE(QString, placement)
    /// The icon that then stands for it.
    HIKI_ROLE(QString, picture)
    /// The row heads the games of an evening, and `key` is its id.
    HIKI_ROLE(bool, evening)
    history::Place place{};
    QString eveningId{};
    QString month{};
};

/// The cards that stand side by side.
struct HistoryLine {
    Q_GADGET

public:
    /// Empty unless the line is the first of its month.
    HIKI_ROLE(QString, month)
    /// Of HistoryRow.
    HIKI_ROLE(hiki::RowModel*, cards)
};

/// The games that pass a filter, the newest first, read a page at a time.
class HistoryList : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::GameFilter* filter READ filter WRITE setFilter NOTIFY changed)
    /// Of HistoryLine: the games read so far.
    Q_PROPERTY(hiki::RowModel* lines READ lines CONSTANT)
    Q_PROPERTY(int columns READ columns WRITE setColumns NOTIFY columnsChanged)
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
    /// Reads on to that game, past any filter that hides it, and gives its line.
    Q_INVOKABLE int reach(const QString& gameId);

    Q_INVOKABLE void remove(const QString& gameId);
    Q_INVOKABLE void undoRemovals();
    /// The undo has lapsed.
    Q_INVOKABLE void purgeRemovals();

    GameFilter* filter() const { return m_filter; }
    void setFilter(GameFilter* filter);
    const std::vector<HistoryRow>& games() const { return m_games; }
    RowModel* lines() { return &m_lines; }
    int columns() const { return m_columns; }
    void setColumns(int columns);
    int total() const { return m_total; }
    int deletedCount() const { return static_cast<int>(m_deleted.size()); }

signals:
    void changed();
    void columnsChanged();
    void deletedChanged();
    /// The list is of other games now, and is to be shown from its start.
    void restarted();

private:
    int listedGames() const;
    /// Leaves the lines before `firstLine` as they are.
    void showLines(std::size_t firstLine = 0);
    void purge();

    GameFilter* m_filter = nullptr;
    std::vector<HistoryRow> m_games;
    int m_columns = 1;
    /// One for each line. None is ever dropped, so QML never holds a dead one.
    std::deque<Rows<HistoryRow>> m_cards;
    Rows<HistoryLine> m_lines;
    int m_total = -1;
    std::vector<std::string> m_deleted;
};

} // namespace hiki
