#include "engine/house/effects.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/notation/position_text.h"
#include "engine/rules/actions.h"
#include "engine/rules/explain.h"
#include "engine/rules/perft.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

namespace {

/// The clauses are JSON with single quotes.
SharedRuleSet houseRule(const QString& id, const QString& clauses) {
    QString json = "{'format': 1, 'id': '" + id + "', 'name': 'X', 'clauses': [" + clauses + "]}";
    return catalog().readHouseRule(json.replace('\'', '"').toStdString());
}

SharedRules rulesWith(const QString& clauses) {
    return catalog().rules({"x"}, {houseRule("x", clauses)});
}

QString calledNeed(const Rules& rules, const char* strike) {
    QString need;
    const QString refusal = refusalOf([&] {
        const StrikeFacts facts = parseCalled(rules, std::string(strike) + "/miss").facts;
        need = QString::fromStdString(formatNeed(needOf(rules, facts)));
    });
    return refusal + need;
}

} // namespace

class HouseRulesTest : public QObject {
    Q_OBJECT

private slots:
    void thePluginsWrittenAsHouseRulesCountTheSame() {
        const std::vector<SharedRuleSet> twins{
            houseRule("bishop", "{'type': 'need', 'id': 'guarded', 'when': 'next-to', "
                                "'friends': ['bishop'], 'change': 1}"),
            houseRule("knight", "{'type': 'strength', 'pieces': ['knight'], 'change': -1}"),
            houseRule("queen", "{'type': 'stay', 'id': 'stay', 'strikers': ['queen']}"),
            houseRule("rook",
                      "{'type': 'shot', 'id': 'arrow', 'strikers': ['rook'], 'dice': 1, "
                      "'victims': ['pawn', 'knight', 'bishop', 'rook', 'queen'], 'once': true, "
                      "'need': {'pawn': 4, 'knight': 5, 'bishop': 5, 'rook': 6, 'queen': 6}}"),
            houseRule("tavern", "{'type': 'ranks', 'ranks': 6}")};
        int withHouseRules = 0;
        for (const QString& line : dataLines("conformance/perft.txt")) {
            const auto [plugins, position] = setupOf(line.section(' ', 2));
            const SharedRules rules = catalog().rules(plugins->ids(), twins);
            if (rules->houseRules().empty())
                continue;
            ++withHouseRules;
            QCOMPARE(quint64(perft(*rules, position, line.section(' ', 0, 0).toInt())),
                     line.section(' ', 1, 1).toULongLong());
        }
        QVERIFY(withHouseRules >= 10);

        // A count does not see the needs.
        std::mt19937 random(5);
        const SharedRules plugins = catalog().parseRules("bishop,knight,queen,rook,tavern");
        const SharedRules rules = catalog().rules(plugins->ids(), twins);
        for (int count = 0; count < 20; ++count) {
            const Game game = randomGame(plugins, random);
            for (std::size_t index = 0; index < game.events().size(); ++index)
                QVERIFY(effectsIn(*rules, *plugins, game.positionAfter(index)).empty());
        }
    }

    void statesItself() {
        const auto sentenceOf = [](const char* id) {
            return Message(houseCatalog().find(id)->rule).english();
        };
        QCOMPARE(sentenceOf("shield-wall"),
                 "Pawns are one harder to hit when beside their own pawn.");
        QCOMPARE(sentenceOf("eyes-front"), "Pawns may not strike sideways or backward.");
        QCOMPARE(
            sentenceOf("little-sister"),
            "All pieces are one easier to hit. This holds only for White's strikes. Pieces "
            "may not strike a king at distance 2 or more. This holds only for Black's strikes.");
    }

    void theFarHalfFollowsTheLengthOfTheBoard() {
        for (int ranks = 5; ranks <= MostRanks; ++ranks) {
            const SharedRules rules =
                rulesWith(QString("{'type': 'need', 'id': 'far', 'when': 'far-half', 'change': 1}, "
                                  "{'type': 'ranks', 'ranks': %1}")
                              .arg(ranks));
            const Board board = startPosition(*rules).board;
            const auto& holds = rules->ruleSets().front()->conditions.front().holds;
            for (int rank = 0; rank < ranks; ++rank) {
                const int toLast = ranks - 1 - rank;
                QCOMPARE(contains(holds(board, Color::White), squareAt(0, rank)), toLast < rank);
                QCOMPARE(contains(holds(board, Color::Black), squareAt(0, rank)), rank < toLast);
            }
        }
    }

    void aNeedWithNoWhenAppliesByItselfWithNoBoard() {
        const SharedRules rules = houseCatalog().parseRules("little-sister,eyes-front");
        QCOMPARE(calledNeed(*rules, "w:PxP@1"), "dice=1 need=3 odds=4/6");
        QCOMPARE(calledNeed(*rules, "w:PxP@1:helped"), "dice=1 need=3 odds=4/6");
        QCOMPARE(calledNeed(*rules, "b:PxP@1"), "dice=1 need=4 odds=3/6");
        QVERIFY_CONTAINS(calledNeed(*rules, "b:PxP@1:helped"), "the other side's");
        QVERIFY_CONTAINS(calledNeed(*rules, "b:QxK@3"), "may not strike a king");
        QCOMPARE(calledNeed(*rules, "w:QxK@3"), "dice=3 need=3 odds=10/216");
    }

