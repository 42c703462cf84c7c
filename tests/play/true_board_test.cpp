// Seeded games are played on a true board, and entered in Dice only.

#include "app/host/house_rule_file.h"
#include "engine/rules/actions.h"
#include "tests/play/table.h"
#include "tests/support/suite.h"
#include "tests/support/true_board.h"

#include <QDir>

using namespace hiki;
using namespace hiki::command;
using namespace hiki::test;

namespace {

constexpr int GamesUnderEachRules = 2;
constexpr int MostTurns = 300;

/// Rolls by the button, by a listed strike or by a new one, as the fancy takes them. They remove a
/// strike only where something that they cannot enter has made it stale: a move, the end of a
/// chance to strike en passant, or a turn that follows a move and is begun with a new strike.
class Players {
public:
    Players(const SharedRules& rules, unsigned seed)
        : m_rules(*rules), m_random(seed), m_board(startPosition(*rules)),
          m_table(GameSetup{Mode::DiceOnly, {rules, m_board}}.newRecord()) {
        m_table.dice.improvise(seed);
    }

    void playGame() {
        for (int turn = 0; turn < MostTurns && !m_board.isOver() && !QTest::currentTestFailed();
             ++turn) {
            checkButton();
            const ActionList actions(m_rules, m_board);
            const bool hadEnPassant = m_board.enPassant.has_value();
            m_sawNoTurnBegin = false;
            const bool strikes = actions.strikeCount() > 0 && below(5) > 0;
            if (strikes)
                playVolley();
            else
                apply(actions[actions.size() - 1 -
                              below(std::max<std::size_t>(1,
                                                          actions.size() - actions.strikeCount()))],
                      Outcome::Miss);
            if (!strikes || hadEnPassant || m_sawNoTurnBegin)
                removeStale();
        }
    }

    int rolledByButton = 0;
    int doubted = 0;

private:
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    StrikeLists lists() const { return m_table.game.lists(); }

    /// In mid-volley a button that says "Next turn" is not theirs to tap.
    std::vector<ListedStrike> button() const {
        return m_board.inVolley() ? lists().rest() : lists().nextOf(m_board.side);
    }

    void checkButton() {
        const std::vector<ListedStrike> strikes = button();
        const std::vector<Action> actions = actionsFor(m_rules, m_board, strikes);
        for (std::size_t index = 0; index < strikes.size(); ++index)
            QVERIFY2(actions[index].isStrike(),
                     qPrintable(formatFacts(m_rules, strikes[index].facts).c_str() +
                                (" in " + textOf(m_rules, m_board))));
    }

    void playVolley() {
        while (!m_board.isOver() && !QTest::currentTestFailed()) {
            const ActionList strikes(m_rules, m_board, ActionList::Scope::Strikes);
            if (m_board.inVolley() &&
                (strikes.empty() || (m_rules.mayEndEarly(m_board) && below(8) == 0)))
                return apply(Action::end(), Outcome::Miss);
            const bool wasEnPassant = m_board.enPassant.has_value();
            const bool followsOwnVolley =
                !m_board.inVolley() && lists().volleys().side() == m_board.side;
            const std::size_t before = m_table.events();
            rollSomething(strikes);
            m_sawNoTurnBegin =
                m_sawNoTurnBegin || (followsOwnVolley && lists().volleys().firstEvent() != before);
            if (wasEnPassant || m_sawNoTurnBegin)
                removeStale();
            if (!m_board.isOver())
                checkButton();
        }
    }

    void rollSomething(const ActionList& strikes) {
        if (const std::vector<ListedStrike> all = button(); !all.empty() && below(4) > 0) {
            const std::size_t before = m_table.events();
            follow(RollList{m_board.side}, actionsFor(m_rules, m_board, all));
            rolledByButton += static_cast<int>(m_table.events() - before);
            return;
        }
        if (const std::vector<ListedStrike> all = button(); !all.empty() && below(2) == 0) {
            const std::size_t row = below(all.size());
            return follow(RollListed{all[row].event}, {actionsFor(m_rules, m_board, all)[row]});
        }
        const Action strike = strikes[below(strikes.size())];
        const StrikeFacts facts =
            asCalled(m_rules, StrikeAssessor(m_rules, m_board).factsOf(strike));
        for (const ListedStrike& listed : lists().of(m_board.side)) {
            if (listed.doubt && listed.facts == facts && !(listed.isRolled && m_board.inVolley()) &&
                below(4) > 0) {
                ++doubted;
                return follow(RollListed{listed.event}, {strike});
            }
        }
        follow(Call{facts}, {strike});
    }

