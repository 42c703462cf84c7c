// The roll and the board's marks, as they reach the screen.

#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "tests/ui/layout_audit.h"

#include <QQuickItem>

using namespace hiki;
using namespace hiki::test;

namespace {

/// Steps through the animation, and adds up the times that the page has set for it.
int timeOfAnimation(Driver& driver) {
    const auto* timer = driver.page().findChild<QObject*>("animationTimer");
    int total = 0;
    for (; driver.board().state().busy; driver.board().advance())
        total += timer->property("interval").toInt();
    return total;
}

} // namespace

class RollTest : public QObject {
    Q_OBJECT

private slots:
    void fourMissesAreOverInASecondAndAHalf_data() {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("faces");
        QTest::newRow("adjacent") << "7k/8/8/p1p1p1p1/P1P1P1P1/8/8/7K w - -"
                                  << "1231";
        QTest::newRow("long shots") << "7k/pppp4/8/8/8/8/8/RRRR3K w - -"
                                    << "661661661661";
        QTest::newRow("mixed") << "7k/pp6/8/4p1p1/4P1P1/8/8/RR5K w - -"
                               << "11661661";
    }

    void fourMissesAreOverInASecondAndAHalf() {
        QFETCH(const QString, position);
        QFETCH(const QString, faces);
        Driver driver;
        for (const auto& [animation, most] :
             {std::pair(Settings::NormalAnimation, 1400), std::pair(Settings::NoAnimation, 8)}) {
            driver.set("animation", animation);
            driver.open(position);
            driver.holdAnimations();
            driver.dice.append(faces);
            driver.tap("roll");
            const int time = timeOfAnimation(driver);
            QVERIFY2(time > 0 && time <= most, qPrintable(QString::number(time)));
            QCOMPARE(driver.dice.left(), "");
        }
    }

    void diceLandOneByOneAndGiveNothingAway() {
        Driver driver;
        driver.set("animation", Settings::NormalAnimation);
        driver.open("4k3/8/8/3p4/8/8/8/3RK3 w - -");
        driver.holdAnimations();
        driver.play("d1xd5/665");
        QCOMPARE(driver.find("rollStage/need")->property("targets").value<QList<int>>(),
                 QList({6, 6, 5}));
        QQuickItem* view = driver.find("rollStage/die0")->parentItem();
        for (int landed = 1; landed <= 3; ++landed) {
            view->setProperty("flown", 450 * landed);
            for (int die = 0; die < 3; ++die) {
                const QQuickItem* item = driver.find(QString("rollStage/die%1").arg(die));
                QCOMPARE(item->property("landed").toBool(), die < landed);
                QVERIFY(!item->property("judged").toBool());
            }
        }
        QVERIFY(!driver.says("HIT") && !driver.shows("fallen black-pawn"));
        driver.board().advance();
        QVERIFY(driver.says("HIT") && driver.shows("fallen black-pawn"));
    }

    void noButtonGivesAKingsFallAway() {
        Driver driver;
        driver.set("animation", Settings::NormalAnimation);
        driver.open("8/8/8/4k3/4P3/8/8/4K3 w - -");
        driver.holdAnimations();
        driver.play("e4xe5/5");
        QVERIFY(driver.find("undo")->isEnabled() && !driver.shows("result"));
    }

    void theAuditSeesWhatCoversTheBoard() {
        Driver driver;
        driver.open("4k3/8/8/3p4/8/8/8/3RK3 w - -");
        driver.holdAnimations();
        driver.play("d1xd5/665");
        QCOMPARE(layoutFaultsOf(*driver.window()), QStringList());
        driver.find("rollStage")->setY(-200);
        QVERIFY_CONTAINS(layoutFaultsOf(*driver.window()).join(' '), "covers the board");
    }

    void aKingAtRiskGlowsWithOrWithoutTheAids() {
        Driver driver;
        driver.set("aids", false);
        driver.open("4k3/8/8/8/8/8/3p4/4K3 w - -");
        QTRY_VERIFY(driver.shows("glow4"));
        QVERIFY(!driver.shows("glow60"));
        driver.play("e1f1");
        QTRY_VERIFY(!driver.shows("glow5") && !driver.shows("glow4"));
    }

    void theArrowsRowSaysArrow() {
        Driver driver(SmallPhone);
        driver.open("4k3/n7/8/8/8/8/8/R3K3 w - - 0 1 rules=rook arrow=a1");
        driver.tap("strike a1xa7");
        QCOMPARE(driver.text("strike a1xa7:arrow/where"), "a1→a7 arrow");
    }

    void aTryAtAKingLeavesItsTwoPiecesInView() {
        Driver driver(SmallPhone);
        driver.open("8/8/4k3/8/3N4/8/8/K7 w - -", Mode::FollowBoard);
        driver.holdAnimations();
        driver.play("d4xe6/11");
        QCOMPARE(driver.text("kingStage/stake"), "A six and 4 or more wins the game");
        QVERIFY(!driver.shows("rollStage"));
        for (int turns = 0; turns < 4; ++turns) {
            driver.set("tableTurns", turns);
            const QQuickItem* stage = driver.find("kingStage");
            const QRectF place = stage->mapRectToScene(stage->boundingRect());
            QVERIFY(!place.contains(driver.centreOfSquare("d4")) &&
                    !place.contains(driver.centreOfSquare("e6")));
        }
    }

    void theTurnListStaysAtTheEndOfAGame() {
        const Game game = conformanceGame(10).game;
        Driver driver(WideTablet);
        driver.open(textOf(game.rules(), game.start()));
        driver.play(game);
        const QString last = QString("event%1").arg(game.events().size());
        QTRY_VERIFY(driver.shows(last));
        const QQuickItem* row = driver.find(last);
        const QQuickItem* list = row->parentItem()->parentItem();
        QTRY_VERIFY(
            list->boundingRect().contains(row->mapToItem(list, row->boundingRect().center())));
    }
};

HIKI_TEST(RollTest, QGuiApplication)
#include "roll_test.moc"
