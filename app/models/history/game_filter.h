#pragma once

#include "app/models/common/choice_list.h"
#include "app/models/common/page_model.h"
#include <QPointer>

namespace hiki {

struct ChoiceGroupRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, title)
    HIKI_ROLE(hiki::ChoiceList*, choices)
};

/// Which games a page is about, and the choices that change it.
class GameFilter : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    /// The filter of the page before, which this one starts from.
    Q_PROPERTY(hiki::GameFilter* basis READ basis WRITE setBasis NOTIFY changed)
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY changed)
    /// Not empty for the games behind an entry, which no choice changes.
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    /// Whether anything is set that could leave a game out.
    Q_PROPERTY(bool narrows READ narrows NOTIFY choicesChanged)
    /// The period's ends as typed: a day, a month or a year. One that is no date sets no end.
    Q_PROPERTY(QString firstDay MEMBER m_firstDay NOTIFY choicesChanged)
    Q_PROPERTY(QString lastDay MEMBER m_lastDay NOTIFY choicesChanged)
    Q_PROPERTY(QString periodProblem MEMBER m_periodProblem NOTIFY choicesChanged)

    /// Of ChoiceGroupRow. The periods come last.
    Q_PROPERTY(hiki::RowModel* groups READ groups CONSTANT)
    /// Of ChoiceRow: all that are on.
    Q_PROPERTY(hiki::RowModel* chosen READ chosen CONSTANT)

public:
    /// Reads the players and the evenings anew.
    Q_INVOKABLE void refresh();
    Q_INVOKABLE void toggle(const QString& key);
    Q_INVOKABLE void setPeriod(const QString& firstDay, const QString& lastDay);
    Q_INVOKABLE void clear();

    const history::Filter& value() const { return m_value; }
    void assign(const history::Filter& value, const QString& caption);

    GameFilter* basis() const { return m_basis; }
    void setBasis(GameFilter* basis);
    QString search() const { return m_value.search; }
    void setSearch(const QString& search);
    QString caption() const { return m_caption; }
    bool narrows() const;
    RowModel* groups() { return &m_groupRows; }
    RowModel* chosen() { return &m_chosen; }

signals:
    void changed();
    void choicesChanged();

private:
    enum Group { Players, Opponents, Evenings, Results, RuleSets, Kinds, Periods, GroupCount };

    struct Choice {
        Group group;
        ChoiceRow row;
        std::function<void(history::Filter& filter, bool on)> set;
    };

    QDate endOfPeriod(const QString& typed, bool isLast);
    void showPeriod();
    void offerChoices();
    void offerPlayers();
    void offerEvenings();
    void offerResults();
    void offerRuleSets();
    void offerPeriods();
    void offerKinds();

    history::Filter m_value;
    QString m_caption;
    QString m_firstDay;
    QString m_lastDay;
    QString m_periodProblem;
    /// It stays, so that a chosen period is not lost at midnight.
    QDate m_today = QDate::currentDate();
    QPointer<GameFilter> m_basis;
    std::vector<history::Player> m_players;
    std::vector<Evening> m_evenings;
    std::vector<Choice> m_choices;
    std::array<ChoiceList, GroupCount> m_groups;
    Rows<ChoiceGroupRow> m_groupRows;
    Rows<ChoiceRow> m_chosen;
};

} // namespace hiki
