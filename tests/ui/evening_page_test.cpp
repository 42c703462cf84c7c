// An evening of games, by touch.

#include "app/history/link.h"
#include "app/history/transfer.h"
#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

#include <QClipboard>

using namespace hiki;
using namespace hiki::test;

namespace {

QString pairOf(Driver& driver) {
    return driver.text("nextWhite") + " – " + driver.text("nextBlack");
}

QString standingsOf(Driver& driver) {
    QStringList lines;
    for (int place = 0; const QQuickItem* line = driver.find(QString("standing%1").arg(place));
         ++place)
        lines << line->property("name").toString() + ' ' + line->property("points").toString();
    return lines.join(", ");
}

} // namespace

class EveningPageTest : public QObject {
    Q_OBJECT

private slots:
    void whoLeavesWithoutAGameLeavesTheTable() {
        Driver driver;
        startEvening(driver);
        browse(driver, {"player Lumi"});
        QCOMPARE(standingsOf(driver), "Aino 2, Väinö 0");
    }

    void beginsAtHomeAndChangesItsRulesOnItsPage() {
        Driver driver;
        driver.remember("ruleIds", QStringList{"rook"});
        driver.tap("startEvening");
        driver.type("whiteName/field", "Aino");
        driver.type("blackName/field", "Lumi");
        browse(driver, {"saveNames"});
        driver.restart();
        browse(driver, {"continueEvening"});
        QCOMPARE(driver.text("terms"), "Rook's arrow");
        browse(driver, {"terms", "ruleSet rook", "ruleSet tavern", "done"});
        QCOMPARE(driver.text("terms"), "Tavern board");
        browse(driver, {"start", "menu", "resign", "answer1", "evening"});
        QCOMPARE(Wording::ids(driver.board().rules()), QStringList{"tavern"});
        QCOMPARE(driver.text("terms"), "Tavern board");
        QCOMPARE(standingsOf(driver), "Lumi 1, Aino 0");
    }

    void theNextGameKeepsWhatWasChosenUntilOthersAreThere() {
        Driver driver;
        startEvening(driver);
        const QString proposed = pairOf(driver);
        browse(driver, {"swap", "mode/1"});
        const QString chosen = pairOf(driver);
        QVERIFY(chosen != proposed);
        browse(driver, {"terms", "ruleSet tavern", "done"});
        QCOMPARE(pairOf(driver), chosen);
        driver.restart();
        browse(driver, {"continueEvening"});
        QCOMPARE(pairOf(driver), chosen);
        browse(driver, {"player Lumi"});
        QVERIFY(chosen.contains("Lumi") && !pairOf(driver).contains("Lumi"));
        browse(driver, {"start"});
        QCOMPARE(driver.board().header().mode, Mode::FollowBoard);
        QCOMPARE(Wording::ids(driver.board().rules()), QStringList{"tavern"});
    }

    void aLinkShowsAnEveningAndStoresNothingUntilItIsKept() {
        QString link;
        {
            Driver driver;
            startEvening(driver);
            browse(driver, {"share", "copyGame"});
            link = history::linkTo(QGuiApplication::clipboard()->text().toUtf8(), {}).value();
        }
        Driver driver;
        const auto stored = [&] {
            return history::countGames(*driver.application().store().connection(), {});
        };
        const auto follow = [&](const QString& text) {
            emit driver.app().device()->linkOpened(text);
            awaitHistory(driver);
        };
        follow(link.chopped(20));
        QVERIFY(driver.says("cut short") && !driver.shows("keep"));
        driver.tap("leave");
        follow(link);
        QCOMPARE(standingsOf(driver), "Aino 2, Väinö 0");
        browse(driver, {"game0", "next"});
        QCOMPARE(driver.text("stageVerdict"), "HIT");
        QCOMPARE(stored(), 0);
        browse(driver, {"back", "keep"});
        QVERIFY(driver.says("2 games added"));
        QCOMPARE(stored(), 2);
        browse(driver, {"undoImport", "done"});
        QVERIFY(stored() == 0 && driver.shows("keep"));
    }

