#include "app/platform/shell.h"

#include <QGuiApplication>

namespace hiki {

Shell::Shell() {
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                // An inactive window has only lost the focus.
                emit foregroundChanged(state >= Qt::ApplicationInactive);
            });
}

void Shell::setGround(const QColor& /*ground*/) {}

} // namespace hiki
