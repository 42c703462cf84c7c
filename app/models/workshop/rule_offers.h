#pragma once

#include "app/models/common/page_model.h"
#include "app/models/setup/rule_set_choice.h"

namespace hiki {

/// The house rules that came with some games and are not among the rule sets, each to be kept.
class RuleOffers : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    /// Their JSON.
    Q_PROPERTY(QStringList houseRules MEMBER m_houseRules NOTIFY houseRulesChanged)
    /// Of RuleSetRow. One that has just been kept stays, as chosen.
    Q_PROPERTY(hiki::RowModel* rows READ rows CONSTANT)

public:
    RuleOffers() { connect(this, &RuleOffers::houseRulesChanged, this, &RuleOffers::refresh); }

    Q_INVOKABLE void keep(int index);

    RowModel* rows() { return &m_rows; }

signals:
    void houseRulesChanged();

private:
    void refresh();

    QStringList m_houseRules;
    Rows<RuleSetRow> m_rows;
};

} // namespace hiki
