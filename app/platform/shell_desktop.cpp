#include "app/platform/shell.h"

#include <QGuiApplication>
#include <QWindow>

namespace hiki {

Shell::Shell() {
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                // An inactive window has only lost the focus.
                emit foregroundChanged(state >= Qt::ApplicationInactive);
            });
}

bool Shell::hasFullScreen() {
    return true;
}

void Shell::setFullScreen(QWindow& window, bool fullScreen) {
    window.setVisibility(fullScreen ? QWindow::FullScreen : QWindow::AutomaticVisibility);
}

void Shell::setGround(const QColor& /*ground*/) {}

void Shell::setStepsBack(int /*steps*/) {}

} // namespace hiki
