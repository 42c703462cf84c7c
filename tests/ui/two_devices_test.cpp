// What is made on one device, changed on another, and brought back.

#include "app/history/edits.h"
#include "app/history/transfer.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

using namespace hiki;
using namespace hiki::test;

namespace {

QString recordsIn(history::Database& database) {
    QString text;
    history::exportGames(database, {}, [&](const std::string& record) {
        text += record.c_str();
    }).finish();
    return text;
}

/// The records of another device, after it has imported this one's and made a change.
QString afterAVisit(Driver& driver, const std::function<void(history::Database&)>& change) {
    const QTemporaryDir folder;
    history::Database other(folder.filePath("history"));
    const std::string text = recordsIn(*driver.application().store().connection()).toStdString();
    history::importGames(other, catalog(), sourceOf(text)).finish();
    change(other);
    return recordsIn(other);
}

void renameAino(history::Database& database) {
    history::renamePlayer(database, history::findPlayer(database, "Aino"), "Ainikki");
}

void importAtHome(Driver& driver, const QString& records) {
    QGuiApplication::clipboard()->setText(records);
    browse(driver, {"history", "menu", "import", "importClipboard"});
}

void finishAGame(Driver& driver) {
    driver.remember("whiteName", "Aino");
    driver.remember("blackName", "Lumi");
    driver.tap("diceOnly");
    driver.call("w:PxK@1/6");
}

} // namespace

class TwoDevicesTest : public QObject {
    Q_OBJECT

private slots:
    void homeFollowsARenameThatAnImportBrings() {
        Driver driver;
        finishAGame(driver);
        driver.tap("back");
        importAtHome(driver, afterAVisit(driver, renameAino));
        QCOMPARE(driver.app().form()->players(), "Ainikki – Lumi");
        browse(driver, {"undoImport"});
        QCOMPARE(driver.app().form()->players(), "Aino – Lumi");
    }

    void homeFollowsARenameThatWasMadeWhileTheAppWasClosed() {
        Driver driver;
        finishAGame(driver);
        history::Database database(driver.application().store().path());
        renameAino(database);
        driver.restart();
        QCOMPARE(driver.text("lineup"), "Ainikki – Lumi");
        // The old name is free for someone else.
        driver.remember("blackName", "Aino");
        driver.restart();
        QCOMPARE(driver.text("lineup"), "Ainikki – Aino");
    }

    void anImportNamesTheGameThatItChanges() {
        Driver driver;
        finishAGame(driver);
        const std::string id = driver.board().header().id;
        driver.tap("back");
        importAtHome(driver, afterAVisit(driver, [&](history::Database& other) {
                         history::setNote(other, id, "Quick");
                     }));
        QVERIFY(driver.says("The game Aino – Lumi was updated: note."));
    }

    void aRenameLeavesTheChoicesForAnEveningsNextGame() {
        Driver driver;
        startEvening(driver);
        browse(driver, {"mode/1"});
        driver.restart();
        importAtHome(driver, afterAVisit(driver, renameAino));
        browse(driver, {"done", "back", "continueEvening", "start"});
        QCOMPARE(driver.board().header().mode, Mode::FollowBoard);
        QCOMPARE(std::ranges::count(driver.board().header().names.values, "Aino"), 0);
    }

    void anEveningGoesOnWhereItsGameIsPlayedOn() {
        QString records;
        {
            Driver first;
            startEvening(first);
            browse(first, {"start"});
            first.call("w:PxP@1/1");
            records = afterAVisit(first, [](history::Database&) {});
        }
        Driver second;
        importAtHome(second, records);
        browse(second, {"done", "game0"});
        QVERIFY_CONTAINS(second.text("eveningVerdict"), "leads");
        browse(second, {"back", "back", "continue0"});
        second.call("b:PxK@1/6");
        browse(second, {"evening"});
        QVERIFY(second.shows("nextWhite"));
    }
};

HIKI_TEST(TwoDevicesTest, QGuiApplication)
#include "two_devices_test.moc"
#include <QClipboard>
