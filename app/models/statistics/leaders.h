#pragma once

#include "app/models/common/page_model.h"
#include "app/models/common/row_model.h"

namespace hiki {

struct LeaderRow {
    Q_GADGET

public:
    HIKI_ROLE(int, rank)
    HIKI_ROLE(int, hue)
    HIKI_ROLE(QString, name)
    /// Wins and losses, as "7–3".
    HIKI_ROLE(QString, record)
    HIKI_ROLE(QString, rating)
};

/// The top of the leaderboard.
class Leaders : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::RowModel* rows READ rows CONSTANT)

public:
    Q_INVOKABLE void refresh(int most);
    Q_INVOKABLE void cancel() { stop(); }

    RowModel* rows() { return &m_rows; }

private:
    Rows<LeaderRow> m_rows;
};

} // namespace hiki
