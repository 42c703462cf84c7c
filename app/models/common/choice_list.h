#pragma once

#include "app/models/common/row_model.h"

namespace hiki {

struct ChoiceRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, key)
    HIKI_ROLE(QString, label)
    HIKI_ROLE(bool, chosen)
    HIKI_ROLE(QString, iconName)
};

/// Choices to be shown as chips. Of very many it lists the first few, and any that is chosen.
class ChoiceList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Other models own their choices.")
    /// Of ChoiceRow.
    Q_PROPERTY(hiki::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool hasMore READ hasMore NOTIFY changed)

public:
    void set(std::vector<ChoiceRow> choices);
    Q_INVOKABLE void listMore();

    RowModel* rows() { return &m_listed; }
    bool hasMore() const { return std::ssize(m_all) > m_listed.rowCount(); }

signals:
    void changed();

private:
    void list();

    std::vector<ChoiceRow> m_all;
    std::size_t m_limit = 24;
    Rows<ChoiceRow> m_listed;
};

} // namespace hiki
