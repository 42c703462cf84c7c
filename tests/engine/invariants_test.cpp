#include "engine/support/text.h"
#include "packaging/kit/check/game_checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_house_rule.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

class InvariantsTest : public QObject {
    Q_OBJECT

private slots:
    void holdInRandomGamesUnderEveryCombination() {
        constexpr int GamesPerCombination = 4;
        const std::vector<SharedRules> combinations = allCombinations();
        QCOMPARE(combinations.size(), 64);
        std::mt19937 random(2026);
        for (const SharedRules& rules : combinations) {
            for (int count = 0; count < GamesPerCombination; ++count) {
                const Game game = randomGame(rules, random);
                QVERIFY(!game.events().empty());
                for (const std::string& fault : faultsIn(catalog(), game))
                    QFAIL(fault.c_str());
            }
        }
    }

    void holdUnderRandomHouseRulesAmongPlugins() {
        std::mt19937 random(17);
        for (int count = 0; count < 150; ++count) {
            const SharedRules rules = randomRules(random);
            for (const std::string& fault : faultsIn(catalog(), randomGame(rules, random)))
                QFAIL((fault + ' ' + join(rules->houseRules(), " ")).c_str());
        }
    }
};

HIKI_TEST(InvariantsTest, QCoreApplication)
#include "invariants_test.moc"
