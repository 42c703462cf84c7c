// The list of games, and records into and out of it.

#include "app/history/edits.h"
#include "app/history/games.h"
#include "app/models/history/history_list.h"
#include "app/models/history/transfer_model.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace hiki;
using namespace hiki::test;

namespace {

int listed(Driver& driver) {
    return modelOf<HistoryList>(driver).total();
}

int rowsInFile(Driver& driver) {
    return history::Database(driver.application().store().path())
        .valueOf("SELECT count(*) FROM games")
        .toInt();
}

void search(Driver& driver, const QString& words) {
    driver.type("search", words);
    awaitHistory(driver);
}

QByteArray shortGames(int count) {
    QByteArray records;
    for (int game = 0; game < count; ++game)
        records +=
            QString("[Round \"%1\"][White \"Player %1\"]\n\n1. e2e4 1-0\n\n").arg(game).toUtf8();
    return records;
}

QString written(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? path : QString();
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void leadsFromAnEmptyListToAGame() {
        Driver driver;
        browse(driver, {"history"});
        QVERIFY(driver.says("No games yet"));
        driver.tapAll({"playFirst", "twoPlayers"});
        driver.play("e2e4");
        browse(driver, {"back", "history"});
        QCOMPARE(driver.text("game0"), "White – Black");
        QVERIFY(driver.says("Unfinished"));
    }

    void searchesAndFilters() {
        Driver driver;
        addGames(driver, readFile(dataPath("records/every-kind.pgn")));
        browse(driver, {"history"});
        QCOMPARE(listed(driver), 5);
        search(driver, "LÖYLY");
        QCOMPARE(listed(driver), 1);
        QVERIFY(driver.says("O'Neil \"Q\" – <b>x"));
        search(driver, "%' OR 1 --");
        QVERIFY(driver.says("No games match"));
        driver.press(Qt::Key_A, Qt::ControlModifier);
        driver.press(Qt::Key_Backspace);
        driver.press(Qt::Key_Z);
        awaitHistory(driver);
        QVERIFY(driver.says("No games match"));
        browse(driver, {"showAll"});
        QCOMPARE(driver.text("search"), "");

        browse(driver, {"filter", "player Aino"});
        QCOMPARE(listed(driver), 3);
        browse(driver, {"won"});
        QCOMPARE(listed(driver), 2);
        browse(driver, {"rules tavern", "done"});
        QCOMPARE(driver.text("game0"), "Aino – Computer (Steady)");
        QCOMPARE(listed(driver), 1);
        // Her wins go with her.
        browse(driver, {"without player Aino", "without rules tavern"});
        QCOMPARE(listed(driver), 5);
        browse(driver, {"filter", "baseRules"});
        QCOMPARE(listed(driver), 3);
        browse(driver, {"unfinished"});
        QCOMPARE(listed(driver), 1);
    }

    void filtersByPeriod() {
        Driver driver;
        for (const int daysAgo : {0, 6, 7, 29, 30}) {
            const QString date = QDate::currentDate().addDays(-daysAgo).toString("yyyy.MM.dd");
            addGames(driver, "[Date \"" + date.toUtf8() + "\"]\n\n1. e2e4 *\n");
        }
        browse(driver, {"history", "filter", "today"});
        QCOMPARE(listed(driver), 1);
        browse(driver, {"week"});
        QCOMPARE(listed(driver), 2);
        browse(driver, {"month"});
        QCOMPARE(listed(driver), 4);

        addGames(
            driver,
            "[Date \"2019.12.31\"] e4 * [Date \"2020.02.29\"] e4 * [Date \"2020.03.01\"] e4 *");
        for (const auto& [first, last, count] : {std::tuple("2020", "2020", 2),
                                                 {"1.1.2019", "2020-02", 2},
                                                 {"29.2.2020", "29.2.2020", 1},
                                                 {"soon", "2019", 1}}) {
            driver.type("firstDay", first);
            driver.type("lastDay", last);
            awaitHistory(driver);
            QCOMPARE(listed(driver), count);
        }
        QVERIFY(driver.says("is not a date"));
        browse(driver, {"done", "without typedPeriod"});
        QCOMPARE(listed(driver), 8);
    }

    void filtersByOpponentAndFindsRuleSets() {
        Driver driver;
        addGames(driver, conformanceRecords(3) + "[Rules \"knight\"] e4 *");
        browse(driver, {"history", "filter", "player Väinö", "opponent Lumi", "done"});
        QCOMPARE(listed(driver), 1);
        browse(driver, {"without player Väinö"});
        QCOMPARE(listed(driver), 4);
        search(driver, "light knight lumi");
        QCOMPARE(listed(driver), 0);
        search(driver, "light KNIGHT");
        QCOMPARE(driver.text("game0"), "White – Black");
    }

    void readsALongListAsItIsScrolled() {
        Driver driver;
        addGames(driver, shortGames(150));
        browse(driver, {"history"});
        const std::vector<HistoryRow>& games = modelOf<HistoryList>(driver).games();
        QCOMPARE(listed(driver), 150);
        QVERIFY(games.size() < 150);
        for (int flick = 0; flick < 3; ++flick) {
            QMetaObject::invokeMethod(driver.find("games"), "positionViewAtEnd");
            awaitHistory(driver);
        }
        QCOMPARE(games.size(), 150);
        browse(driver, {"game149", "back"});
        QCOMPARE(driver.text("game149"), "Player 0 – Black");

        browse(driver, {"filter"});
        QVERIFY(!driver.shows("player Player 99"));
        browse(driver, {"showMore", "showMore", "showMore", "player Player 99", "done"});
        QCOMPARE(driver.text("game0"), "Player 99 – Black");
    }

    void keepsANote() {
        Driver driver;
        addGames(driver, conformanceRecords(2));
        browse(driver, {"history", "more1", "editNote"});
        driver.type("noteText", "<i>Sauna</i>\nnight");
        driver.tapAt({100, 20});
        awaitHistory(driver);
        QVERIFY(!driver.shows("noteText"));
        QVERIFY(driver.says("<i>Sauna</i> night"));
        driver.restart();
        browse(driver, {"history", "game1"});
        QCOMPARE(driver.text("note"), "<i>Sauna</i>\nnight");

        browse(driver, {"menu", "editNote"});
        const QString tooLong(history::LongestNote + 1, 'x');
        driver.type("noteText", tooLong);
        browse(driver, {"close"});
        QVERIFY(driver.says("A note has at most"));
        QCOMPARE(driver.text("noteText"), tooLong);
    }

    void savesANoteAsTheWindowCloses() {
        Driver driver;
        addGames(driver, conformanceRecords(1));
        browse(driver, {"history", "more0", "editNote"});
        history::Database(driver.application().store().path()).write([&] {
            driver.type("noteText", "Sauna");
            QVERIFY(!driver.window()->close());
        });
        QVERIFY(driver.says("is locked") && driver.text("noteText") == "Sauna");
        QVERIFY(driver.window()->close());
        driver.restart();
        browse(driver, {"history"});
        QVERIFY(driver.says("Sauna"));
    }

    void saysThatADeleteFailed() {
        Driver driver;
        driver.tap("twoPlayers");
        driver.play("e2e4");
        history::Database(driver.application().store().path()).write([&] {
            driver.play("e7e5");
            browse(driver, {"back", "history", "more0", "delete"});
            QVERIFY(driver.says("is locked") && !driver.shows("undoChange"));
        });
        driver.restart();
        driver.tap("continue0");
        QCOMPARE(driver.board().game().events().size(), 2);
    }

    void deletesUntilTheUndoLapses() {
        Driver driver;
        addGames(driver, conformanceRecords(3));
        browse(driver, {"history", "more0", "delete", "more0", "delete"});
        QCOMPARE(listed(driver), 1);
        QCOMPARE(driver.text("game0"), "Väinö – Aino");
        browse(driver, {"undoChange"});
        QCOMPARE(listed(driver), 3);
        QVERIFY(!driver.shows("undoChange"));

        browse(driver, {"more0", "delete"});
        driver.page().findChild<QObject*>("undoTime")->setProperty("interval", 1);
        QTRY_COMPARE(rowsInFile(driver), 2);
        QVERIFY(!driver.shows("undoChange"));

        browse(driver, {"back", "history", "more0", "delete", "back"});
        QTRY_COMPARE(rowsInFile(driver), 1);
    }

    void findsEveryWordOfACard_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("en") << "en";
        QTest::newRow("fi") << "fi";
    }

