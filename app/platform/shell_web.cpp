#include "app/platform/browser.h"
#include "app/platform/shell.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QWindow>

namespace hiki {
namespace {

/// Qt 6.8 gives the focus to a hidden <input> even with no text field in view.
void placeKeyboard() {
    const bool isTyping = QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool();
    browser::call("wantKeyboard", isTyping,
                  QGuiApplication::inputMethod()->cursorRectangle().bottom());
}

} // namespace

Shell::Shell() {
    browser::call("watchVisibility", browser::lastingCallback([this](const QString& state) {
                      emit foregroundChanged(state == "visible");
                  }));
    browser::call("watchFullScreen",
                  browser::lastingCallback([this](const QString&) { emit fullScreenLeft(); }));
    connect(qGuiApp, &QGuiApplication::focusObjectChanged, this, placeKeyboard);
    connect(QGuiApplication::inputMethod(), &QInputMethod::cursorRectangleChanged, this,
            placeKeyboard);
    placeKeyboard();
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

} // namespace hiki
