#include "engine/analysis/risk.h"
#include "engine/analysis/volley.h"
#include "engine/notation/action_text.h"
#include "engine/notation/position_text.h"
#include "engine/rules/actions.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_house_rule.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

namespace {

/// Every strike in every order, with no short cut.
double plainRisk(const Rules& rules, const Position& position) {
    double best = position.isOver() ? 1 : 0;
    for (const Action strike : ActionList(rules, position, ActionList::Scope::Strikes)) {
        const double odds = StrikeAssessor(rules, position).needOf(strike).chance();
        const double hit = plainRisk(rules, applied(rules, position, strike, Outcome::Hit));
        const double miss = plainRisk(rules, applied(rules, position, strike, Outcome::Miss));
        best = std::max(best, odds * hit + (1 - odds) * miss);
    }
    return best;
}

template <typename Check>
void forPlayedPositions(const Rules& rules, int count, std::mt19937& random, Check check) {
    Position position = startPosition(rules);
    for (int step = 0; step < count && !QTest::currentTestFailed(); ++step) {
        const PlayedAction played = randomAction(rules, position, random);
        position = applied(rules, position, played.action, played.roll.outcome);
        if (position.isOver())
            position = startPosition(rules);
        check(position);
    }
}

QString nextIn(const QString& text) {
    const auto [rules, position] = setupOf(text);
    const auto strike = nextInVolley(*rules, position);
    return strike ? QString::fromStdString(formatAction(*rules, *strike)) : "nothing";
}

} // namespace

class RiskTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheConformanceCases() {
        for (const QString& line : dataLines("conformance/risk.txt")) {
            const auto [rules, position] = setupOf(line.section(' ', 1));
            const Risk risk = riskOf(*rules, position).finish();
            QVERIFY2(risk.exact, qPrintable(line));
            QCOMPARE(QString::number(risk.chance, 'f', 6), line.section(' ', 0, 0));
        }
    }

    void seesALineThatALeapAfterAHitOpens() {
        Catalog leaping;
        leaping.add({.id = "leap",
                     .name = {"Test", "Leap"},
                     .rule = {"Test", "Leaps."},
                     .hitChoices = {{.id = "leap",
                                     .name = {"Test", "Leap"},
                                     .scope = {.strikers = {PieceType::Knight}, .nearest = 2},
                                     .advances = true}}});
        const auto [rules, position] =
            parsePosition(leaping, "k7/8/8/2p5/N7/8/8/R3K3 w - - 0 1 rules=leap");
        QVERIFY(plainRisk(*rules, position) > 0);
        QCOMPARE(riskOf(*rules, position).finish().chance, plainRisk(*rules, position));
    }

    void agreesWithAPlainSearchUnderRandomHouseRules() {
        std::mt19937 random(17);
        int risky = 0;
        for (int count = 0; count < 200; ++count) {
            const SharedRules rules = randomRules(random);
            forPlayedPositions(*rules, 150, random, [&](const Position& position) {
                if (ActionList(*rules, position, ActionList::Scope::Strikes).size() > 4)
                    return;
                const double plain = plainRisk(*rules, position);
                risky += plain > 0 ? 1 : 0;
                QVERIFY2(std::abs(riskOf(*rules, position).finish().chance - plain) < 1e-12,
                         qPrintable(textOf(*rules, position)));
            });
        }
        QVERIFY(risky > 300);
    }

    void agreesWithBruteForce() {
        std::mt19937 random(1);
        int indirect = 0;
        for (const SharedRules& rules : allCombinations()) {
            forPlayedPositions(*rules, 2000, random, [&](const Position& position) {
                if (ActionList(*rules, position).strikeCount() > 5)
                    return;
                const double expected = plainRisk(*rules, position);
                QVERIFY2(std::abs(riskOf(*rules, position).finish().chance - expected) < 1e-12,
                         qPrintable(textOf(*rules, position)));
                indirect += riskOf(*rules, position, 0).finish().chance < expected - 1e-12 ? 1 : 0;
            });
        }
        QVERIFY2(indirect > 100, qPrintable(QString::number(indirect)));
    }

    void givesALowerBoundPastTheLimit() {
        const auto [rules, position] = setupOf("4k3/4p3/8/3N4/8/8/8/K3R3 w - - 0 1");
        const Risk bound = riskOf(*rules, position, 0).finish();
        QVERIFY(!bound.exact);
        QCOMPARE(bound.chance, 0.0);
        QCOMPARE(riskOf(*rules, position).finish().chance, 3.0 / 36 * 7 / 216);
    }

    void anyHitTakesEachPieceOnceAndNoToken() {
        const auto [rules, position] = setupOf("4k3/p7/8/3pp3/4P3/8/8/R3K3 w - - 0 1 rules=rook");
        QCOMPARE(chanceOfAnyHit(*rules, position), 1 - 0.5 * (1 - 4.0 / 216));
    }

    void volleyOrder_data() {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("strike");
        QTest::newRow("the king first") << "4k3/8/8/q7/P7/8/8/K3R3 w - - 0 1"
                                        << "e1xe8";
        QTest::newRow("long shots last") << "4k3/q7/8/7p/7P/8/8/R3K3 w - - 0 1"
                                         << "h4xh5";
        QTest::newRow("a line opens") << "4k3/7q/8/p5p1/P6P/8/8/4K2R w - - 0 1"
                                      << "h4xg5";
        QTest::newRow("no other victim") << "4k3/8/8/1p1p4/2P1P3/8/8/4K3 w - - 0 1"
                                         << "e4xd5";
        QTest::newRow("a queen") << "r3k3/1P6/8/8/8/8/8/4K3 w - - 0 1"
                                 << "b7xa8q";
        QTest::newRow("none") << "start"
                              << "nothing";
    }

    void volleyOrder() {
        QFETCH(const QString, position);
        QFETCH(const QString, strike);
        QCOMPARE(nextIn(position), strike);
    }

    void volleyTakesEveryPlainStrikeAndNoOther() {
        std::mt19937 random(2);
        for (const SharedRules& rules : allCombinations()) {
            forPlayedPositions(*rules, 200, random, [&](const Position& position) {
                const auto strike = nextInVolley(*rules, position);
                QCOMPARE(strike.has_value(), chanceOfAnyHit(*rules, position) > 0);
                if (!strike)
                    return;
                QVERIFY(ActionList(*rules, position).contains(*strike));
                QVERIFY(strike->isUsualOption() && !usesToken(*rules, *strike));
            });
        }
    }
};

HIKI_TEST(RiskTest, QCoreApplication)
#include "risk_test.moc"
