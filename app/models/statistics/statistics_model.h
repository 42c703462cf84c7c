#pragma once

#include "app/models/history/game_filter.h"
#include "app/models/statistics/card.h"

#include "app/history/statistics.h"
#include <map>

namespace hiki {

struct CardRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, key)
    /// A ChartKind.
    HIKI_ROLE(int, kind)
    HIKI_ROLE(QString, title)
    HIKI_ROLE(QString, verdict)
    HIKI_ROLE(QString, note)
    HIKI_ROLE(QStringList, axis)
    HIKI_ROLE(QStringList, dates)
    /// Of ChartRow.
    HIKI_ROLE(hiki::RowModel*, entries)
};

/// The cards of the statistics, for everyone in four tabs or for one player.
class StatisticsModel : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::GameFilter* filter READ filter WRITE setFilter NOTIFY changed)
    /// The name of the one player that it is about, or empty. Refresh after setting it.
    Q_PROPERTY(QString player MEMBER m_player NOTIFY changed)
    Q_PROPERTY(int tab MEMBER m_tab NOTIFY tabChanged)
    /// -1 until it is known.
    Q_PROPERTY(int games READ games NOTIFY changed)
    /// Of CardRow: those of the tab.
    Q_PROPERTY(hiki::RowModel* cards READ cards CONSTANT)

public:
    StatisticsModel();

    Q_INVOKABLE void refresh();
    /// Follows an entry, or with a `point` of 0 or more, that point of its line.
    Q_INVOKABLE void follow(const QString& card, int entry, int point);

    GameFilter* filter() const { return m_filter; }
    void setFilter(GameFilter* filter);
    int games() const { return m_report.games; }
    RowModel* cards() { return &m_cards; }

signals:
    void changed();
    void tabChanged();
    void gamesWanted(hiki::GameFilter* wanted);
    void playerWanted(const QString& name);
    void strikeWanted(const QString& gameId, int eventCount);

private:
    struct Report {
        int games = -1;
        std::vector<std::vector<StatisticsCard>> tabs;
    };

    Report reportOf(const history::Statistics& statistics) const;
    void showCards();

    GameFilter* m_filter = nullptr;
    QString m_player;
    int m_tab = 0;
    Report m_report;
    /// By the card's key. None is ever dropped, so QML never holds a dead one.
    std::map<QString, Rows<ChartRow>> m_entries;
    Rows<CardRow> m_cards;
    GameFilter m_wanted;
};

} // namespace hiki
