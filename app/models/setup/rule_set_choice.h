#pragma once

#include "app/host/plugin_host.h"
#include "app/models/common/row_model.h"

namespace hiki {

struct RuleSetRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, key)
    HIKI_ROLE(QString, name)
    /// Empty for a group.
    HIKI_ROLE(QString, rule)
    HIKI_ROLE(QStringList, rulings)
    HIKI_ROLE(QString, iconName)
    HIKI_ROLE(bool, chosen)
    /// Its JSON, if it is one.
    HIKI_ROLE(QString, houseRule)
    /// Why it could not be switched on, or empty.
    HIKI_ROLE(QString, problem)
};

RuleSetRow cardOf(const RuleSet& ruleSet);

/// The rule sets that were found, each on or off.
class RuleSetChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A form owns it.")
    /// Of RuleSetRow; the members of a group come first.
    Q_PROPERTY(hiki::RowModel* cards READ cards CONSTANT)
    Q_PROPERTY(hiki::RowModel* groups READ groups CONSTANT)

public:
    explicit RuleSetChoice(const PluginHost& host);

    Q_INVOKABLE void toggle(const QString& id);
    Q_INVOKABLE void toggleGroup(const QString& groupId);
    void switchOn(const QString& id) { setIds(ids() << id); }
    /// Goes back to the rule sets that are installed.
    Q_INVOKABLE void leaveGame();

    const SharedRules& rules() const { return m_rules; }
    QStringList ids() const;
    /// Ids with no rule set are passed over, and so is one that does not go with those before it.
    void setIds(const QStringList& ids);
    /// Its house rules are shown as they were when it began.
    void showGame(const Rules& rules);
    void refresh() { setIds(ids()); }

    RowModel* cards() { return &m_cards; }
    RowModel* groups() { return &m_groups; }

signals:
    void changed();

private:
    std::vector<SharedRuleSet> ruleSets() const;
    QStringList membersOf(const std::string& groupId) const;
    void showCards(const QHash<QString, QString>& problems);

    const Catalog& m_catalog;
    std::vector<SharedRuleSet> m_ofGame;
    SharedRules m_rules;
    Rows<RuleSetRow> m_cards;
    Rows<RuleSetRow> m_groups;
};

} // namespace hiki
