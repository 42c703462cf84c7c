#include "tests/ui/history_scenes.h"

#include "app/history/link.h"
#include "app/history/transfer.h"
#include "app/models/common/page_model.h"
#include "app/models/history/stored_review.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hiki::test {
namespace {

constexpr int ManyGames = 40;
constexpr int MostReviewedTurns = 45;
constexpr std::uint64_t HastyReview = 200;

/// Reviews the short games, in haste and only once for all scenes.
void addReviews(Driver& driver) {
    static std::map<std::string, history::StoredReview> reviews;
    history::Database database(driver.application().store().path());
    const history::Filter shortGames{.turns = std::pair(1, MostReviewedTurns)};
    for (const history::GameSummary& game : history::listGames(database, shortGames, ManyGames)) {
        const GameRecord record = history::loadGame(database, catalog(), game.id);
        if (!reviews.contains(game.id)) {
            reviews[game.id] =
                storedFormOf(record.game, reviewOf(record.game, {HastyReview}).finish());
        }
        history::storeReview(database, record, reviews[game.id]);
    }
}

void fewGames(Driver& driver, const QStringList& taps) {
    addGames(driver, conformanceRecords(3));
    browse(driver, taps);
}

void manyGames(Driver& driver, const QStringList& taps) {
    addGames(driver, conformanceRecords(ManyGames));
    if (taps.first() == "statistics")
        addReviews(driver);
    browse(driver, taps);
}

void everyKind(Driver& driver, const QString& search, const QStringList& taps) {
    addGames(driver, readFile(dataPath("records/every-kind.pgn")));
    browse(driver, {"history"});
    driver.type("search", search);
    awaitHistory(driver);
    browse(driver, taps);
}

void reviewedReplay(Driver& driver) {
    addGames(driver, conformanceRecords(1));
    addReviews(driver);
    browse(driver, {"history", "game0", "turningPoint1"});
    driver.find("report")->setProperty("contentY", 0);
}

void missingPlugin(Driver& driver) {
    addGames(driver, conformanceRecords(1));
    history::Database(driver.application().store().path()).run("UPDATE games SET rules = 'sauna'");
    browse(driver, {"history", "game0"});
}

void faultyImport(Driver& driver) {
    QGuiApplication::clipboard()->setText(
        QString::fromUtf8(conformanceRecords(1)) +
        "[White \"Aino\"]\n\n1. e2e5 *\n\n[Rules \"sauna\"]\n\n1. e2e4 *\n");
    browse(driver, {"history", "importFirst", "importClipboard"});
}

} // namespace

void addGames(Driver& driver, const QByteArray& records) {
    history::Database database(driver.application().store().path());
    const std::string text = records.toStdString();
    history::importGames(database, catalog(), sourceOf(text)).finish();
}

QByteArray conformanceRecords(int count) {
    const QByteArray all = readFile(dataPath("conformance/games.pgn"));
    const qsizetype end = all.indexOf(QString("[Event \"Game %1\"]").arg(count + 1).toUtf8());
    return end < 0 ? all : all.left(end);
}

