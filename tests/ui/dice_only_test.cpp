// Dice only: the armies, the lists, and how few taps a game takes.

#include "engine/board/names.h"
#include "engine/notation/called_text.h"
#include "engine/record/reader.h"
#include "tests/support/suite.h"
#include "tests/support/true_board.h"
#include "tests/ui/driver.h"
#include "tests/ui/history_scenes.h"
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
            if (strike && !m_real.positionAfter(index).inVolley())
                removeStale(m_real.positionAfter(index));
            if (strike) {
                strike->facts = asCalled(m_real.rules(), strike->facts);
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
    static Strikes take(const std::vector<ListedStrike>& offered, Strikes& left) {
        Strikes taken;
        for (const ListedStrike& strike : offered) {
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

    StrikeLists lists() const { return m_driver.board().controller().lists(); }

    void tapRow(const ListedStrike& strike, const QString& part) {
        const std::vector<ListedStrike> list = lists().of(strike.facts.side);
        const auto row = std::ranges::find(list, strike.event, &ListedStrike::event) - list.begin();
        m_driver.tapInList(
            strike.facts.side == Color::White ? "whiteList" : "blackList", static_cast<int>(row),
            part + QString::fromStdString(formatFacts(m_real.rules(), strike.facts)));
    }

    /// Doubtful ones too, so that the list is all true as its volley begins.
    void removeStale(const Position& position) {
        const std::vector<ListedStrike> list = lists().of(position.side);
        const std::vector<Action> actions = actionsFor(m_real.rules(), position, list);
        for (std::size_t index = 0; index < list.size(); ++index) {
            if (actions[index].isEnd())
                tapRow(list[index], "remove ");
        }
    }

    void rollSome(Strikes& left) {
        const Color side = left.front().facts.side;
        const bool hasBegun = std::exchange(m_volleyBegun, true);
        const auto rolls = [&](const std::vector<ListedStrike>& offered) {
            Strikes rest = left;
            const Strikes taken = take(offered, rest);
            for (const CalledStrike& strike : taken)
                m_driver.dice.append(strike.roll.faces);
            left = taken.empty() ? left : rest;
            return !taken.empty();
        };
        if (rolls(hasBegun ? lists().rest() : lists().nextOf(side)))
            return m_driver.tap(side == Color::White ? "whiteList/rollAll" : "blackList/rollAll");
        for (const ListedStrike& listed : lists().of(side)) {
            if (!(hasBegun && listed.isRolled) && rolls({listed}))
                return tapRow(listed, "listed ");
        }
        m_driver.call(left.front());
        left.erase(left.begin());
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

    void aVolleyEndsOnOneSentenceAndNotOnItsLastMiss() {
        Driver driver;
        driver.remember("whiteName", "Väinö");
        driver.tap("diceOnly");
        driver.call("w:PxQ@1/5 w:RxB@2/66");
        QCOMPARE(driver.text("instruction"), "Take the black bishop.\nYour rook stays.");
        driver.call("w:PxP@1/2");
        driver.tap("black-bishop");
        QCOMPARE(driver.text("outcome"), "Väinö took a queen and a bishop.");
        driver.tapAll({"cancelCall", "realDice", "whiteList/rollAll"});
        QVERIFY(!driver.shows("verdict"));
    }

    void theButtonSaysWhatItRolls() {
        Driver driver;
        driver.tap("diceOnly");
        driver.call("w:PxN@1/1 w:RxP@3/111");
        QCOMPARE(driver.text("whiteList/rollAll"), "Next turn: roll 2 strikes");
        QVERIFY(!driver.shows("keepShooting") && !driver.shows("blackList/rollAll"));
        driver.call("b:QxP@2/11");
        QCOMPARE(driver.text("whiteList/rollAll"), "Roll 2 strikes");
        driver.dice.append("4");
        driver.tap("whiteList/rollAll");
        QCOMPARE(driver.text("whiteList/rollAll"), "Roll 1 more strike");
        QCOMPARE(driver.text("blackList/note"), "The victim may have moved. Tap to roll anyway.");
        driver.tap("remove RxP@3");
        QVERIFY(!driver.shows("whiteList/rollAll"));
    }

    void showsOnlyWhatCanBeChosen() {
        Driver driver;
        driver.remember("ruleIds", QStringList{"bishop", "rook"});
        driver.tapAll({"diceOnly", "white-pawn"});
        QVERIFY(driver.shows("cancelCall") && !driver.shows("distance1"));
        driver.tap("black-rook");
        QVERIFY(driver.shows("cancelCall") && driver.shows("distance1") &&
                !driver.shows("distance2"));
        QCOMPARE(driver.text("question guarded"), "Is the victim guarded?");
        driver.tap("cancelCall");
        driver.call("w:RxB@3:arrow/6 w:RxB@3:arrow/6");
        driver.tapAll({"white-rook", "black-pawn"});
        QVERIFY(!driver.shows("arrow") && !driver.shows("question guarded"));
    }

    void aPawnsHitSpeaksOfPromotionOnlyWhereThatCanBe() {
        Driver driver;
        driver.tap("diceOnly");
        driver.call("b:PxP@1/6");
        QCOMPARE(driver.text("instruction"),
                 "Take the white pawn.\nYour pawn moves to its square.");
        driver.call("b:PxR@1/6");
        QVERIFY_CONTAINS(driver.text("instruction"), "promote it");
        driver.tapAll({"menu", "armies", "promote queen"});
        QCOMPARE(driver.text("black-queen/left"), "2");
        QCOMPARE(driver.text("black-pawn/left"), "7");
        driver.tapAll({"menu", "armies", "side/0", "count0/1", "close"});
        QCOMPARE(driver.text("white-pawn/left"), "8");
    }

    void aDoubtfulStrikeWaitsForItsOwnTap() {
        Driver driver;
        driver.tap("diceOnly");
        driver.call("w:RxP@3/111 w:NxB@2/11 b:PxR@1/6");
        driver.dice.append("22");
        driver.tap("whiteList/rollAll");
        QCOMPARE(driver.text("whiteList/note"), "The striker may be gone. Tap to roll anyway.");
        driver.dice.append("222");
        driver.tap("listed RxP@3");
        QCOMPARE(driver.board().game().events().size(), 5);
    }

    void longListsFitASmallPhone() {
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
        driver.dice.append(QString(22, '1'));
        driver.tap("blackList/rollAll");
        QCOMPARE(driver.board().game().events().size(), 22 + 11);
    }

    void keepsShootingAndCountsTheRounds() {
        Driver driver;
        driver.tap("diceOnly");
        driver.call("w:PxP@1/1 b:PxP@1/1");
        driver.dice.append("12316");
        driver.tap("keepShooting");
        QCOMPARE(driver.text("verdict"), "HIT");
        driver.call("b:PxN@1/1 w:PxN@1/1");
        driver.holdAnimations();
        driver.dice.append("1");
        driver.tap("keepShooting");
        QCOMPARE(driver.text("keepShooting"), "Round 1. Stop");
        driver.tap("keepShooting");
        QVERIFY(!driver.board().state().busy);
    }

    void namesAreOneTapAwayAndCanBeGivenAtTheEnd() {
        Driver driver;
        driver.tapAll({"diceOnly", "choosePlayers"});
        QVERIFY(driver.shows("whiteName"));
        driver.tap("close");
        driver.call("w:PxK@1/6");
        driver.tapAll({"menu", "names"});
        driver.type("whiteName/field", "Aino");
        driver.type("blackName/field", "Lumi");
        driver.tap("saveNames");
        QCOMPARE(driver.text("result"), "Aino wins");
        awaitReviews(driver);
        QCOMPARE(driver.text("score"), "Aino  1 – 0  Lumi");
    }

    void otherRulesAskForANewGameWithTheSamePlayersAndEvening() {
        Driver driver;
        GameRecord record =
            GameSetup{Mode::DiceOnly, setupOf("start"), {{"Lumi", "Åsa"}}}.newRecord();
        Evening{.id = "e", .name = "Sauna", .players = {"Lumi", "Åsa"}}.writeTo(record.header);
        driver.app().open(record);
        driver.tapAll({"chooseRules", "ruleSet rook", "done"});
        driver.call("w:RxP@3:arrow/1");
        driver.tapAll({"menu", "ruleSets", "ruleSet tavern", "done"});
        QVERIFY(driver.says("Start a new game?"));
        driver.tap("newGame");
        QCOMPARE(driver.board().rules().ids().size(), 2U);
        QCOMPARE(driver.board().header().names, record.header.names);
        QCOMPARE(driver.board().state().eveningId, "e");
    }

    void aReleasedGameWithImpossibleStrikesGoesOn() {
        Driver driver;
        const std::string text =
            "[Mode \"dice\"]\n[Rules \"rook\"]\n[Dropped \"1\"]\n\nb:PxQ@1/6 b:PxQ@1/6 w:QxP@3/111 w:QxP@2/11 "
            "w:RxP@3:arrow/1 w:RxP@3:arrow/1 w:RxP@3:arrow/1 w:QxP@2/11 *";
        driver.app().open(std::get<GameRecord>(RecordReader(catalog(), text).next().value()));
        driver.settle();
        driver.dice.append("11");
        driver.tap("whiteList/rollAll");
        QCOMPARE(driver.board().game().events().size(), 9);
    }
};

HIKI_TEST(DiceOnlyTest, QGuiApplication)
#include "dice_only_test.moc"
