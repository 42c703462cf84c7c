#include "app/platform/browser.h"
#include "app/platform/shell.h"

#include <QWindow>

namespace hiki {

Shell::Shell() {
    const auto tell = [this](const browser::Value& visible) {
        emit foregroundChanged(visible.as<bool>());
    };
    browser::call("watchVisibility", browser::callback(this, tell, true));
    browser::call("watchFullScreen",
                  browser::callback(
                      this, [this](const auto&) { emit fullScreenLeft(); }, true));
    const auto open = [this](const browser::Value& link) {
        emit linkOpened(browser::textOf(link));
    };
    browser::call("watchLinks", browser::callback(this, open, true));
    browser::connectKeyboard(this);
}

bool Shell::hasFullScreen() {
    return browser::call<bool>("hasFullScreen");
}

void Shell::setFullScreen(QWindow& window, bool fullScreen) {
    // For Qt the screen is the page, and any smaller window would get a frame.
    window.showFullScreen();
    browser::call("setFullScreen", fullScreen);
}

void Shell::setGround(const QColor& ground) {
    browser::call("setGround", ground.name().toStdString());
}

void Shell::setStepsBack(int steps) {
    browser::call("setStepsBack", steps);
}

void Shell::announce(QObject* /*notification*/, const QString& text) {
    browser::call("announce", text.toStdString());
}

} // namespace hiki