void awaitHistory(Driver& driver) {
    const auto isCalm = [&] {
        // One answer can bring on another question.
        QCoreApplication::processEvents();
        return std::ranges::none_of(driver.window()->findChildren<PageModel*>(),
                                    &PageModel::isBusy);
    };
    if (!QTest::qWaitFor(isCalm, 20'000))
        throw std::runtime_error("The history never answered.");
    driver.settle();
}

void awaitReviews(Driver& driver) {
    const auto isDone = [] {
        QCoreApplication::processEvents();
        return Runner::instance().isIdle();
    };
    if (!QTest::qWaitFor(isDone, 300'000))
        throw std::runtime_error("The reviews never ended.");
    driver.settle();
}

void browse(Driver& driver, const QStringList& paths) {
    for (const QString& path : paths) {
        driver.tap(path);
        awaitHistory(driver);
    }
}

void startEvening(Driver& driver) {
    driver.tap("diceOnly");
    driver.call("b:PxK@1/6");
    driver.tapAll({"rematch", "menu", "winner/0", "menu", "startEvening"});
    driver.type("eveningName", "Sauna");
    driver.type("whiteName/field", "Aino");
    driver.type("blackName/field", "Väinö");
    browse(driver, {"saveNames"});
    driver.type("newcomer", "Lumi");
    browse(driver, {"addPlayer"});
}

void chooseFile(Driver& driver, const QString& path) {
    const auto openDialog = [&] {
        const auto dialogs = driver.window()->findChildren<QObject*>("fileDialog");
        const auto found = std::ranges::find_if(
            dialogs, [](const QObject* dialog) { return dialog->property("visible").toBool(); });
        return found == dialogs.end() ? nullptr : *found;
    };
    if (!QTest::qWaitFor([&] { return openDialog() != nullptr; }))
        throw std::runtime_error("No file dialog is open.");
    QObject* dialog = openDialog();
    const bool saves = !dialog->property("newName").toString().isEmpty();
    QMetaObject::invokeMethod(dialog, "close");
    driver.window()->requestActivate();
    dialog->setProperty("selectedFile", QUrl::fromLocalFile(path));
    QMetaObject::invokeMethod(dialog, "accepted");
    saves ? awaitHistory(driver) : driver.settle();
}

namespace {

std::vector<Scene> listScenes() {
    return {
        {"history-0", [](Driver& driver) { browse(driver, {"history"}); }},
        {"history-3", [](Driver& driver) { fewGames(driver, {"history"}); }},
        {"history-40", [](Driver& driver) { manyGames(driver, {"history"}); }},
        {"history-every-kind",
         [](Driver& driver) {
             everyKind(driver, "", {"more0", "delete", "filter", "lastYear", "done"});
             driver.page().findChild<QObject*>("undoTime")->setProperty("running", false);
         }},
        {"history-filter",
         [](Driver& driver) {
             fewGames(driver, {"history", "filter", "player Väinö", "won"});
         }},
        {"evening", startEvening},
        {"evening-result",
         [](Driver& driver) {
             startEvening(driver);
             browse(driver, {"mode/1", "start", "menu", "resign", "answer1"});
         }},
        {"evening-dice-only-result",
         [](Driver& driver) {
             startEvening(driver);
             driver.tap("start");
             driver.call("w:QxK@3/666");
             awaitHistory(driver);
         }},
        {"evening-summary",
         [](Driver& driver) {
             startEvening(driver);
             for (const char* name : {"Åsa", "Eero", "Ilmari", "Kyllikki", "Louhi", "Marjatta",
                                      "Otso", "Pekko", "Tuuli"}) {
                 driver.type("newcomer", name);
                 driver.tap("addPlayer");
             }
             browse(driver, {"start", "menu", "winner/1", "evening", "endEvening"});
         }},
        {"evening-history",
         [](Driver& driver) {
             addGames(driver, conformanceRecords(1));
             startEvening(driver);
             browse(driver, {"back", "back", "history"});
         }},
        {"link",
         [](Driver& driver) {
             startEvening(driver);
             browse(driver, {"share", "copyGame", "done"});
             emit driver.app().device()->linkOpened(
                 history::linkTo(QGuiApplication::clipboard()->text().toUtf8(), {}).value());
             awaitHistory(driver);
         }},
        {"home-club",
         [](Driver& driver) {
             driver.remember("whiteName", "Aino");
             driver.remember("blackName", "Lumi");
             driver.tap("dismissLessons");
             manyGames(driver, {"history", "back"});
         }},
        {"history-import", faultyImport},
        {"history-merge",
         [](Driver& driver) {
             fewGames(driver, {"history", "menu", "editPlayers", "Lumi", "Väinö"});
         }},
    };
}

std::vector<Scene> reportScenes() {
    return {
        {"replay",
         [](Driver& driver) {
             fewGames(driver, {"history", "game1", "last", "previous"});
         }},
        {"replay-review", reviewedReplay},
        {"replay-report",
         [](Driver& driver) {
             addGames(driver, conformanceRecords(1));
             addReviews(driver);
             browse(driver, {"history", "game0"});
         }},
        {"analysis",
         [](Driver& driver) {
             fewGames(driver, {"history", "game1", "last", "previous", "previous", "analyse"});
             QTRY_VERIFY_WITH_TIMEOUT(driver.shows("candidate0"), 60'000);
             driver.settle();
         }},
        {"practice",
         [](Driver& driver) {
             reviewedReplay(driver);
             browse(driver, {"practise0", "reveal"});
         }},
        {"practice-empty",
         [](Driver& driver) {
             addGames(driver, "[White \"Aino\"]\n\nw:PxK@1/6 1-0\n");
             browse(driver, {"statistics", "leaderboard/entry0", "practice"});
         }},
        {"replay-dice-only",
         [](Driver& driver) {
             everyKind(driver, "dice", {"game0", "next"});
         }},
        {"replay-missing-plugin", missingPlugin},
        {"statistics-0", [](Driver& driver) { browse(driver, {"statistics"}); }},
        {"statistics-3", [](Driver& driver) { fewGames(driver, {"statistics"}); }},
        {"statistics-3-head-to-head",
         [](Driver& driver) {
             fewGames(driver, {"statistics", "tabs/1"});
         }},
        {"statistics-3-rule-sets",
         [](Driver& driver) {
             fewGames(driver, {"statistics", "tabs/2"});
         }},
        {"statistics-3-dice",
         [](Driver& driver) {
             fewGames(driver, {"statistics", "tabs/3"});
         }},
        {"statistics-3-player",
         [](Driver& driver) {
             fewGames(driver, {"statistics", "leaderboard/entry0"});
         }},
        {"statistics-40", [](Driver& driver) { manyGames(driver, {"statistics"}); }},
        {"statistics-40-head-to-head",
         [](Driver& driver) {
             manyGames(driver, {"statistics", "tabs/1"});
         }},
        {"statistics-40-rule-sets",
         [](Driver& driver) {
             manyGames(driver, {"statistics", "tabs/2"});
         }},
        {"statistics-40-dice",
         [](Driver& driver) {
             manyGames(driver, {"statistics", "tabs/3", "appDice/details"});
         }},
        {"statistics-40-player",
         [](Driver& driver) {
             manyGames(driver, {"statistics", "leaderboard/entry0"});
         }},
    };
}

std::vector<Scene> editScenes() {
    return {
        {"history-menu",
         [](Driver& driver) {
             fewGames(driver, {"history", "menu"});
         }},
        {"history-game-menu",
         [](Driver& driver) {
             fewGames(driver, {"history", "more0"});
         }},
        {"share",
         [](Driver& driver) {
             fewGames(driver, {"history", "more0", "share"});
         }},
        {"history-add",
         [](Driver& driver) {
             fewGames(driver, {"history", "menu", "addGame", "save"});
         }},
        {"history-edit",
         [](Driver& driver) {
             addGames(driver, readFile(dataPath("records/version-2.pgn")));
             browse(driver, {"history", "more1", "editGame"});
         }},
        {"history-differences",
         [](Driver& driver) {
             const QByteArray records = readFile(dataPath("records/version-2.pgn"));
             addGames(driver, records);
             QGuiApplication::clipboard()->setText(
                 QString::fromUtf8(records).replace("Aino", "Lumi"));
             browse(driver, {"history", "menu", "import", "importClipboard"});
         }},
        {"history-deleted",
         [](Driver& driver) {
             fewGames(driver, {"history", "menu", "copyGames", "done", "more0", "delete", "menu",
                               "import", "importClipboard"});
             driver.page().findChild<QObject*>("undoTime")->setProperty("running", false);
         }},
        {"game-picture",
         [](Driver& driver) {
             addGames(driver, conformanceRecords(1));
             addReviews(driver);
             browse(driver, {"history", "more0", "share", "sharePicture"});
         }},
        {"evening-picture",
         [](Driver& driver) {
             startEvening(driver);
             browse(driver, {"share", "sharePicture"});
         }},
    };
}

} // namespace

std::vector<Scene> historyScenes() {
    std::vector<Scene> scenes;
    for (const auto& group : {listScenes(), reportScenes(), editScenes()})
        scenes.insert(scenes.end(), group.begin(), group.end());
    return scenes;
}

} // namespace hiki::test
