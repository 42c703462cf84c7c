// One Import, its undo and its questions, and that what is typed or damaged is not lost.

#include "app/history/games.h"
#include "app/models/history/history_list.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

#include <QClipboard>

using namespace hiki;
using namespace hiki::test;

namespace {

void paste(Driver& driver, const QByteArray& text) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
    browse(driver, {"menu", "import", "importClipboard"});
}

int gamesListed(Driver& driver) {
    return modelOf<HistoryList>(driver).total();
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void isUndoneFromAnyPageUntilTheNextChange() {
        Driver driver;
        browse(driver, {"history"});
        paste(driver, conformanceRecords(2));
        browse(driver, {"done", "back", "statistics", "back", "history", "menu", "undoLastImport"});
        QCOMPARE(gamesListed(driver), 0);
        browse(driver, {"done"});
        paste(driver, conformanceRecords(2));
        browse(driver, {"done", "more0", "delete", "menu"});
        QVERIFY(!driver.shows("undoLastImport"));
    }

    void takesAHouseRuleAndItsUndoLeavesNone() {
        Driver driver;
        browse(driver, {"history"});
        paste(driver, "Try this!\n" + readFile(dataPath("house-rules/throne.hiki.json")));
        QVERIFY(driver.says("was added") && driver.application().plugins().isUsers("throne"));
        browse(driver, {"undoImport"});
        QVERIFY(!driver.application().plugins().catalog().find("throne"));
    }

    void offersADeletedGameAndCarriesLessons() {
        Driver driver;
        addGames(driver, conformanceRecords(2));
        driver.app().lessons()->markDone(0);
        browse(driver, {"history", "menu", "backUp"});
        chooseFile(driver, driver.path("both.sqlite"));
        browse(driver, {"done", "more0", "delete", "menu", "backUp"});
        chooseFile(driver, driver.path("one.sqlite"));

        Driver other;
        const auto import = [&](const char* name) {
            browse(other, {"menu", "import", "importFile"});
            chooseFile(other, driver.path(name));
            awaitHistory(other);
        };
        browse(other, {"history"});
        import("both.sqlite");
        QCOMPARE(other.app().lessons()->property("done").toStringList().size(), 1);
        browse(other, {"done"});
        import("one.sqlite");
        QCOMPARE(gamesListed(other), 2);
        browse(other, {"keepIncoming", "done"});
        QCOMPARE(gamesListed(other), 1);
        import("both.sqlite");
        QCOMPARE(gamesListed(other), 1);
        browse(other, {"keepIncoming"});
        QCOMPARE(gamesListed(other), 2);
    }

    void aMergeOfPlayersIsTakenBack() {
        Driver driver;
        addGames(driver, R"([White "Väiski"] 1-0 [White "Väinö"] 0-1)");
        browse(driver, {"history", "menu", "editPlayers", "Väiski", "Väinö", "apply"});
        QVERIFY(!driver.says("Väiski"));
        browse(driver, {"menu", "editPlayers", "Väinö", "merged/0"});
        QVERIFY(driver.says("Väiski") && driver.says("Väinö"));
    }

    void aNoteIsSavedAsItIsTyped() {
        Driver driver;
        addGames(driver, "[GameId \"a\"] 1-0");
        browse(driver, {"history", "more0", "editNote"});
        driver.type("noteText", "Close");
        QCOMPARE(driver.application().store().load("a").header.note, "Close");
    }

    void addingAGameAsksBeforeItIsLeftOrPutInTheFuture() {
        Driver driver;
        addGames(driver, readFile(dataPath("records/three-way-tie.pgn")));
        browse(driver, {"history", "menu", "addGame", "result/0"});
        driver.type("whiteName/field", "Lumi");
        driver.type("blackName/field", "lumi");
        QVERIFY(driver.says("cannot have both sides"));
        driver.type("blackName/field", "Åke");
        driver.type("date", "2999-01-01");
        browse(driver, {"back", "keepChanges"});
        QVERIFY(driver.says("in the future"));
        driver.type("date", "2026-12-20");
        browse(driver, {"save"});
        QCOMPARE(driver.text("game0"), "Lumi – Åke");
        browse(driver, {"more0", "editGame"});
        driver.type("time", "18.30");
        browse(driver, {"save"});
        QCOMPARE(driver.text("game4"), "Lumi – Åke");
    }

    void aNameNeverReordersItsLine() {
        Driver driver;
        addGames(driver, readFile(dataPath("records/right-to-left.pgn")));
        browse(driver, {"history"});
        QVERIFY(!driver.text("game0").isRightToLeft());
        QVERIFY(driver.text("game0").endsWith("Lumi") && driver.text("game1").startsWith("Lumi"));
    }

    void aDamagedHistoryIsSetAsideAndPlayGoesOn() {
        Driver driver;
        addGames(driver, conformanceRecords(3));
        const QString path = driver.application().store().path();
        const qint64 page =
            history::Database(path)
                .valueOf("SELECT rootpage FROM sqlite_master WHERE name = 'players'")
                .toLongLong();
        driver.restartOn(driver.path("elsewhere"));
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek((page - 1) * 4096 + 7));
        file.write("\x33");
        file.close();
        driver.restartOn(path);
        QTRY_VERIFY(driver.shows("notSaved"));
        driver.tap("twoPlayers");
        driver.play("e2e4");
        browse(driver, {"notSaved", "startAfresh"});
        QVERIFY_CONTAINS(driver.text("summary"), "3 games came back");
        QVERIFY(!driver.shows("notSaved"));
        driver.restart();
        browse(driver, {"history"});
        QCOMPARE(gamesListed(driver), 4);
    }
};

HIKI_TEST(ImportTest, QGuiApplication)
#include "import_test.moc"
