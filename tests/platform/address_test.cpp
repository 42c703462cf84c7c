// Files at an address that is no path. A relative name stands in for Android's "content:".

#include "app/platform/exchange.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QGuiApplication>
#include <QTemporaryDir>
#include <QTest>

using namespace hiki;

namespace {

void put(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QDir::setCurrent(m_folder.path()); }

    void aShortFileLeavesNothingOfALongOne() {
        put("old", QByteArray(3'000'000, 'o'));
        put("made", QByteArray(1'500'000, 'n'));
        QCOMPARE(exchange::deliver("made", QUrl("old")), QString());
        QCOMPARE(bytesOf("old"), bytesOf("made"));
    }

    void theOldFileStaysIfTheNewOneWasNotMade() {
        put("old", "backup");
        QVERIFY(!exchange::deliver("missing", QUrl("old")).isEmpty());
        QCOMPARE(bytesOf("old"), "backup");
    }

private:
    QTemporaryDir m_folder;
};

HIKI_TEST(AddressTest, QGuiApplication)
#include "address_test.moc"
