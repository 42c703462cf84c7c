#pragma once

#include "app/models/history/choice_list.h"
#include "app/models/history/history_client.h"
#include <QPointer>

namespace hiki {

/// Which games a page is about, and the choices that change it.
class GameFilter : public hiki::HistoryClient {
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
    Q_PROPERTY(QString firstDay READ firstDay NOTIFY choicesChanged)
    Q_PROPERTY(QString lastDay READ lastDay NOTIFY choicesChanged)
    Q_PROPERTY(QString periodProblem READ periodProblem NOTIFY choicesChanged)

    Q_PROPERTY(hiki::ChoiceList* players READ players CONSTANT)
    Q_PROPERTY(hiki::ChoiceList* opponents READ opponents CONSTANT)
    Q_PROPERTY(hiki::ChoiceList* evenings READ evenings CONSTANT)
    Q_PROPERTY(hiki::ChoiceList* results READ results CONSTANT)
    Q_PROPERTY(hiki::ChoiceList* ruleSets READ ruleSets CONSTANT)
    Q_PROPERTY(hiki::ChoiceList* periods READ periods CONSTANT)
    Q_PROPERTY(hiki::ChoiceList* kinds READ kinds CONSTANT)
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
    QString firstDay() const { return m_firstDay; }
    QString lastDay() const { return m_lastDay; }
    QString periodProblem() const { return m_periodProblem; }
    ChoiceList* players() { return &m_groups[Players]; }
    ChoiceList* opponents() { return &m_groups[Opponents]; }
    ChoiceList* evenings() { return &m_groups[Evenings]; }
    ChoiceList* results() { return &m_groups[Results]; }
    ChoiceList* ruleSets() { return &m_groups[RuleSets]; }
    ChoiceList* periods() { return &m_groups[Periods]; }
    ChoiceList* kinds() { return &m_groups[Kinds]; }
    RowModel* chosen() { return &m_chosen; }

signals:
    void changed();
    void choicesChanged();

private:
    enum Group { Players, Opponents, Evenings, Results, RuleSets, Periods, Kinds, GroupCount };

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
    Rows<ChoiceRow> m_chosen;
};

} // namespace hiki
