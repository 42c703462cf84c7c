// What a desktop and Android share.

#include "app/platform/shell.h"

#include <QAccessible>
#include <QWindow>

namespace hiki {

bool Shell::hasFullScreen() {
    return true;
}

void Shell::setFullScreen(QWindow& window, bool fullScreen) {
    window.setVisibility(fullScreen ? QWindow::FullScreen : QWindow::AutomaticVisibility);
}

/// Android's Back comes as a key, and closes the app if no page takes it.
void Shell::setStepsBack(int /*steps*/) {}

void Shell::announce(QObject* notification, [[maybe_unused]] const QString& text) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(notification, text);
#else
    // AT-SPI is never sent an Alert, but a screen reader reads a notification as it is shown.
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace hiki
