// Fingers that tap twice, too early or too late.

#include "engine/record/writer.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

using namespace hiki;
using namespace hiki::test;
using namespace std::chrono_literals;

namespace {

struct Situation {
    const char* name;
    std::function<void(Driver&)> reach;
};

void timedGame(Driver& driver) {
    driver.remember("timed", true);
    driver.open(Skirmish);
    driver.play("e1e2");
}

void diceOnly(Driver& driver) {
    driver.app().start(NewGameForm::DiceOnly);
    driver.settle();
    driver.dice.append("1111");
    driver.tapAll(
        {"white-pawn", "black-pawn", "distance1", "white-rook", "black-pawn", "distance3"});
}

void startRolling(Driver& driver) {
    driver.open(Skirmish);
    driver.dice.append("1111");
    driver.holdAnimations();
    driver.tap("roll");
}

std::vector<Situation> situationsOfATurn() {
    return {
        {"acting", [](Driver& driver) { driver.open(Skirmish); }},
        {"a piece selected",
         [](Driver& driver) {
             driver.open(Skirmish);
             driver.tapSquare("e1");
         }},
        {"aimed",
         [](Driver& driver) {
             driver.open(Skirmish);
             driver.tapSquare("d5");
         }},
        {"in a volley",
         [](Driver& driver) {
             driver.open(Skirmish);
             driver.play("e4xd5/1");
         }},
        {"thinking",
         [](Driver& driver) {
             driver.remember("level", 5);
             driver.open("start", Mode::Screen, true);
             driver.play("e2e4");
             // This keeps the computer from answering.
             driver.board().setProperty("inFront", false);
         }},
        {"choosing after a hit",
         [](Driver& driver) {
             driver.open("r3k3/1P6/8/8/8/8/3p4/4K3 w - -");
             driver.play("b7xa8:open/5");
         }},
        {"promoting",
         [](Driver& driver) {
             driver.open("7k/1P6/8/8/8/8/3p4/4K3 w - -");
             driver.drag("b7", "b8");
         }},
        {"entering dice",
         [](Driver& driver) {
             driver.open(Skirmish, Mode::FollowBoard);
             driver.tapAll({"realDice", "strike d1xd5", "roll", "face6"});
         }},
        {"rolling", startRolling},
        {"showing",
         [](Driver& driver) {
             startRolling(driver);
             driver.board().advance();
         }},
        {"instructing",
         [](Driver& driver) {
             driver.open("4k3/8/4p3/3p4/4P3/8/8/4K3 w - -", Mode::FollowBoard);
             driver.play("e4xd5/6");
         }},
        {"restoring",
         [](Driver& driver) {
             driver.open(Skirmish, Mode::FollowBoard);
             driver.play("e1e2");
             driver.tap("undo");
         }},
    };
}

std::vector<Situation> otherSituations() {
    return {
        {"asked for a take-back",
         [](Driver& driver) {
             timedGame(driver);
             driver.tap("undo");
         }},
        {"asked face to face",
         [](Driver& driver) {
             timedGame(driver);
             driver.set("seating", Settings::FaceToFace);
             driver.tap("nearSeat/undo");
         }},
        {"paused",
         [](Driver& driver) {
             timedGame(driver);
             driver.tap("pause");
         }},
        {"in the menu",
         [](Driver& driver) {
             driver.open(Skirmish);
             driver.tapSquare("d5");
             driver.tap("menu");
         }},
        {"looking back",
         [](Driver& driver) {
             timedGame(driver);
             driver.tapAll({"menu", "turnList"});
         }},
        {"over",
         [](Driver& driver) {
             driver.open("8/8/8/4k3/4K3/8/8/8 w - -", Mode::FollowBoard);
             driver.play("e4xe5/6");
         }},
        {"dice only", diceOnly},
        {"dice only, called",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tapAll({"white-queen", "black-king"});
         }},
        {"dice only, real dice",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tapAll({"realDice", "white-queen", "black-king", "distance3"});
         }},
        {"dice only, in the menu",
         [](Driver& driver) {
             diceOnly(driver);
             driver.tap("menu");
         }},
    };
}

std::vector<Situation> situations() {
    std::vector<Situation> all = situationsOfATurn();
    std::ranges::move(otherSituations(), std::back_inserter(all));
    return all;
}

/// The buttons in sight, the squares that a piece may move to, and d5 once it is aimed at.
QList<QPoint> targetsOf(Driver& driver) {
    QList<QQuickItem*> items = visibleItems(driver.window()->contentItem());
    const auto sheet = std::ranges::find_if(
        items, [](const QQuickItem* item) { return item->inherits("QQuickPopupItem"); });
    if (sheet != items.end())
        items = visibleItems(*sheet);
    QList<QPoint> points;
    for (const QQuickItem* item : std::as_const(items)) {
        // Aim and roll are a pair of taps that is meant, and so are two dice that show alike.
        const bool isADie =
            item->objectName().startsWith("face") && item->property("repeats").toBool();
        const bool rolls = item->objectName() == "square35" && driver.board().board()->aimed();
        if ((item->inherits("QQuickAbstractButton") && item->isEnabled() && !isADie) || rolls ||
            item->property("moveTarget").toBool())
            points << item->mapToScene(item->boundingRect().center()).toPoint();
    }
    return points;
}

