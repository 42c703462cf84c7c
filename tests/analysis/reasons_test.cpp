#include "engine/analysis/match.h"
#include "engine/analysis/ranking.h"
#include "engine/analysis/reasons.h"
#include "engine/notation/action_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_house_rule.h"
#include "tests/support/slow_reasons.h"
#include "tests/support/suite.h"

#include <set>

using namespace hiki;
using namespace hiki::test;

class ReasonsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFigureIsTheEngines() {
        std::mt19937 random(18);
        std::set<Reason::Kind> kinds;
        int positions = 0;
        for (int number = 0; positions < 3000; ++number) {
            const SharedRules rules =
                number % 2 == 0 ? randomRules(random) : allCombinations()[random() % 64];
            const Contestant player{.thinking = {.level = 1}};
            const Game game =
                simulateGame({rules, startPosition(*rules)}, {player, player}, number, 100)
                    .finish()
                    .game;
            for (std::size_t index = 0; index < game.events().size(); ++index, ++positions) {
                const Position& position = game.positionAfter(index);
                const Action played = std::get<PlayedAction>(game.events()[index]).action;
                const Action best =
                    bestActions(*rules, position, 1, {.positions = 200}).finish().at(0).action;
                for (const auto& [action, reason] :
                     {std::pair(best, reasonFor(*rules, position, best)),
                      std::pair(played, reasonAgainst(*rules, position, played, best))}) {
                    if (!reason)
                        continue;
                    kinds.insert(reason->kind);
                    const Reason expected = expectedOf(*rules, position, *reason, action, best);
                    QVERIFY2(std::abs(reason->chance - expected.chance) < 1e-9 &&
                                 std::abs(reason->other - expected.other) < 1e-9 &&
                                 reason->count == expected.count && reason->piece == expected.piece,
                             qPrintable(textOf(*rules, position) + ' ' +
                                        formatAction(*rules, action).c_str()));
                }
            }
        }
        QCOMPARE(kinds.size(), indexOf(Reason::Kind::LongerOdds) + 1);
    }

    void namesAQueenThatIsLeftToTwoPawns() {
        const auto [rules, position] = setupOf("4k3/8/2p1p3/8/8/3Q4/8/4K3 w - - 0 1");
        const auto move = [&rules = rules, &position = position](const char* text) {
            return parsePlayed(*rules, position, text).action;
        };
        const Reason reason = reasonAgainst(*rules, position, move("d3d5"), move("d3d2")).value();
        QCOMPARE(reason.kind, Reason::Kind::LeavesPiece);
        QCOMPARE(reason.chance, 0.75);
        QCOMPARE(reason.count, 2);
        QVERIFY(!reasonAgainst(*rules, position, move("d3d1"), move("d3d2")));
        QVERIFY(!reasonFor(*rules, position, move("d3d2")));
    }

    void theBestActionsComeInOrderAndOnceEach() {
        const auto [rules, position] = setupOf("r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1");
        const std::vector<RatedAction> best =
            bestActions(*rules, position, 3, {.positions = 5000}).finish();
        QCOMPARE(best.size(), 3);
        QVERIFY(std::ranges::is_sorted(best, std::greater(), &RatedAction::score));
        QVERIFY(best[0].action.bare() != best[1].action.bare() &&
                best[1].action.bare() != best[2].action.bare());
        QVERIFY(
            bestActions(*rules, setupOf("8/8/8/8/8/8/8/4K3 w - -").position, 3, {.positions = 9})
                .finish()
                .empty());
    }
};

HIKI_TEST(ReasonsTest, QCoreApplication)
#include "reasons_test.moc"
