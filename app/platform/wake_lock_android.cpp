#include "app/platform/wake_lock.h"

#include <QCoreApplication>
#include <QJniObject>

namespace hiki {
namespace {

void changeKeepScreenOn(const char* windowMethod) {
    // WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
    static constexpr jint KeepScreenOn = 0x80;
    QNativeInterface::QAndroidApplication::runOnAndroidMainThread([windowMethod] {
        const QJniObject activity = QNativeInterface::QAndroidApplication::context();
        const QJniObject window = activity.callObjectMethod("getWindow", "()Landroid/view/Window;");
        if (window.isValid())
            window.callMethod<void>(windowMethod, "(I)V", KeepScreenOn);
    });
}

class WindowFlag : public WakeLock {
public:
    WindowFlag() { changeKeepScreenOn("addFlags"); }
    ~WindowFlag() override { changeKeepScreenOn("clearFlags"); }
    Q_DISABLE_COPY_MOVE(WindowFlag)
};

} // namespace

std::unique_ptr<WakeLock> takeWakeLock() {
    return std::make_unique<WindowFlag>();
}

} // namespace hiki