    /// Does on the true board what the app has rolled.
    void follow(const Command& command, const std::vector<Action>& actions) {
        const std::size_t before = m_table.events();
        m_table.send(command);
        QVERIFY(m_table.game.handle(Skip{}));
        const std::size_t after = m_table.events();
        for (std::size_t index = before; index < after; ++index) {
            const CalledStrike rolled = *m_table.game.game().strikeAt(index);
            const std::vector<Action> options =
                optionsOf(m_rules, m_board, actions.at(index - before));
            QVERIFY(!options.empty());
            QVERIFY(needOf(m_rules, rolled.facts) ==
                    StrikeAssessor(m_rules, m_board).needOf(options[0]));
            apply(options[below(options.size())], rolled.roll.outcome);
        }
    }

    void apply(Action action, Outcome outcome) {
        const Color side = m_board.side;
        m_board = applied(m_rules, m_board, action, outcome);
        if (action.promotion() && !m_board.isOver())
            m_table.game.handle(Count{{side, armyOn(m_board, side)}});
    }

    void removeStale() {
        for (const Color side : Colors) {
            std::vector<ListedStrike> sure = lists().of(side);
            std::erase_if(sure,
                          [](const ListedStrike& strike) { return strike.doubt.has_value(); });
            removeAllBut(sure, side == m_board.side && !m_board.inVolley()
                                   ? m_board
                                   : withTurnFor(m_board, side));
        }
        if (m_board.inVolley())
            removeAllBut(lists().rest(), m_board);
    }

    void removeAllBut(const std::vector<ListedStrike>& strikes, const Position& position) {
        const std::vector<Action> actions = actionsFor(m_rules, position, strikes);
        for (std::size_t index = 0; index < strikes.size() && !m_board.isOver(); ++index) {
            if (actions[index].isEnd())
                m_table.send(RemoveListed{strikes[index].event});
        }
    }

    const Rules& m_rules;
    std::mt19937 m_random;
    Position m_board;
    Table m_table;
    bool m_sawNoTurnBegin = false;
};

std::vector<SharedRules> everyRules() {
    std::vector<SharedRules> all;
    const std::vector<std::string> ids{"all-in", "bishop", "knight", "queen", "rook", "tavern"};
    for (unsigned chosen = 0; chosen < 1U << ids.size(); ++chosen) {
        std::vector<std::string> some;
        for (std::size_t index = 0; index < ids.size(); ++index) {
            if ((chosen >> index & 1) != 0)
                some.push_back(ids[index]);
        }
        all.push_back(catalog().rules(some));
    }
    for (const QFileInfo& file : QDir(dataPath("house-rules")).entryInfoList({"*.json"})) {
        const auto rule =
            std::make_shared<const RuleSet>(ruleSetOf(readHouseRule(file.filePath())));
        for (std::vector<SharedRuleSet> ruleSets :
             {all.front()->ruleSets(),
              catalog().rules({"bishop", "queen", "rook", "tavern"})->ruleSets()}) {
            ruleSets.push_back(rule);
            all.push_back(std::make_shared<const Rules>(ruleSets));
        }
    }
    return all;
}

} // namespace

class TrueBoardTest : public QObject {
    Q_OBJECT

private slots:
    void aButtonRollsOnlyWhatStands() {
        const std::vector<SharedRules> all = everyRules();
        QVERIFY(all.size() > 64);
        unsigned seed = 0;
        int rolledByButton = 0;
        int doubted = 0;
        for (const SharedRules& rules : all) {
            for (int game = 0;
                 game < std::max(GamesUnderEachRules, qEnvironmentVariableIntValue("HIKI_GAMES"));
                 ++game) {
                Players players(rules, ++seed);
                players.playGame();
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("seed %1").arg(seed)));
                rolledByButton += players.rolledByButton;
                doubted += players.doubted;
            }
        }
        qInfo("%u games, %d strikes by a button, %d doubtful ones tapped", seed, rolledByButton,
              doubted);
        QVERIFY(rolledByButton > 2000 && doubted > 50);
    }
};

HIKI_TEST(TrueBoardTest, QCoreApplication)
#include "true_board_test.moc"
