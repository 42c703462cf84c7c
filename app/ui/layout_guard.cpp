#include "app/ui/layout_guard.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QQuickItem>
#include <QVersionNumber>

namespace hiki {
namespace {

void updateLayoutsIn(QQuickItem* item) {
    if (item == nullptr)
        return;
    for (QQuickItem* child : item->childItems())
        updateLayoutsIn(child);
    // A closed sheet is in no window.
    for (const QObject* child : QObjectList(item->children())) {
        if (!child->isQuickItemType() && child->inherits("QQuickPopup"))
            updateLayoutsIn(child->property("contentItem").value<QQuickItem*>());
    }
    if (item->inherits("QQuickLayout"))
        item->ensurePolished();
}

} // namespace

LayoutGuard::LayoutGuard(QQuickWindow& window) : QObject(&window), m_window(&window) {
    if (QLibraryInfo::version() < QVersionNumber(6, 5))
        QCoreApplication::instance()->installEventFilter(this);
}

bool LayoutGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::DeferredDelete && watched->isQuickItemType() && m_window &&
        !std::exchange(m_upToDate, true)) {
        // The deletions that are queued before this call are of items that have left already.
        QMetaObject::invokeMethod(
            this, [this] { m_upToDate = false; }, Qt::QueuedConnection);
        updateLayoutsIn(m_window->contentItem());
    }
    return false;
}

} // namespace hiki
