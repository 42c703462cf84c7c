#include "app/models/common/steady_rows.h"

namespace hiki {

void SteadyRows::setSource(RowModel* rows) {
    const bool fits = rows != nullptr && rowCount() > 0 && rows->rowCount() == rowCount();
    // This holds back the reset.
    blockSignals(fits);
    setSourceModel(rows);
    blockSignals(false);
    if (fits)
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
    emit sourceChanged();
}

} // namespace hiki
