#pragma once

#include <QPointer>
#include <QQuickWindow>

namespace hiki {

/// Qt 6.4's layouts keep pointers to removed items until their next frame, and crash if they are
/// resized once those are gone. This brings every layout up to date before an item is deleted.
class LayoutGuard : public QObject {
public:
    /// The window owns it.
    explicit LayoutGuard(QQuickWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointer<QQuickWindow> m_window;
    bool m_upToDate = false;
};

} // namespace hiki
