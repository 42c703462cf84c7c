// How many taps the table games take in Follow the board.

#include "engine/notation/action_text.h"
#include "engine/record/reader.h"
#include "engine/rules/actions.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"

using namespace hiki;
using namespace hiki::test;

namespace {

const PlayedAction& playedAt(const Game& game, std::size_t index) {
    return std::get<PlayedAction>(game.events()[index]);
}

/// How many events from `index` on the plan's button would play, or 0 if it would play another.
std::size_t eventsOf(const std::vector<Action>& plan, const Game& game, std::size_t index) {
    std::size_t count = 0;
    for (const Action strike : plan) {
        const PlayedAction& played = playedAt(game, index + count++);
        if (played.action.bare() != strike.bare())
            return 0;
        if (played.roll.hit())
            break;
    }
    return count;
}

/// Before there were plans: two taps for a move or a single strike, one to roll all that was left
/// in the app's own order, and one each for a choice, another kind of strike, a hit in mid-volley
/// and an early end.
int tapsWithNoPlan(const Game& game) {
    const Rules& rules = game.rules();
    const auto restIsUsual = [&](std::size_t index) {
        for (; index < game.events().size() && playedAt(game, index).action.isStrike(); ++index) {
            if (nextInVolley(rules, game.positionAfter(index)) !=
                optionsOf(rules, game.positionAfter(index), playedAt(game, index).action).front())
                return false;
        }
        return index == game.events().size() || !nextInVolley(rules, game.positionAfter(index));
    };
    int taps = 0;
    bool isRolling = false;
    for (std::size_t index = 0; index < game.events().size(); ++index) {
        const PlayedAction& played = playedAt(game, index);
        const Position& before = game.positionAfter(index);
        const Position& after = game.positionAfter(index + 1);
        if (played.action.isEnd()) {
            taps += ActionList(rules, before).size() > 1 ? 1 : 0;
            isRolling = false;
        } else if (played.action.isMove()) {
            taps += played.action.promotion() ? 3 : 2;
        } else if (!isRolling) {
            isRolling = restIsUsual(index);
            taps += isRolling ? 1 : 2;
        }
        if (played.action.isStrike() && played.roll.hit() && !after.isOver())
            taps += (optionsOf(rules, before, played.action).size() > 1 ? 1 : 0) +
                    (ActionList(rules, after).size() > 1 ? 1 : 0);
    }
    return taps;
}

/// By the plan's button where that rolls just what was played.
void enterNext(Driver& driver, const Game& real) {
    const std::size_t index = driver.board().game().events().size();
    const PlayedAction& played = playedAt(real, index);
    const bool isInstructed = driver.shows("answer0");
    const std::size_t count = eventsOf(driver.board().board()->plan().strikes, real, index);
    if (!played.action.isStrike())
        return driver.play(QString::fromStdString(formatPlayed(real.rules(), played)));
    const std::size_t last = index + std::max<std::size_t>(count, 1) - 1;
    for (std::size_t event = index; event <= last; ++event)
        driver.dice.append(playedAt(real, event).roll.faces);
    if (count > 0) {
        driver.tap(isInstructed ? "answer1" : "roll");
    } else {
        if (isInstructed)
            driver.tap("answer0");
        const Plan plan = driver.board().board()->plan();
        const QString name =
            "strike " + QString::fromStdString(formatAction(real.rules(), played.action.bare()));
        const Action usual = *std::ranges::find(plan.strikes, played.action.from(), &Action::from);
        driver.tap("strike " + QString::fromStdString(formatAction(real.rules(), usual.bare())));
        if (driver.board().board()->aimed().value().bare() != played.action.bare())
            driver.tap(name);
        driver.tap("roll");
    }
    if (driver.board().game().openHit() != nullptr) {
        const auto options =
            optionsOf(real.rules(), real.positionAfter(last), playedAt(real, last).action);
        driver.tap(
            QString("option%1")
                .arg(std::ranges::find(options, playedAt(real, last).action) - options.begin()));
    }
}

} // namespace

class FollowTapsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlanCostsNoMoreTapsThanRollingThemAllDid() {
        const std::string text = readFile(dataPath("conformance/table-games.pgn")).toStdString();
        RecordReader reader(catalog(), text);
        Driver driver(Tablet);
        driver.setFramesPerStep(1);
        int before = 0;
        while (const auto read = reader.next()) {
            const Game& real = std::get<GameRecord>(*read).game;
            driver.open(textOf(real.rules(), real.start()), Mode::FollowBoard);
            while (driver.board().game().events().size() < real.events().size())
                enterNext(driver, real);
            QCOMPARE(driver.board().game().winner(), real.winner());
            before += tapsWithNoPlan(real);
        }
        qInfo("%d taps, and %d with no plan", driver.taps(), before);
        QVERIFY(driver.taps() <= before);
    }
};

HIKI_TEST(FollowTapsTest, QGuiApplication)
#include "follow_taps_test.moc"
