#include "app/platform/shell.h"

#include <QGuiApplication>
#include <QJniObject>

namespace hiki {

Shell::Shell() {
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                // An inactive app may lie behind an incoming call.
                emit foregroundChanged(state == Qt::ApplicationActive);
            });
}

/// From Android 15 on the bars are drawn over the app's ground, so a light one needs dark icons.
void Shell::setGround(const QColor& ground) {
    using Android = QNativeInterface::QAndroidApplication;
    // WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS | APPEARANCE_LIGHT_NAVIGATION_BARS
    static constexpr jint LightBars = 0x18;
    if (Android::sdkVersion() < 35)
        return;
    Android::runOnAndroidMainThread([appearance = ground.lightnessF() > 0.5F ? LightBars : 0] {
        const QJniObject activity = Android::context();
        activity.callObjectMethod("getWindow", "()Landroid/view/Window;")
            .callObjectMethod("getInsetsController", "()Landroid/view/WindowInsetsController;")
            .callMethod<void>("setSystemBarsAppearance", "(II)V", appearance, LightBars);
    });
}

} // namespace hiki