/// The record and the phase of the game on the screen, and the page in front.
QString outcomeOf(Driver& driver) {
    QString outcome = QString(driver.page().metaObject()->className()).section('_', 0, 0);
    if (GameModel* game = driver.app().game()) {
        GameRecord record = game->controller().record();
        record.header.id = record.header.date = record.header.time = {};
        outcome += QString(" in phase %1 %2\n")
                       .arg(game->controller().phase().index())
                       .arg(game->pad()->state().facesText) +
                   QString::fromStdString(writeRecord(record));
    }
    return outcome;
}

} // namespace

class DoubleTapTest : public QObject {
    Q_OBJECT

    std::vector<Situation> m_situations = situations();

private slots:
    void givesTheRecordOfOneTap_data() {
        QTest::addColumn<int>("situation");
        for (int situation = 0; situation < std::ssize(m_situations); ++situation)
            QTest::newRow(m_situations[situation].name) << situation;
    }

    /// Each further tap comes 20, 150 and 300 ms after the last, and a little to its side.
    void givesTheRecordOfOneTap() {
        QFETCH(const int, situation);
        Driver driver;
        const auto reach = [&] {
            driver.reset();
            m_situations[situation].reach(driver);
            driver.settle();
            driver.dice.improvise(3);
        };
        reach();
        const QList<QPoint> targets = targetsOf(driver);
        QVERIFY(targets.size() >= 3);
        for (const QPoint target : targets) {
            reach();
            driver.tapAt(target);
            const QString single = outcomeOf(driver);
            for (const Milliseconds gap : {20ms, 150ms, 300ms}) {
                reach();
                driver.tapAt(target);
                driver.tapAt(target + QPoint(5, -4), gap);
                QCOMPARE(outcomeOf(driver), single);
            }
        }
    }

    void aimingAndRollingMayBeOneDoubleTap() {
        Driver driver;
        driver.open(Skirmish);
        driver.dice.append("1111");
        driver.tapSquare("d5");
        driver.tapAt(driver.centreOfSquare("d5"), 150ms);
        QCOMPARE(driver.board().game().events().size(), 1);
        driver.tap("strike d1xd5");
        driver.tap("roll", 150ms);
        QCOMPARE(driver.dice.left(), "");
    }

    void quickPlayStaysQuick() {
        Driver driver(SmallPhone);
        driver.open("start");
        for (const char* square : {"e2", "e3", "e7", "e5", "e3", "e4", "d7", "d5", "e4", "d5"})
            driver.tapAt(driver.centreOfSquare(square), 120ms);
        driver.dice.append("1");
        driver.tap("roll", 120ms);
        QCOMPARE(driver.board().game().events(),
                 gameOf("start", "e2e3 e7e5 e3e4 d7d5 e4xd5/1 end").events());
    }

    void skippingTwiceDoesNotRollForTheOpponent() {
        Driver driver;
        startRolling(driver);
        driver.tap("roll", 500ms);
        driver.tap("roll", 300ms);
        driver.tap("roll", 300ms);
        QCOMPARE(driver.position(), "4k3/8/8/3p1p2/4P3/8/8/3RK3 b - - 0 1");
    }

    void aSkipThatComesJustTooLateDoesNothing() {
        Driver driver;
        startRolling(driver);
        driver.touchTime += 2s;
        driver.board().skip();
        driver.settle();
        driver.tap("roll", 200ms);
        QCOMPARE(driver.position(), "4k3/8/8/3p1p2/4P3/8/8/3RK3 b - - 0 1");
        driver.dice.append("1");
        driver.tap("roll", 400ms);
        QCOMPARE(driver.dice.left(), "");
    }

    void aSecondTapThatWaitedForTheFirstIsStillDoubled() {
        Driver driver;
        driver.tapAll({"lineup", "timed", "done", "twoPlayers"});
        driver.tap("menu");
        driver.touchDelay = 900ms;
        driver.tapAt({370, 20}, 1000ms);
        QVERIFY(driver.shows("resign"));
    }

    void onlyAMouseHovers() {
        Driver driver;
        driver.tapAll({"settings", "back"});
        const QQuickItem& row = *driver.find("settings");
        QVERIFY(!row.property("hoverEnabled").toBool());
        for (const int x : {5, 10})
            QTest::mouseMove(driver.window(), row.mapToScene(QPointF(x, 10)).toPoint());
        QTRY_VERIFY(row.property("hovered").toBool());
    }

    void aDoubleTapLeavesAMenuOpen() {
        Driver driver;
        driver.open(Skirmish);
        driver.tap("menu");
        driver.tapAt({370, 20}, 150ms);
        QVERIFY(driver.shows("resign"));
    }
};

HIKI_TEST(DoubleTapTest, QGuiApplication)
#include "double_tap_test.moc"
