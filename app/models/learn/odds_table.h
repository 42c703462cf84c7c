#pragma once

#include "app/models/board/strike_switches.h"
#include "app/models/setup/rule_set_choice.h"

namespace hiki {

/// One striker against each victim, pawn first. A strike that cannot be has need 0.
struct OddsRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, art)
    HIKI_ROLE(QList<int>, needs)
    HIKI_ROLE(QStringList, odds)
    HIKI_ROLE(QStringList, descriptions)
};

/// The odds of every strike under some rule sets, asked of the engine.
class OddsTable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.odds.")
    Q_PROPERTY(hiki::RuleSetChoice* rules READ rules CONSTANT)
    /// 1, 2, or 3 for three or more.
    Q_PROPERTY(int distance MEMBER m_distance NOTIFY changed)
    Q_PROPERTY(QList<QString> distanceNames READ distanceNames NOTIFY changed)
    Q_PROPERTY(hiki::RowModel* rows READ rows CONSTANT)
    /// Of SwitchRow.
    Q_PROPERTY(hiki::RowModel* switches READ switches CONSTANT)

public:
    explicit OddsTable(const Catalog& catalog);

    Q_INVOKABLE void toggle(const QString& key);

    RuleSetChoice* rules() { return &m_rules; }
    static QStringList distanceNames();
    RowModel* rows() { return &m_rows; }
    RowModel* switches() { return &m_switches; }

signals:
    void changed();

private:
    void refresh();

    RuleSetChoice m_rules;
    int m_distance = 1;
    StrikeSwitches m_chosen;
    Rows<OddsRow> m_rows;
    Rows<SwitchRow> m_switches;
};

} // namespace hiki
