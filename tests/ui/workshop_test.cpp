// House rules, from the workshop to the table and the history, at phone size.

#include "tests/support/suite.h"
#include "tests/ui/history_scenes.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace hiki;
using namespace hiki::test;

namespace {

QString choice(Clause::Key key) {
    return QString("choice %1").arg(indexOf(key));
}

QString exampleText(const QString& id) {
    return QString::fromUtf8(readFile(dataPath("house-rules/" + id + ".hiki.json")));
}

void paste(Driver& driver, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    driver.tapAll({"invent", "pasteRule"});
}

QString installedRule(Driver& driver, const char* id) {
    const SharedRuleSet ruleSet = driver.application().plugins().catalog().find(id);
    return ruleSet ? QString::fromStdString(Message(ruleSet->rule).english()) : QString();
}

} // namespace

class WorkshopTest : public QObject {
    Q_OBJECT

private slots:
    void theShieldWallIsBuiltPlayedEditedAndReplayedElsewhere() {
        using enum Clause::Key;
        QString records;
        {
            Driver driver;
            driver.tapAll({"lineup", "invent", "kind0", choice(Victims), "option pawn",
                           choice(When), "option beside their own piece", choice(Friends),
                           "option pawn"});
            QVERIFY_CONTAINS(driver.text("caption"), "Needs 5 or more");
            QVERIFY(driver.says("was 4+"));
            driver.type("ruleName", "Shield wall");
            driver.tap("save");
            QVERIFY2(driver.taps() <= 12, qPrintable(QString::number(driver.taps())));
            QCOMPARE(installedRule(driver, "shield-wall"),
                     "Pawns are one harder to hit when beside their own pawn.");

            driver.tapAll({"done", "twoPlayers"});
            driver.play("e2e4 d7d5 a2a3 e7e5 e4xd5/4");
            QVERIFY(!driver.board().game().strikeAt(4)->roll.hit());
            driver.tapAll({"back", "diceOnly"});
            driver.call("w:PxP@1:shield-wall/4 b:PxP@1/4 w:QxK@1/6");
            QVERIFY(!driver.board().game().strikeAt(0)->roll.hit());
            QVERIFY(driver.board().game().strikeAt(1)->roll.hit());

            driver.tapAll({"back", "lineup", "edit shield-wall", choice(Change),
                           "option two easier", "save", "back"});
            driver.restart();
            QVERIFY_CONTAINS(installedRule(driver, "shield-wall"), "two easier");
            driver.tap("continue0");
            QVERIFY(!driver.board().game().strikeAt(4)->roll.hit());
            driver.tapAll({"menu", "rules"});
            QVERIFY(driver.says("Pawns are one harder") && !driver.says("two easier"));
            browse(driver, {"back", "back", "history", "menu", "copyGames"});
            records = QGuiApplication::clipboard()->text();
        }
        Driver elsewhere;
        QGuiApplication::clipboard()->setText(records);
        browse(elsewhere, {"history", "menu", "import", "importClipboard"});
        QVERIFY(elsewhere.says("2 games added") && elsewhere.shows("keepRule"));
        browse(elsewhere, {"done", "game1"});
        QVERIFY_CONTAINS(modelOf<Replay>(elsewhere).state().facts, "Shield wall");
        modelOf<Replay>(elsewhere).setStep(4);
        elsewhere.tap("next");
        QVERIFY(elsewhere.says("Needs 5 or more"));
        QCOMPARE(installedRule(elsewhere, "shield-wall"), "");
        elsewhere.tapAll({"tabs/0", "keepRule"});
        QVERIFY_CONTAINS(installedRule(elsewhere, "shield-wall"), "one harder");
    }

    void warnsOfAnIdleRuleAndOfAKingThatCannotFall() {
        using enum Clause::Key;
        Driver driver;
        driver.tapAll({"lineup", "invent", "kind2"});
        QVERIFY(!driver.shows("warning"));
        driver.tapAll({choice(Distance), "option 3"});
        QVERIFY(driver.says("This rule changes nothing."));
        driver.tapAll({"option All", choice(Directions), "option All", choice(Strikers),
                       "option All", choice(Victims), "option king"});
        QVERIFY(driver.says("No king can fall"));
        driver.tapAll({choice(By), "option Black's strikes"});
        QVERIFY(driver.says("White's king cannot fall"));
        driver.tapAll({"addSentence", "kind5", "sentence1/" + choice(Strikers), "option king",
                       "option knight"});
        QVERIFY(driver.says("Kings"));
    }

