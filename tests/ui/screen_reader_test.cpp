// Listens as a screen reader does: through AT-SPI, with an X server and a session bus of its own.

#include "tests/support/suite.h"
#include "tests/ui/driver.h"

#include <QAccessible>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCall>
#include <QDBusPendingReply>
#include <QDBusVariant>

using namespace hiki;
using namespace hiki::test;

class ScreenReader : public QObject {
    Q_OBJECT

public:
    ScreenReader() {
        for (const char* event : {"object:state-changed:showing", "object:announcement"})
            ask("org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                "org.a11y.atspi.Registry.RegisterEvent", {event});
        for (const char* signal : {"StateChanged", "Announcement"})
            m_bus.connect({}, {}, "org.a11y.atspi.Event.Object", signal, this,
                          SLOT(hear(QDBusMessage)));
    }

    QString heard() const { return m_heard.join(' '); }

private slots:
    void hear(const QDBusMessage& event) {
        const QVariantList parts = event.arguments();
        if (event.member() == "Announcement") {
            m_heard << parts[3].value<QDBusVariant>().variant().toString();
        } else if (parts[0] == "showing" && parts[1] == 1 &&
                   ask(event.service(), event.path(), "org.a11y.atspi.Accessible.GetRoleName") ==
                       "notification") {
            m_heard << ask(event.service(), event.path(), "org.freedesktop.DBus.Properties.Get",
                           {"org.a11y.atspi.Accessible", "Name"})
                           .value<QDBusVariant>()
                           .variant()
                           .toString();
        }
    }

private:
    static QString addressOfBus() {
        return QDBusConnection::sessionBus()
            .call(QDBusMessage::createMethodCall("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                                 "GetAddress"))
            .arguments()
            .value(0)
            .toString();
    }

    /// The app answers on this thread, so events go on meanwhile.
    QVariant ask(const QString& service, const QString& path, const QString& method,
                 const QVariantList& arguments = {}) {
        QDBusMessage call = QDBusMessage::createMethodCall(
            service, path, method.section('.', 0, -2), method.section('.', -1));
        call.setArguments(arguments);
        return m_bus.call(call, QDBus::BlockWithGui).arguments().value(0);
    }

    QDBusConnection m_bus = QDBusConnection::connectToBus(addressOfBus(), "reader");
    QStringList m_heard;
};

class ScreenReaderTest : public QObject {
    Q_OBJECT

private slots:
    void hearsEachResultWhole() {
        const ScreenReader reader;
        Driver driver;
        QTRY_VERIFY(QAccessible::isActive());
        driver.open("4k3/8/8/3p4/2P1P3/8/8/4K3 w - -");
        driver.play("e4xd5/1");
        QTRY_VERIFY2(
            reader.heard().contains("white pawn on e4 strikes black pawn on d5. Rolled 1: miss."),
            qPrintable(reader.heard()));
        driver.play("c4xd5/5");
        QTRY_VERIFY2(reader.heard().contains("Rolled 5: hit."), qPrintable(reader.heard()));
        QCOMPARE(reader.heard().count("Rolled"), 2);
    }
};

HIKI_TEST(ScreenReaderTest, QGuiApplication)
#include "screen_reader_test.moc"
