#pragma once

#include "app/models/common/row_model.h"
#include "engine/rules/catalog.h"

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
};

/// The rule sets that were found, each on or off.
class RuleSetChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A form owns it.")
    Q_PROPERTY(QStringList ids READ ids WRITE setIds NOTIFY changed)
    /// Of RuleSetRow; the members of a group come first.
    Q_PROPERTY(hiki::RowModel* cards READ cards CONSTANT)
    Q_PROPERTY(hiki::RowModel* groups READ groups CONSTANT)
    /// Why the last change was refused, or empty.
    Q_PROPERTY(QString problem READ problem NOTIFY changed)

public:
    explicit RuleSetChoice(const Catalog& catalog);

    Q_INVOKABLE void toggle(const QString& id);
    Q_INVOKABLE void toggleGroup(const QString& groupId);

    const SharedRules& rules() const { return m_rules; }
    QStringList ids() const;
    /// Ids with no rule set are passed over.
    void setIds(const QStringList& ids);
    void refresh();

    RowModel* cards() { return &m_cards; }
    RowModel* groups() { return &m_groups; }
    QString problem() const { return m_problem; }

signals:
    void changed();

private:
    QStringList membersOf(const std::string& groupId) const;

    const Catalog& m_catalog;
    SharedRules m_rules;
    QString m_problem;
    Rows<RuleSetRow> m_cards;
    Rows<RuleSetRow> m_groups;
};

} // namespace hiki
