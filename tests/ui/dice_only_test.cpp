// Dice only: the armies, the lines, and how few taps a game takes.

#include "app/models/common/wording.h"
#include "engine/board/names.h"
#include "engine/notation/called_text.h"
#include "engine/record/reader.h"
#include "tests/support/suite.h"
#include "tests/ui/driver.h"
#include "tests/ui/layout_audit.h"

using namespace hiki;
using namespace hiki::test;

namespace {

using Strikes = std::vector<CalledStrike>;

/// Enters a game that is played on a real board, each time by the fewest taps that are in sight.
class Scorer {
public:
    Scorer(Driver& driver, const Game& real) : m_driver(driver), m_real(real) {}

    int enter() {
        int strikes = 0;
        Strikes untilHit;
        for (std::size_t index = 0; index < m_real.events().size(); ++index) {
            auto strike = m_real.strikeAt(index);
            if (strike) {
                strike->facts.distance = std::min(strike->facts.distance, MostDice);
                untilHit.push_back(*strike);
                ++strikes;
            }
            if (strike && !strike->roll.hit())
                continue;
            while (!untilHit.empty())
                rollSome(untilHit);
            m_volleyBegun = strike.has_value();
            const Action action = std::get<PlayedAction>(m_real.events()[index]).action;
            const Position& after = m_real.positionAfter(index + 1);
            if (after.isOver())
                break;
            if (const auto promotion = action.promotion())
                m_driver.tapAll(
                    {"menu", "armies",
                     m_real.positionAfter(index).side == Color::White ? "side/0" : "side/1",
                     "promote " + QString::fromStdString(nameOf(*promotion).english())});
            for (const Color side : Colors)
                armiesAgree = armiesAgree && Volleys(m_driver.board().game()).army(side).pieces ==
                                                 armyOn(after, side).pieces;
        }
        return strikes;
    }

    bool armiesAgree = true;

private:
    /// The real strikes that a button would roll, if it rolls no other and the hit comes last.
    static Strikes take(const Strikes& offered, Strikes& left) {
        Strikes taken;
        for (const CalledStrike& strike : offered) {
            const auto real = std::ranges::find(left, strike.facts, &CalledStrike::facts);
            if (real == left.end() || (real->roll.hit() && left.size() > 1))
                return {};
            taken.push_back(*real);
            left.erase(real);
            if (taken.back().roll.hit())
                break;
        }
        return taken;
    }

    void rollSome(Strikes& left) {
        const Color side = left.front().facts.side;
        const Volleys volleys(m_driver.board().game());
        const QString row = side == Color::White ? "whiteVolley/" : "blackVolley/";
        std::vector<std::pair<QString, Strikes>> buttons{
            {m_volleyBegun ? "rollRest" : row + "rollAll", volleys.strikesOf(side, m_volleyBegun)}};
        for (const VolleyLine& line : volleys.lines(side)) {
            buttons.emplace_back(
                row + (m_volleyBegun ? "rest " : "repeat ") +
                    QString::fromStdString(formatFacts(m_real.rules(), line.facts)),
                volleys.strikesOf(side, m_volleyBegun, line.facts));
        }
        const auto rolledBy = [&left](const auto& button) {
            Strikes rest = left;
            return take(button.second, rest).size();
        };
        const auto best = std::ranges::max(buttons, {}, rolledBy);
        if (rolledBy(best) > 0) {
            for (const CalledStrike& strike : take(best.second, left))
                m_driver.dice.append(strike.roll.faces);
            m_driver.tap(best.first);
        } else {
            if (!m_volleyBegun && !volleys.mustOpenVolley(left.front()))
                m_driver.tap("newVolley");
            m_driver.call(left.front());
            left.erase(left.begin());
        }
        m_volleyBegun = true;
    }

    Driver& m_driver;
    const Game& m_real;
    bool m_volleyBegun = false;
};

} // namespace

class DiceOnlyTest : public QObject {
    Q_OBJECT

private slots:
    void twelveGamesTakeFewTapsAndKeepTheArmiesRight() {
        const std::string text = readFile(dataPath("conformance/table-games.pgn")).toStdString();
        RecordReader reader(catalog(), text);
        Driver driver(SmallPhone);
        driver.setFramesPerStep(1);
        int games = 0;
        int strikes = 0;
        int taps = 0;
        for (; const auto read = reader.next(); ++games) {
            const Game& real = std::get<GameRecord>(*read).game;
            driver.app().open(
                GameSetup{Mode::DiceOnly, {real.sharedRules(), real.start()}}.newRecord());
            driver.settle();
            taps -= driver.taps();
            Scorer scorer(driver, real);
            strikes += scorer.enter();
            taps += driver.taps();
            QVERIFY(scorer.armiesAgree);
            QCOMPARE(driver.dice.left(), "");
            QCOMPARE(driver.board().game().winner(), real.winner());
        }
        qInfo("%d taps for %d strikes: %.2f", taps, strikes, static_cast<double>(taps) / strikes);
        QCOMPARE(games, 12);
        QVERIFY(taps <= 1.8 * strikes);
    }

    void showsWhoseVolleyItIsAndAllOfIt() {
        Driver driver;
        driver.remember("whiteName", "Väinö");
        driver.tap("diceOnly");
        driver.call("w:PxP@1/1 w:PxP@1/2 w:RxN@2/66");
        QVERIFY(driver.says("Väinö's volley"));
        QCOMPARE(driver.find("results")->childItems().size(), 2 + 1);
        QCOMPARE(driver.text("white-pawn/struck"), "✓2");
        QVERIFY(!driver.shows("black-knight/left"));
        QCOMPARE(driver.text("instruction"), "Take the black knight.\nYour rook stays.");
        driver.tap("white-bishop");
        QVERIFY(!driver.shows("verdict") && driver.text("instruction").isEmpty());
        QCOMPARE(driver.find("results")->childItems().size(), 3 + 1);
        driver.tapAll({"cancelCall", "realDice", "whiteVolley/rollAll"});
        QVERIFY(!driver.shows("verdict"));
    }