    void asksForANameAndBeforeChangesAreLost() {
        Driver driver;
        driver.tapAll({"lineup", "invent", "kind6", "save"});
        QVERIFY(driver.says("Give the rule a name."));
        driver.tapAll({"back", "dropChanges"});
        QVERIFY(driver.shows("invent") && !driver.shows("edit house"));
        driver.tapAll({"invent", "start1", "back", "keepChanges"});
        QVERIFY(driver.find("ruleSet shield-wall")->property("chosen").toBool());
        driver.tapAll({"edit shield-wall", "back", "edit shield-wall", "menu", "deleteRule",
                       "confirmDelete", "done", "twoPlayers"});
        QVERIFY(driver.board().rules().ids().empty());
    }

    void aRuleTravelsAsTextAndNeverReplacesOneThatIsHere() {
        Driver driver;
        driver.tap("lineup");
        paste(driver, "Try this:\n```" + exampleText("throne") + "```");
        driver.tapAll({"menu", "copyRule", "done", "save"});
        QCOMPARE(compactTextOf(parseHouseRule(QGuiApplication::clipboard()->text())),
                 compactTextOf(parseHouseRule(exampleText("throne"))));
        paste(driver, exampleText("throne").replace("1}", "2}"));
        driver.tap("save");
        QVERIFY_CONTAINS(installedRule(driver, "throne"), "one harder");
        QVERIFY_CONTAINS(installedRule(driver, "throne-2"), "two harder");
        paste(driver, exampleText("throne").replace("home-rank", "throne"));
        QVERIFY(driver.says("clauses[0].when"));
    }

    void aRuleTravelsAsAFile() {
        Driver driver;
        driver.tapAll({"lineup", "invent", "start3", "menu", "saveRule"});
        const QString file = driver.path("mine.json");
        chooseFile(driver, file);
        browse(driver, {"done", "back", "dropChanges", "invent", "openRule"});
        chooseFile(driver, file);
        driver.tap("save");
        QVERIFY_CONTAINS(installedRule(driver, "fireball"), "Queens may shoot");
    }

    void aClashIsExplainedAtItsCard() {
        Driver driver;
        driver.tapAll({"lineup", "ruleSet rook"});
        paste(driver, exampleText("javelins").replace("\"javelin\"", "\"arrow\""));
        driver.tap("save");
        QVERIFY(driver.says("both use the id \"arrow\""));
        driver.tapAll({"ruleSet rook", "ruleSet javelins", "done", "twoPlayers"});
        QCOMPARE(driver.board().rules().ids(), std::vector<std::string>{"javelins"});
    }

    void theTrialFindsAHandicapAndCanBeStopped() {
        Driver driver;
        driver.tapAll({"lineup", "ruleSet tavern", "invent", "start0", "trial"});
        QTRY_VERIFY_WITH_TIMEOUT(driver.says("It favours White"), 300'000);
        driver.tap("trial");
        QCOMPARE(driver.text("trial"), "Play more games");
        QVERIFY(driver.says("times a game") && driver.says("Also on: Tavern board."));
        driver.tapAll({choice(Clause::Key::Change), "option two easier"});
        QVERIFY(!driver.shows("verdict"));
    }

    void asksBeforeTheWindowClosesOnARuleThatIsNotSaved() {
        Driver driver;
        driver.tapAll({"lineup", "invent", "start1"});
        QVERIFY(!driver.window()->close());
        driver.tap("keepChanges");
        driver.restart();
        QVERIFY(driver.says("Shield wall"));
    }

    void aRestartKeepsARuleThatIsHalfMade() {
        Driver driver;
        driver.tapAll({"lineup", "invent", "start1"});
        driver.type("ruleName", "Wall");
        driver.restart();
        driver.tapAll({"lineup", "invent"});
        QCOMPARE(driver.text("ruleName"), "Wall");
        driver.tapAll({"save", "edit wall"});
        driver.type("ruleName", "Fence");
        driver.restart();
        driver.tapAll({"lineup", "edit wall"});
        QCOMPARE(driver.text("ruleName"), "Fence");
        driver.tapAll({"back", "dropChanges", "edit wall"});
        QCOMPARE(driver.text("ruleName"), "Wall");
        driver.tapAll({"back", "invent"});
        QVERIFY(driver.shows("start1"));
    }

    void diceOnlyFollowsSidesAndDistances() {
        Driver driver;
        driver.tapAll({"diceOnly", "chooseRules"});
        paste(driver, exampleText("little-sister").replace("[2, 7]", "[5, 7]"));
        driver.tapAll({"save", "done", "black-queen", "white-king"});
        QVERIFY(driver.shows("distance3") && !driver.shows("distance5"));
        QVERIFY(!driver.shows("question helped"));
        driver.tap("cancelCall");
        driver.call("w:PxP@1/3 w:QxK@5/111");
        QVERIFY(driver.board().game().strikeAt(0)->roll.hit());
        QCOMPARE(driver.board().game().strikeAt(1)->facts.distance, 5);
    }
};

HIKI_TEST(WorkshopTest, QGuiApplication)
#include "workshop_test.moc"