    void findsEveryWordOfACard() {
        QFETCH(const QString, language);
        Driver driver(Phone, language);
        addGames(driver, readFile(dataPath("records/every-kind.pgn")) +
                             readFile(dataPath("records/version-2.pgn")));
        browse(driver, {"history"});
        const HistoryList& list = modelOf<HistoryList>(driver);
        const std::vector<HistoryRow> cards = list.games();
        for (const HistoryRow& card : cards) {
            const QStringList shown{card.players,  card.outcome,   card.detail,
                                    card.occasion, card.ruleNames, card.month};
            for (const QString& words : card.evening ? QStringList() : shown) {
                list.filter()->setSearch(words);
                QVERIFY2(std::ranges::count(list.games(), card.key, &HistoryRow::key) == 1,
                         qPrintable(words));
            }
        }
        list.filter()->setSearch(Wording::computer(1).section(' ', 0, 0));
        QVERIFY(list.total() > 0 && list.total() < 4);
    }

    void headsEachMonthAndShowsAGameThatIsAdded() {
        Driver driver(WideTablet);
        addGames(driver,
                 QByteArray("[Date \"2026.03.05\"] [Rules \"rook\"] 1. e4 *\n\n").repeated(100));
        browse(driver, {"history"});
        QCOMPARE(driver.text("monthHeading"), "March 2026");
        QVERIFY(driver.find("ruleIcons")->width() > 0);
        driver.type("search", "rook");
        browse(driver, {"menu", "addGame"});
        driver.type("whiteName/field", "Louhi");
        driver.type("date", "2025-01-09");
        browse(driver, {"result/0", "save"});
        QCOMPARE(driver.text("game100"), "Louhi – Black");
        QVERIFY(driver.says("January 2025"));
    }

