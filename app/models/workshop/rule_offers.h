#pragma once

#include "app/models/setup/rule_set_choice.h"

#include <QQmlParserStatus>

namespace hiki {

/// The house rules that came with some games and are not among the rule sets, each to be kept.
class RuleOffers : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    /// Their JSON.
    Q_PROPERTY(QStringList houseRules MEMBER m_houseRules NOTIFY houseRulesChanged)
    /// Of RuleSetRow. One that has just been kept stays, as chosen.
    Q_PROPERTY(hiki::RowModel* rows READ rows CONSTANT)

public:
    explicit RuleOffers(QObject* parent = nullptr) : QObject(parent) {}

    void classBegin() override;
    void componentComplete() override {}

    Q_INVOKABLE void keep(int index);

    RowModel* rows() { return &m_rows; }

signals:
    void houseRulesChanged();

private:
    void refresh();

    PluginHost* m_host = nullptr;
    QStringList m_houseRules;
    Rows<RuleSetRow> m_rows;
};

} // namespace hiki
