#include "app/platform/outputs.h"
#include "tests/support/suite.h"

#include <QDBusConnection>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <atomic>

using namespace hiki;

class FakeScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    uint lastCookie() const { return m_lastCookie; }
    uint lastReleased() const { return m_lastReleased; }

public slots:
    // NOLINTBEGIN(readability-identifier-naming): the D-Bus interface gives these names.
    uint Inhibit(const QString& /*application*/, const QString& /*reason*/) {
        return ++m_lastCookie;
    }
    void UnInhibit(uint cookie) { m_lastReleased = cookie; }
    // NOLINTEND(readability-identifier-naming)

private:
    std::atomic<uint> m_lastCookie = 0;
    std::atomic<uint> m_lastReleased = 0;
};

class ScreenAwakeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const QString address = "unix:path=" + m_folder.filePath("bus");
        m_daemon.start(DBUS_DAEMON, {"--session", "--print-address", "--address=" + address});
        QVERIFY(m_daemon.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toLocal8Bit());

        m_screenSaver.moveToThread(&m_desktop);
        m_desktop.start();
        QDBusConnection bus = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(bus.registerObject("/org/freedesktop/ScreenSaver", &m_screenSaver,
                                   QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver"));
    }

    void inhibitsOnceUntilReleasedOrDestroyed() {
        {
            Outputs screen;
            screen.setAwake(true);
            screen.setAwake(true);
            QTRY_COMPARE(m_screenSaver.lastCookie(), 1U);
            QCOMPARE(m_screenSaver.lastReleased(), 0U);
            screen.setAwake(false);
            QTRY_COMPARE(m_screenSaver.lastReleased(), 1U);
            screen.setAwake(true);
        }
        QTRY_COMPARE(m_screenSaver.lastReleased(), 2U);
        QCOMPARE(m_screenSaver.lastCookie(), 2U);
    }

    void cleanupTestCase() {
        m_desktop.quit();
        m_desktop.wait();
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
    QThread m_desktop;
    FakeScreenSaver m_screenSaver;
};

HIKI_TEST(ScreenAwakeTest, QCoreApplication)
#include "screen_awake_test.moc"
