#include "app/platform/wake_lock.h"

#ifdef QT_DBUS_LIB
#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusReply>
#endif

namespace hiki {

#ifdef QT_DBUS_LIB
namespace {

QDBusMessage askScreenSaver(const QString& method, const QVariantList& arguments) {
    // Closing the app waits for the answer.
    constexpr int TimeoutMs = 1000;
    const QString name("org.freedesktop.ScreenSaver");
    QDBusMessage call =
        QDBusMessage::createMethodCall(name, "/org/freedesktop/ScreenSaver", name, method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().call(call, QDBus::Block, TimeoutMs);
}

class Inhibition : public WakeLock {
public:
    explicit Inhibition(uint cookie) : m_cookie(cookie) {}
    ~Inhibition() override { askScreenSaver("UnInhibit", {m_cookie}); }
    Q_DISABLE_COPY_MOVE(Inhibition)

private:
    uint m_cookie;
};

} // namespace

std::unique_ptr<WakeLock> takeWakeLock() {
    const QDBusReply<uint> cookie =
        askScreenSaver("Inhibit", {QCoreApplication::applicationName(),
                                   QCoreApplication::translate("ScreenAwake", "A game is on.")});
    return cookie.isValid() ? std::make_unique<Inhibition>(cookie.value()) : nullptr;
}
#else
std::unique_ptr<WakeLock> takeWakeLock() {
    return nullptr;
}
#endif

} // namespace hiki
