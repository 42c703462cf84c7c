// One game, continued in two windows.

#include "tests/support/suite.h"
#include "tests/ui/driver.h"

using namespace hiki;
using namespace hiki::test;
using namespace std::chrono_literals;

namespace {

/// Begins a game in the driver's window, and plays on in it from another.
std::string playOnElsewhere(Driver& driver) {
    driver.tap("twoPlayers");
    driver.play("e2e4");
    history::Store other(driver.application().store().path(), catalog());
    GameRecord record = other.resume(driver.board().header().id);
    record.game = gameOf("start", "e2e4 d7d5 e4xd5/6 end");
    other.save(record);
    return record.header.id;
}

} // namespace

class TwoWindowsTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveOverwritesNothingAndTheWindowSaysSo() {
        Driver driver;
        const std::string id = playOnElsewhere(driver);
        driver.play("e7e5");
        QCOMPARE(driver.text("promptTitle"), "This game went on in another window");
        QVERIFY_CONTAINS(driver.find("square35")->property("description").toString(),
                         "d5, white pawn");
        driver.tap("answer0");
        driver.play("g8f6");
        QCOMPARE(driver.application().store().load(id).game.events(),
                 gameOf("start", "e2e4 d7d5 e4xd5/6 end g8f6").events());
    }

    void backOverwritesNothing() {
        Driver driver;
        driver.remember("timed", true);
        const std::string id = playOnElsewhere(driver);
        driver.now += 10s;
        driver.tap("back");
        QCOMPARE(driver.application().store().load(id).game.events().size(), 4);
        QVERIFY(driver.shows("continue0") && !driver.shows("moreGames"));
    }
};

HIKI_TEST(TwoWindowsTest, QGuiApplication)
#include "two_windows_test.moc"
