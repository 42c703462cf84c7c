// Seeded games of every way to play are restarted at random moments.

#include "engine/rules/actions.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "tests/ui/history_scenes.h"

using namespace hiki;
using namespace hiki::test;

namespace {

constexpr int StepsInAWay = 60;
constexpr int StepsBetweenRestarts = 4;
const char* const Melee =
    "r3k2r/1P2b1p1/3ppq2/2PQPN2/5n2/6P1/1p4B1/R3K2R w KQkq - 0 1 rules=bishop,queen,rook";

/// Every text and control, and where each square is.
QStringList screenOf(Driver& driver) {
    // A king's danger is worked out between frames.
    while (!Runner::instance().isIdle() || driver.board().state().busy)
        driver.settle();
    driver.settle();
    // The turn list may be scrolled a little differently.
    QStringList lines{QString("%1 turn rows").arg(driver.board().view()->log()->rowCount())};
    QList<QQuickItem*> items = visibleItems(&driver.page());
    for (QQuickItem* row : QList(items)) {
        if (row->objectName().startsWith("event"))
            items.removeIf(
                [row](QQuickItem* item) { return item == row || row->isAncestorOf(item); });
    }
    for (QQuickItem* item : std::as_const(items)) {
        const bool isSquare = item->property("moveTarget").isValid();
        const QString text = item->property(isSquare ? "description" : "text").toString();
        if (!text.isEmpty() && item->opacity() > 0)
            lines << text + (item->isEnabled() ? "" : " (off)") +
                         (isSquare ? QString(" at %1").arg(item->mapToScene({}).y()) : QString());
    }
    lines.sort();
    return lines;
}

QString differences(QStringList lines, const QStringList& others) {
    for (const QString& line : others)
        lines.removeOne(line);
    return lines.join(" | ");
}

class Player {
public:
    Player(Driver& driver, unsigned seed) : m_driver(driver), m_random(seed) {}

    std::size_t below(std::size_t limit) { return m_random() % limit; }

    void step() {
        Controller& controller = m_driver.board().controller();
        const std::size_t choice = below(20);
        if (choice == 0)
            controller.handle(command::AskTakeBack{});
        else if (choice == 1)
            controller.handle(below(2) == 0 ? Command(command::OfferDraw{}) : command::Resign{});
        else if (choice == 2)
            controller.handle(below(3) == 0 ? Command(command::SwitchToDiceOnly{})
                                            : command::TurnBoard{});
        else if (!controller.isIn<phase::Acting>() || choice > 12)
            tapAny();
        else if (controller.hasBoard())
            controller.handle(command::Act{anyAction(controller.game())});
        else
            controller.handle(
                command::Call{{Colors[below(2)], PieceTypes[1 + below(4)], PieceTypes[below(5)],
                               1 + static_cast<int>(below(2))}});
        m_driver.settle();
    }

private:
    Action anyAction(const Game& game) {
        const ActionList actions(game.rules(), game.position());
        return actions[below(actions.strikeCount() > 0 && below(2) == 0 ? actions.strikeCount()
                                                                        : actions.size())];
    }

    void tapAny() {
        static const QRegularExpression Names(
            R"(^(answer\d|option\d|roll|rollAll|endTurn|rematch|remove .*|listed .*)$)");
        QList<QQuickItem*> buttons = visibleItems(&m_driver.page());
        buttons.removeIf(
            [](const QQuickItem* item) { return !Names.match(item->objectName()).hasMatch(); });
        if (!buttons.isEmpty())
            m_driver.tap(*buttons[static_cast<qsizetype>(below(buttons.size()))]);
    }

    Driver& m_driver;
    std::mt19937 m_random;
};

} // namespace

class RestartTest : public QObject {
    Q_OBJECT

private slots:
    void changesNothingOnTheScreen_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<bool>("againstComputer");
        QTest::addColumn<int>("seating");
        QTest::newRow("dice only") << indexOf(Mode::DiceOnly) << false << 0;
        QTest::newRow("follow") << indexOf(Mode::FollowBoard) << false << 0;
        QTest::newRow("follow the computer") << indexOf(Mode::FollowBoard) << true << 0;
        QTest::newRow("side by side") << indexOf(Mode::Screen) << false << 0;
        QTest::newRow("face to face") << indexOf(Mode::Screen) << false << 1;
        QTest::newRow("pass the device") << indexOf(Mode::Screen) << false << 2;
        QTest::newRow("computer") << indexOf(Mode::Screen) << true << 0;
    }

    void changesNothingOnTheScreen() {
        QFETCH(const int, mode);
        QFETCH(const bool, againstComputer);
        QFETCH(const int, seating);
        const unsigned seed = qEnvironmentVariableIntValue("HIKI_SEED") + mode * 10 + seating;
        Driver driver(mode == indexOf(Mode::DiceOnly) ? Tablet : Phone);
        driver.remember("level", 1);
        driver.set("seating", seating);
        driver.dice.improvise(seed);
        driver.open(Melee, static_cast<Mode>(mode), againstComputer);
        Player player(driver, seed);
        for (int step = 0; step < StepsInAWay; ++step) {
            if (const QStringList before = screenOf(driver);
                player.below(StepsBetweenRestarts) == 0) {
                driver.restart();
                driver.tap("continue0");
                const QStringList after = screenOf(driver);
                QVERIFY2(after == before, qPrintable(QString("step %1:\n%2\n%3")
                                                         .arg(step)
                                                         .arg(differences(before, after),
                                                              differences(after, before))));
            }
            player.step();
        }
    }

    void aRematchKeepsItsScoreItsSeatsAndItsEarlierGames() {
        Driver driver(Tablet);
        driver.remember("whiteName", "Aino");
        driver.remember("blackName", "Väinö");
        driver.set("seating", Settings::FaceToFace);
        driver.open(Skirmish);
        for (const QStringList& taps : {QStringList{"farSeat/menu", "resign"},
                                        {"farSeat/answer1"},
                                        {"rematch"},
                                        {"farSeat/menu", "resign", "farSeat/answer1"}}) {
            driver.tapAll(taps);
            driver.restart();
            driver.tap("continue0");
        }
        awaitReviews(driver);
        QCOMPARE(driver.text("score"), "Väinö  0 – 2  Aino");
        QCOMPARE(driver.board().controller().notes().series.gameIds.size(), 1U);
        driver.press(Qt::Key_Escape);
        driver.restart();
        QVERIFY(!driver.shows("continue0"));
    }

    void aPendingPutBackComesBackAsItWas() {
        Driver driver;
        driver.open("4k3/8/2p5/3p4/4P3/8/8/4K3 w - -", Mode::FollowBoard);
        driver.play("e4xd5/6 c6xd5/6");
        driver.tapAll({"answer0", "undo", "answer1"});
        driver.restart();
        driver.tap("continue0");
        QCOMPARE(driver.text("promptTitle"),
                 "Put the black pawn back on c6.\nPut the white pawn back on d5.");
        driver.tap("answer0");
        driver.restart();
        driver.tap("continue0");
        QVERIFY(!driver.shows("promptTitle"));
    }
};

HIKI_TEST(RestartTest, QGuiApplication)
#include "restart_test.moc"
