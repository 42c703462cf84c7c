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

exchange::Outcome delivered(const QString& path) {
    auto told = exchange::Outcome::Dismissed;
    exchange::deliver(path, QUrl("old"), qApp,
                      [&](auto outcome, const QString&) { told = outcome; });
    return told;
}

} // namespace

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QDir::setCurrent(m_folder.path()); }

    void aShortFileLeavesNothingOfALongOne() {
        put("old", QByteArray(3'000'000, 'o'));
        put("made", QByteArray(1'500'000, 'n'));
        QCOMPARE(delivered("made"), exchange::Outcome::Done);
        QCOMPARE(bytesOf("old"), bytesOf("made"));
    }

    void theOldFileStaysIfTheNewOneWasNotMade() {
        put("old", "backup");
        QCOMPARE(delivered("missing"), exchange::Outcome::Failed);
        QCOMPARE(bytesOf("old"), "backup");
    }

private:
    QTemporaryDir m_folder;
};

HIKI_TEST(AddressTest, QGuiApplication)
#include "address_test.moc"