    void leavesADeletedGameDeleted() {
        Driver driver;
        driver.remember("timed", true);
        driver.tap("twoPlayers");
        driver.play("e2e4 e7e5");
        browse(driver, {"back", "history", "more0", "delete"});
        driver.restart();
        QCOMPARE(rowsInFile(driver), 0);
    }

    void renamesAndMergesPlayers() {
        Driver driver;
        addGames(driver, conformanceRecords(3));
        driver.remember("whiteName", "Lumi");
        browse(driver, {"history", "menu", "editPlayers", "Lumi"});
        driver.type("newName", " %2  Lumikki ");
        browse(driver, {"apply"});
        QCOMPARE(driver.text("game0"), "Väinö – %2 Lumikki");
        QCOMPARE(NewGameForm(plugins()).property("whiteName"), "%2 Lumikki");

        browse(driver, {"menu", "editPlayers", "%2 Lumikki"});
        // With the tap that typing begins with, this makes a double tap.
        driver.tap("newName");
        driver.type("newName", "?");
        browse(driver, {"apply"});
        QVERIFY(driver.says("A player needs a name."));
        driver.type("newName", "aino ");
        awaitHistory(driver);
        QCOMPARE(driver.text("apply"), "Merge");
        browse(driver, {"apply"});
        QCOMPARE(driver.text("game0"), "Väinö – Aino");
        QCOMPARE(driver.text("game1"), "Aino – Åsa O'Neil");
    }