    void oneTapStartsANewVolley() {
        Driver driver;
        driver.tap("diceOnly");
        driver.call("w:PxP@1/1");
        driver.tap("newVolley");
        driver.call("w:PxP@1/2");
        driver.dice.append("3");
        driver.tap("whiteVolley/rollAll");
        QCOMPARE(driver.board().game().events().size(), 3);
    }

    void aPawnsHitSpeaksOfEnPassantOrPromotion() {
        Driver driver;
        driver.tap("diceOnly");
        driver.call("b:PxP@1/6");
        QCOMPARE(driver.text("instruction"),
                 "Take the white pawn.\nYour pawn moves to its square, or past it if en passant.");
        driver.call("b:PxR@1/6");
        QVERIFY_CONTAINS(driver.text("instruction"), "promoted");
        driver.tapAll({"menu", "armies", "promote queen"});
        QCOMPARE(driver.text("black-queen/left"), "2");
        QCOMPARE(driver.text("black-pawn/left"), "7");
        driver.tapAll({"menu", "armies", "side/0", "count0/1", "close"});
        QCOMPARE(driver.text("white-pawn/left"), "8");
    }

    void aDoubtfulLineWaitsForItsOwnTap() {
        Driver driver;
        driver.tap("diceOnly");
        driver.call("w:RxP@3/111 w:NxB@2/11 b:PxR@1/6");
        driver.dice.append("22");
        driver.tap("whiteVolley/rollAll");
        QVERIFY(!driver.shows("rollRest"));
        driver.dice.append("222");
        driver.tap("rest RxP@3");
        QCOMPARE(driver.board().game().events().size(), 5);
    }

    void aThirdArrowGetsAQuestion() {
        Driver driver;
        driver.remember("ruleIds", QStringList{"rook"});
        driver.tap("diceOnly");
        driver.call("w:RxP@3:arrow/1 w:RxP@3:arrow/1 w:RxP@3:arrow/1");
        QCOMPARE(driver.text("promptTitle"), "Is there one more arrow?");
        driver.tap("answer1");
        QCOMPARE(driver.dice.left(), "");
    }

    void everyLineIsInSightOnASmallPhone() {
        Driver driver(SmallPhone);
        driver.tap("diceOnly");
        for (const char* side : {"w:", "b:"}) {
            for (const char* strike :
                 {"PxP@1/1", "PxN@1/1", "PxB@1/1", "PxR@1/1", "PxQ@1/1", "NxP@2/11", "NxR@2/11",
                  "BxP@3/111", "BxQ@2/11", "RxP@3/111", "RxN@3/111"})
                driver.call(QString(side) + strike);
        }
        for (const QSize size : {SmallPhone, SmallPhone.transposed()}) {
            driver.resize(size);
            QCOMPARE(layoutFaultsOf(*driver.window()).join("; "), "");
        }
        driver.dice.append(QString(20, '1'));
        driver.tap("blackVolley/rollAll");
        QCOMPARE(driver.board().game().events().size(), 22 + Volleys::MostLines);
        QCOMPARE(driver.board().dice()->blackLines()->rowCount(), Volleys::MostLines);
    }

    void keepsShootingAndCountsTheRounds() {
        Driver driver;
        driver.tap("diceOnly");
        driver.call("w:PxP@1/1 b:PxP@1/1");
        driver.dice.append("12316");
        driver.tap("keepShooting");
        QCOMPARE(driver.text("rounds"), "Round 3");
        QCOMPARE(driver.text("verdict"), "HIT");
        driver.call("b:PxN@1/1 w:PxN@1/1");
        driver.holdAnimations();
        driver.dice.append("1");
        driver.tap("keepShooting");
        QCOMPARE(driver.text("keepShooting"), "Stop");
        driver.tap("keepShooting");
        QVERIFY(!driver.board().isBusy());
    }

    void namesAreOneTapAwayAndAreOfferedAtTheEnd() {
        Driver driver;
        driver.tapAll({"diceOnly", "choosePlayers"});
        QVERIFY(driver.shows("whiteName"));
        driver.tap("back");
        driver.call("w:PxK@1/6");
        driver.tap("addNames");
        driver.type("whiteName/field", "Aino");
        driver.type("blackName/field", "Lumi");
        driver.tap("saveNames");
        QCOMPARE(driver.text("result"), "Aino wins");
        QVERIFY(!driver.shows("addNames"));
    }

    void aReleasedGameWithImpossibleStrikesGoesOn() {
        Driver driver;
        const std::string text =
            "[Mode \"dice\"]\n[Rules \"rook\"]\n[Dropped \"1\"]\n\nb:PxQ@1/6 b:PxQ@1/6 w:QxP@3/111 w:QxP@2/11 "
            "w:RxP@3:arrow/1 w:RxP@3:arrow/1 w:RxP@3:arrow/1 w:QxP@2/11 *";
        driver.app().open(std::get<GameRecord>(RecordReader(catalog(), text).next().value()));
        driver.settle();
        driver.dice.append("11");
        driver.tap("whiteVolley/rollAll");
        QCOMPARE(driver.board().game().events().size(), 9);
    }
};

HIKI_TEST(DiceOnlyTest, QGuiApplication)
#include "dice_only_test.moc"
