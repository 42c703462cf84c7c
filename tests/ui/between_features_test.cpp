// One feature is used in the middle of another, on a phone and on a tablet.

#include "app/history/reviews.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

using namespace hiki;
using namespace hiki::test;

namespace {

QSize screenSize() {
    QFETCH_GLOBAL(QSize, size);
    return size;
}

GameRecord stored(Driver& driver, const std::string& id) {
    return driver.application().store().load(id);
}

void renameBlack(Driver& driver, const QString& name) {
    driver.type("blackName/field", name);
    browse(driver, {"save"});
}

void inventShieldWall(Driver& driver) {
    driver.tapAll({"lineup", "invent", "start1", "save", "done", "twoPlayers"});
}

std::vector<std::string> ruleIdsOf(Driver& driver) {
    return driver.board().rules().ids();
}

} // namespace

class BetweenFeaturesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("phone") << Phone;
        QTest::newRow("tablet") << WideTablet;
    }

    void aReleasedHistoryIsPlayedOnEditedAndAnalysed() {
        Driver driver(screenSize());
        QVERIFY(QFile::copy(dataPath("databases/version-1.sqlite"), driver.path("old.sqlite")));
        driver.restartOn(driver.path("old.sqlite"));
        browse(driver, {"continue0"});
        const std::string id = driver.board().header().id;
        driver.tap("option0");
        driver.play("e8e7");
        const std::vector<Event> played = driver.board().game().events();
        browse(driver, {"back", "history", "more1", "editGame"});
        renameBlack(driver, "Eero");
        browse(driver, {"game1", "last", "analyse"});
        QTRY_VERIFY_WITH_TIMEOUT(driver.shows("candidate0"), 60'000);
        driver.restart();
        QCOMPARE(stored(driver, id).header.names[Color::Black], "Eero");
        QCOMPARE(stored(driver, id).game.events(), played);
    }

    void anUnfinishedGameIsEditedAndGoesOn() {
        Driver driver(screenSize());
        const std::string id = driver.open("start").header().id;
        driver.play("e2e4");
        browse(driver, {"back", "history", "more0", "editGame"});
        renameBlack(driver, "Eero");
        browse(driver, {"back", "continue0"});
        driver.play("d7d5");
        QCOMPARE(stored(driver, id).header.names[Color::Black], "Eero");
        QCOMPARE(stored(driver, id).game.events().size(), 2);
    }

    void aGameIsEditedWhileItsResultIsOpen() {
        Driver driver(screenSize());
        const std::string id = driver.open("8/8/8/4k3/4K3/8/8/8 b - -").header().id;
        driver.play("e5xe4/6");
        browse(driver, {"replay", "menu", "editGame"});
        renameBlack(driver, "Eero");
        browse(driver, {"back"});
        QCOMPARE(driver.text("result"), "Eero wins");
        driver.tap("rematch");
        QCOMPARE(driver.board().header().names[Color::White], "Eero");
        QCOMPARE(stored(driver, id).header.names[Color::Black], "Eero");
    }

    void aGameIsMadeUnfinishedWhileItsResultIsOpen() {
        Driver driver(screenSize());
        const std::string id = driver.open("start").header().id;
        driver.play("e2e4");
        browse(driver, {"menu", "resign", "answer1", "replay", "menu", "editGame", "unfinished",
                        "save", "back"});
        driver.play("d7d5");
        QCOMPARE(stored(driver, id).game.events().size(), 2);
    }

    void aGameOpensOverAPageThatShowsTheModelOfAnother() {
        Driver driver(screenSize());
        addGames(driver, conformanceRecords(1));
        browse(driver, {"history", "more0", "editGame"});
        driver.app().start(NewGameForm::TwoPlayers);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        driver.tap("back");
        QVERIFY(driver.shows("twoPlayers"));
    }

    void anOlderBackupLeavesAGameAsFarAsItHasCome() {
        Driver driver(screenSize());
        driver.open("start");
        driver.play("e2e4");
        browse(driver, {"back", "history", "menu", "backUp"});
        chooseFile(driver, driver.path("early"));
        browse(driver, {"done", "back", "continue0"});
        driver.play("d7d5 e4xd5/1");
        const QString position = driver.position();
        browse(driver, {"back", "history", "menu", "import", "importFile"});
        chooseFile(driver, driver.path("early.sqlite"));
        browse(driver, {"done", "back", "continue0"});
        QCOMPARE(driver.position(), position);
    }

    void aBackupBringsNoMoveBackThatWasTakenBack() {
        Driver driver(screenSize());
        driver.open("start");
        driver.play("e2e4 d7d5");
        browse(driver, {"back", "history", "menu", "backUp"});
        chooseFile(driver, driver.path("other"));
        browse(driver, {"done", "back", "continue0", "undo", "answer1"});
        driver.play("f7f5");
        const QString position = driver.position();
        browse(driver, {"back", "history", "menu", "import", "importFile"});
        chooseFile(driver, driver.path("other.sqlite"));
        browse(driver, {"done", "back", "continue0"});
        QCOMPARE(driver.position(), position);
        driver.play("e4xf5/6");
        QCOMPARE(stored(driver, driver.board().header().id).game.events(),
                 driver.board().game().events());
    }

    void aDeletedHouseRuleStaysInItsGameAndItsRematchOnly() {
        Driver driver(screenSize());
        inventShieldWall(driver);
        driver.play("e2e4");
        driver.tapAll({"back", "lineup", "edit shield-wall", "menu", "deleteRule", "confirmDelete",
                       "back", "continue0"});
        QCOMPARE(ruleIdsOf(driver), std::vector<std::string>{"shield-wall"});
        driver.tapAll({"menu", "resign", "answer1", "rematch"});
        QCOMPARE(ruleIdsOf(driver), std::vector<std::string>{"shield-wall"});
        driver.tapAll({"back", "twoPlayers"});
        QVERIFY(ruleIdsOf(driver).empty());
    }

    void anEveningKeepsAHouseRuleThatIsDeleted() {
        Driver driver(screenSize());
        inventShieldWall(driver);
        driver.tapAll({"menu", "resign", "answer1", "menu", "startEvening"});
        driver.type("whiteName/field", "Aino");
        driver.type("blackName/field", "Eero");
        browse(driver, {"saveNames"});
        driver.restart();
        browse(driver, {"lineup", "edit shield-wall", "menu", "deleteRule", "confirmDelete", "back",
                        "continueEvening", "start"});
        QCOMPARE(ruleIdsOf(driver), std::vector<std::string>{"shield-wall"});
    }

    void aClockStandsThroughDiceOnly() {
        Driver driver(screenSize());
        driver.remember("timed", true);
        driver.open("4k3/8/8/3p4/4P3/8/8/4K3 w - -", Mode::FollowBoard);
        driver.play("e1e2 e8e7");
        driver.now += std::chrono::seconds(20);
        driver.tapAll({"menu", "toDiceOnly"});
        driver.now += std::chrono::hours(1);
        driver.call("w:PxP@1/1");
        driver.tapAll({"menu", "correct"});
        for (const char* square : {"e2", "e4", "e7", "d5"})
            driver.tapSquare(square);
        driver.tap("accept");
        QVERIFY(!driver.board().state().over);
        QCOMPARE(driver.board().property("white").value<QObject*>()->property("time"), "9:45");
    }

    void aReviewedGameWhosePluginIsGoneIsPassedOver() {
        Driver driver(screenSize());
        addGames(driver,
                 "[White \"Aino\"] [Black \"Eero\"] [FEN \"8/8/8/4k3/4K3/8/8/8 w - - 0 1\"]\n"
                 "1. e4d4 e5xd4/6 0-1\n\n");
        browse(driver, {"statistics"});
        awaitReviews(driver);
        browse(driver, {"back"});
        history::Database database(driver.application().store().path());
        database.run("UPDATE games SET rules = 'sauna'");
        browse(driver, {"statistics", "leaderboard/entry1", "practice"});
        QVERIFY(driver.says("No mistakes to practise"));
        browse(driver, {"back", "back", "back", "history", "game0"});
        QVERIFY(driver.says("cannot be replayed") && !driver.shows("analyse"));
        database.run("UPDATE review_versions SET version = version - 1");
        browse(driver, {"back", "back", "statistics"});
        awaitReviews(driver);
        QVERIFY(!driver.shows("skill") && !driver.shows("reviewing"));
    }

    void aPlayerOfAnEveningsGameIsSwappedInTheHistory() {
        Driver driver(screenSize());
        startEvening(driver);
        browse(driver, {"eveningGames", "more1", "editGame"});
        renameBlack(driver, "Eero");
        browse(driver, {"back"});
        QVERIFY(driver.says("Eero"));
        driver.tap("start");
        QCOMPARE(driver.board().header().names[Color::White], "Lumi");
    }

    void aStrikeThatIsAimedOnTheBoardStaysInViewInTheList() {
        Driver driver(screenSize());
        driver.open("4k3/8/8/pppppppp/PPPPPPPP/8/8/4K3 w - -");
        driver.tapSquare("h4");
        driver.tapSquare("h5");
        for (const QSize size : {screenSize(), SmallPhone.transposed(), Tablet, Phone}) {
            driver.resize(size);
            const QQuickItem* row = driver.find("strike h4xh5");
            const QQuickItem* list = driver.find("strikes");
            QVERIFY(row != nullptr);
            QVERIFY(list->contains(row->mapToItem(list, {1, row->height() - 1})));
        }
    }
};

HIKI_TEST(BetweenFeaturesTest, QGuiApplication)
#include "between_features_test.moc"