    void distancesAreToldApartWhereARuleDoes() {
        const auto startsOf = [](const Rules& rules) {
            std::vector<int> starts;
            for (const Distances group : distancesOf(rules))
                starts.push_back(group.nearest);
            return starts;
        };
        QCOMPARE(startsOf(*catalog().parseRules("bishop,queen,rook")), std::vector({1, 2, 3}));
        QCOMPARE(startsOf(*rulesWith("{'type': 'forbid', 'distance': [5, 6]}")),
                 std::vector({1, 2, 3, 5, 7}));
    }

    void explainsNeedsAndBans() {
        const auto [rules, position] =
            setupOf("4k3/8/8/2pp4/3Pp3/8/8/4K3 w - - 0 1 rules=eyes-front,shield-wall");
        QCOMPARE(explainNeed(*rules, position, parsePlayed(*rules, position, "d4xd5/1").action)
                     .back()
                     .english(),
                 "in the wall (+1)");
        QVERIFY_CONTAINS(refusalOf([] {
                             gameOf("4k3/8/8/8/3Pp3/8/8/4K3 w - - 0 1 rules=eyes-front", "d4xe4/6");
                         }),
                         "Pawns may not strike sideways");
        const SharedRules easy = rulesWith("{'type': 'need', 'id': 'a', 'change': -3}, "
                                           "{'type': 'need', 'id': 'b', 'change': -3}");
        QCOMPARE(explainNeed(*easy, {}).back().english(), "a need is never below 1");
    }

    void aPluginsReasonIsShownWithNoSource() {
        Catalog own;
        own.add({.id = "home",
                 .name = {"Test", "Home"},
                 .rule = {"Test", "Home."},
                 .conditions = {{.id = "home",
                                 .name = {"Test", "at home"},
                                 .reason = {"Test", "it is safe at home"},
                                 .needChange = 1,
                                 .holds = [](const Board& board,
                                             Color victims) { return board.rank(victims, 0); }}},
                 .ranks = 6});
        const auto [rules, position] = parsePosition(own, "k7/R7/8/8/8/K7 w - - 0 1 rules=home");
        QCOMPARE(explainNeed(*rules, position, ActionList(*rules, position)[0]).back().english(),
                 "it is safe at home");
    }

    void anyThreeOfThreeClausesGoWithTheSix() {
        for (
            const char* clause :
            {"{'type': 'need', 'id': '%1', 'when': 'alone', 'change': 1}",
             "{'type': 'shot', 'id': '%1', 'dice': 1, 'need': 6, 'reach': 'anywhere', 'once': true}",
             "{'type': 'stay', 'id': '%1', 'strikers': ['queen']}"}) {
            std::vector<SharedRuleSet> ruleSets = catalog().ruleSets();
            for (const QString id : {"a", "b", "c"}) {
                const QString one(clause);
                ruleSets.push_back(houseRule(id, one.arg(id + '1') + ',' + one.arg(id + '2') + ',' +
                                                     one.arg(id + '3')));
            }
            const Rules rules(ruleSets);
            QVERIFY(perft(rules, startPosition(rules), 1) >= 20);
        }
    }

    void aClashAndALimitAreExplained() {
        const SharedRuleSet clashing =
            houseRule("x", "{'type': 'need', 'id': 'arrow', 'change': 1}");
        QCOMPARE(refusalOf([&] {
                     catalog().rules({"x", "rook"}, {clashing});
                 }),
                 "\"x\" and \"rook\" cannot be combined: both use the id \"arrow\".");
        QStringList sixteen;
        for (int index = 0; index < 16; ++index) {
            sixteen << QString("{'type': 'shot', 'id': 's%1', 'dice': 1, 'need': 6, 'once': true, "
                               "'reach': 'anywhere'}")
                           .arg(index);
        }
        const SharedRules full = rulesWith(sixteen.join(','));
        QCOMPARE(perft(*full, startPosition(*full), 1), 20 + 2 * 16 * 16 * 16);
        QVERIFY_CONTAINS(refusalOf([&] {
                             catalog().rules({"x", "rook"}, full->ruleSets());
                         }),
                         "the limit is 16");
    }

    void findsWhatARuleDoes() {
        for (const SharedRuleSet& ruleSet : houseCatalog().ruleSets()) {
            if (!ruleSet->houseRule.empty())
                QVERIFY2(exampleOf(Rules({ruleSet}), Rules()), ruleSet->id.c_str());
        }
        for (
            const char* idle :
            {"{'type': 'need', 'id': 'n', 'strikers': ['queen'], 'victims': ['pawn'], 'change': 1}",
             "{'type': 'forbid', 'strikers': ['pawn'], 'distance': [2, 7]}",
             "{'type': 'forbid', 'strikers': ['bishop'], 'distance': [2, 7], 'directions': ['sideways']}",
             "{'type': 'charge', 'id': 'c', 'strikers': ['king']}",
             "{'type': 'strength', 'pieces': ['rook'], 'change': 0}"})
            QVERIFY2(!exampleOf(*rulesWith(idle), Rules()), idle);
    }

    void findsAKingThatCannotFall() {
        const QString safe = "{'type': 'forbid', 'victims': ['king'], 'by': 'black'}";
        QVERIFY(canFellKing(*rulesWith(safe), Color::White));
        QVERIFY(!canFellKing(*rulesWith(safe), Color::Black));
        QVERIFY(canFellKing(*rulesWith(safe + ", {'type': 'shot', 'id': 's', 'dice': 3, 'need': 6, "
                                              "'strikers': ['pawn'], 'distance': [7, 7], "
                                              "'reach': 'anywhere'}"),
                            Color::Black));
    }
};

HIKI_TEST(HouseRulesTest, QCoreApplication)
#include "house_rules_test.moc"