    void threeFriendsPlayAnEvening() {
        Driver driver;
        startEvening(driver);
        QCOMPARE(standingsOf(driver), "Aino 2, Väinö 0, Lumi 0");
        QCOMPARE(pairOf(driver), "Lumi – Aino");
        driver.tap("start");
        driver.call("w:QxK@3/666");
        awaitHistory(driver);
        QCOMPARE(standingsOf(driver), "Aino 2, Lumi 1, Väinö 0");
        QVERIFY(!driver.shows("rematch"));

        driver.restart();
        browse(driver, {"continueEvening", "pairing/2", "mode/1"});
        QCOMPARE(pairOf(driver), "Väinö – Lumi");
        QCOMPARE(driver.text("bye"), "Aino sits out this round.");
        driver.tapAll({"start", "menu", "offerDraw", "answer1"});
        QCOMPARE(driver.board().header().mode, Mode::FollowBoard);
        browse(driver, {"evening", "player Aino"});
        QCOMPARE(pairOf(driver), "Lumi – Väinö");
        browse(driver, {"player Lumi"});
        QVERIFY(driver.says("An evening needs two players"));
        browse(driver, {"endEvening"});
        QCOMPARE(driver.text("eveningVerdict"), "Aino wins the evening");
        QCOMPARE(standingsOf(driver), "Aino 2, Lumi 1½, Väinö ½");
        QVERIFY(driver.says("Lumi · white queen → black king"));
        browse(driver, {"eveningGames"});
        QCOMPARE(driver.text("total"), "4 games");
        driver.restart();
        QVERIFY(!driver.shows("continueEvening"));
    }

    void theHistoryGroupsAndFiltersByEveningAndARecordCarriesIt() {
        QByteArray records;
        {
            Driver driver;
            startEvening(driver);
            driver.tapAll({"start", "menu", "winner/0"});
            history::Database database(driver.application().store().path());
            history::exportGames(database, {}, [&](const std::string& record) {
                records.append(record.c_str());
            }).finish();
        }
        Driver driver;
        addGames(driver, conformanceRecords(2) + records);
        browse(driver, {"history"});
        QCOMPARE(driver.text("total"), "5 games");
        QCOMPARE(driver.text("game0"), "Sauna");
        QCOMPARE(driver.text("game4"), "Lumi – Åsa O'Neil");
        browse(driver,
               {"filter",
                "evening " + QString::fromUtf8(records).section("[EveningId \"", 1).left(36),
                "done"});
        QCOMPARE(driver.text("total"), "3 games");
        browse(driver, {"game0"});
        QCOMPARE(standingsOf(driver), "Aino 2, Lumi 1, Väinö 0");
        browse(driver, {"endEvening"});
        QCOMPARE(pairOf(driver), "Väinö – Lumi");
    }

    void aRenamedPlayerKeepsTheirPlace() {
        Driver driver;
        startEvening(driver);
        browse(driver, {"back", "back", "history", "menu", "editPlayers", "Aino"});
        driver.type("newName", "Aino K");
        browse(driver, {"apply", "back", "continueEvening"});
        QCOMPARE(standingsOf(driver), "Aino K 2, Väinö 0, Lumi 0");
    }

    void theComputerCanBeAPlayer() {
        Driver driver;
        driver.tapAll({"computer", "menu", "resign", "answer1", "menu"});
        QVERIFY(driver.text("result") == "You lost" && !driver.shows("startEvening"));
        driver.tap("close");
        driver.open("8/8/8/4k3/4K3/8/8/8 w - -", Mode::Screen, true);
        driver.play("e4xe5/6");
        driver.tapAll({"menu", "startEvening"});
        QVERIFY(!driver.find("saveNames")->isEnabled());
        driver.type("whiteName/field", "Aino");
        browse(driver, {"saveNames", "mode/2"});
        QCOMPARE(standingsOf(driver), "Aino 1, Computer (Casual) 0");
        QVERIFY(!driver.find("start")->isEnabled());
        driver.tapAll({"mode/0", "start"});
        QCOMPARE(driver.board().header().computerLevels[Color::White], 2);
    }

    void aThirteenthPlayerIsRefused() {
        Driver driver;
        startEvening(driver);
        for (int number = 4; number <= 13; ++number) {
            driver.type("newcomer", QString("Player %1").arg(number));
            browse(driver, {"addPlayer"});
        }
        QVERIFY(driver.says("at most 12 players"));
        QCOMPARE(driver.text("newcomer"), "Player 13");
    }

    void aScoreDoesNotPassToANewcomer() {
        Driver driver;
        driver.remember("whiteName", "Aino");
        driver.tapAll({"diceOnly", "menu", "winner/0", "rematch", "menu", "names"});
        driver.type("blackName/field", "Lumi");
        driver.tapAll({"saveNames", "menu", "winner/2"});
        awaitReviews(driver);
        QVERIFY(!driver.shows("score"));
    }
};

HIKI_TEST(EveningPageTest, QGuiApplication)
#include "evening_page_test.moc"
