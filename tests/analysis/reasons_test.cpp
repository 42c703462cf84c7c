// Each figure of a reason is worked out anew here, the slow way, from the list of actions.

#include "engine/analysis/match.h"
#include "engine/analysis/ranking.h"
#include "engine/analysis/reasons.h"
#include "engine/analysis/risk.h"
#include "engine/notation/action_text.h"
#include "engine/rules/actions.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_house_rule.h"
#include "tests/support/suite.h"

#include <set>

using namespace hiki;
using namespace hiki::test;

namespace {

struct Tries {
    double chance = 0;
    int strikers = 0;
};

/// Each piece makes the likeliest of its strikes that count.
Tries triesOf(const Rules& rules, const Position& position,
              const std::function<bool(Action)>& counts) {
    std::map<Square, double> likeliest;
    for (const Action strike : ActionList(rules, position)) {
        if (strike.isStrike() && counts(strike)) {
            double& chance = likeliest[strike.from()];
            chance = std::max(chance, StrikeAssessor(rules, position).needOf(strike).chance());
        }
    }
    double allMiss = 1;
    for (const auto& [striker, chance] : likeliest)
        allMiss *= 1 - chance;
    return {1 - allMiss, static_cast<int>(likeliest.size())};
}

Tries triesAt(const Rules& rules, const Position& position, Square victim) {
    return triesOf(rules, position, [victim](Action strike) { return strike.victim() == victim; });
}

/// What the reason must say. `action` is what it is about, and `better` its rival if it has one.
Reason expectedOf(const Rules& rules, const Position& position, const Reason& told, Action action,
                  Action better) {
    using enum Reason::Kind;
    const Position ifPassed = withTurnFor(position, opponentOf(position.side));
    const auto after = [&](Action move) { return applied(rules, position, move); };
    const auto risk = [&](const Position& attack) { return riskOf(rules, attack).finish().chance; };
    const auto odds = [&](Action strike) {
        return StrikeAssessor(rules, position).needOf(strike).chance();
    };
    switch (told.kind) {
    case ShieldsKing: return {told.kind, risk(after(action)), risk(ifPassed)};
    case SavesPiece:
        return {told.kind, triesAt(rules, after(action), action.to()).chance,
                triesAt(rules, ifPassed, action.from()).chance, 0,
                position.board.typeAt(action.from())};
    case ThreatensKing: return {told.kind, risk(withTurnFor(after(action), position.side))};
    case StrikesKing:
    case SparesKing: return {told.kind, risk(position)};
    case StrikesAreOn:
    case SkipsStrikes: {
        const Tries tries = triesOf(rules, position, [&](Action strike) {
            return !strike.kind() || !rules.tokenUsedBy(*strike.kind());
        });
        return {told.kind, tries.chance, told.kind == StrikesAreOn ? odds(action) : 0,
                tries.strikers};
    }
    case HitsPiece: return {told.kind, odds(action), 0, 0, position.board.typeAt(action.victim())};
    case ExposesKing: return {told.kind, risk(after(action)), risk(after(better))};
    case IgnoresKing: return {told.kind, risk(ifPassed), risk(after(better))};
    case LeavesPiece: {
        const Tries tries = triesAt(rules, after(action), told.square);
        return {told.kind, tries.chance, 0, tries.strikers,
                after(action).board.typeAt(told.square)};
    }
    case LongerOdds: break;
    }
    return {told.kind, odds(action), odds(better)};
}

} // namespace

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
