#pragma once

#include "app/models/common/row_model.h"

#include <QIdentityProxyModel>

namespace hiki {

/// Stands between a list and its delegates, so that they live on when another list of the same
/// kind and length takes its place, and a new game need not make its squares anew.
class SteadyRows : public QIdentityProxyModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::RowModel* source READ source WRITE setSource NOTIFY sourceChanged)

public:
    RowModel* source() const { return qobject_cast<RowModel*>(sourceModel()); }
    void setSource(RowModel* rows);

signals:
    void sourceChanged();
};

} // namespace hiki