    void importsAroundABadGame() {
        Driver driver;
        QGuiApplication::clipboard()->setText("[White \"A\"]\n\n1. e2e5 *\n\n" +
                                              QString::fromUtf8(conformanceRecords(1)));
        browse(driver, {"history", "importFirst", "importClipboard"});
        QCOMPARE(listed(driver), 1);
        QVERIFY_CONTAINS(driver.text("summary"), "could not be read");
        QVERIFY(driver.says("e2e5"));
        browse(driver, {"done", "menu", "import", "importClipboard"});
        QVERIFY_CONTAINS(driver.text("summary"), "already in the history");
        browse(driver, {"replayImported"});
        QVERIFY(driver.shows("report") && driver.says("Väinö – Aino"));

        QGuiApplication::clipboard()->clear();
        browse(driver, {"back", "menu", "import", "importClipboard"});
        QVERIFY_CONTAINS(driver.text("summary"), "could not be read");
        QCOMPARE(listed(driver), 1);
    }

    void importsTheFileOfTheCommandLineOnce() {
        Driver driver;
        const QUrl file = QUrl::fromLocalFile(written(driver.path("ä #1.pgn"), shortGames(2)));
        const Application application({.database = driver.path("other.sqlite"), .file = file},
                                      driver.dice, monotonicNow);
        QTRY_COMPARE(application.window()->findChild<HistoryList*>()->total(), 2);
    }

    void stopsALongImport() {
        Driver driver;
        constexpr int Games = 50'000;
        const QString file = written(driver.path("many.pgn"), shortGames(Games));
        browse(driver, {"history", "importFirst", "importFile"});
        chooseFile(driver, file);
        QTRY_VERIFY_WITH_TIMEOUT(driver.says("added"), 60'000);
        browse(driver, {"stop"});
        QVERIFY_CONTAINS(driver.text("summary"), "Stopped");
        QCOMPARE(listed(driver), rowsInFile(driver));
        QVERIFY(listed(driver) > 0 && listed(driver) < Games);
    }

    void exportsWhatTheFilterLeaves() {
        Driver driver;
        addGames(driver, conformanceRecords(3));
        browse(driver, {"history", "filter", "player Lumi", "done", "menu", "saveGames"});
        chooseFile(driver, driver.path("lumi.pgn"));
        const QString records = QString::fromUtf8(readFile(driver.path("lumi.pgn")));
        QCOMPARE(records.count("[Event "), 2);
        QCOMPARE(records.count("\"Lumi\""), 2);

        browse(driver, {"done", "more0", "share", "saveGame"});
        chooseFile(driver, driver.path("lumi.pgn"));
        browse(driver, {"close"});
        QCOMPARE(QString::fromUtf8(readFile(driver.path("lumi.pgn"))), records);
        browse(driver, {"more0", "share", "saveGame"});
        chooseFile(driver, driver.path("lumi.pgn"));
        browse(driver, {"replaceFile"});
        QCOMPARE(readFile(driver.path("lumi.pgn")).count("[Event "), 1);

        browse(driver, {"done", "menu", "copyGames"});
        QCOMPARE(QGuiApplication::clipboard()->text(), records);
        browse(driver, {"done", "more0", "share", "copyGame"});
        QVERIFY(records.endsWith(QGuiApplication::clipboard()->text()));
        QCOMPARE(QGuiApplication::clipboard()->text().count("[Event "), 1);
    }

    void saysWhyAFileCannotBeUsed() {
        Driver driver;
        addGames(driver, conformanceRecords(1));
        browse(driver, {"history"});
        TransferModel& transfer = modelOf<TransferModel>(driver);
        transfer.importFile(QUrl::fromLocalFile(driver.path("missing.pgn")));
        awaitHistory(driver);
        QVERIFY(driver.says("missing.pgn cannot be read"));
        transfer.exportFile(QUrl::fromLocalFile(driver.path("missing/games.pgn")));
        awaitHistory(driver);
        QVERIFY(driver.says("games.pgn cannot be written"));
        for (const char* suffix : {"", "-wal", "-shm"}) {
            for (const auto use : {&TransferModel::exportFile, &TransferModel::importFile}) {
                (transfer.*use)(QUrl::fromLocalFile(driver.application().store().path() + suffix));
                awaitHistory(driver);
                QVERIFY_CONTAINS(transfer.problem(), "the history itself");
            }
        }
        QCOMPARE(rowsInFile(driver), 1);
    }
};

HIKI_TEST(HistoryTest, QGuiApplication)
#include "history_test.moc"
