#include "app/history/statistics.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::history;

namespace {

bool near(double value, double known, double within = 1e-4) {
    return std::abs(value - known) < within;
}

Hits hitsOf(int hits, int strikes, Need need) {
    Hits sum;
    for (int strike = 0; strike < strikes; ++strike)
        sum.add(need, strike < hits);
    return sum;
}

} // namespace

class ChanceTest : public QObject {
    Q_OBJECT

private slots:
    void givesWilsonsInterval() {
        const auto shareInterval = [](int wins, int games) {
            return Mean::ofShare(wins, games).shareInterval();
        };
        QVERIFY(near(shareInterval(8, 10).low, 0.4902) && near(shareInterval(8, 10).high, 0.9433));
        QVERIFY(near(shareInterval(1, 1).low, 0.2065) && near(shareInterval(1, 1).high, 1));
        QCOMPARE(shareInterval(0, 0).high, 1);
    }

    void givesTheBinomialRange() {
        const auto ends = [](int strikes, Need need) {
            const Interval range = hitsOf(0, strikes, need).range();
            return QList<double>{range.low, range.high};
        };
        QCOMPARE(ends(100, {1, 4}), QList<double>({40, 60}));
        QCOMPARE(ends(10'000, {1, 4}), QList<double>({4902, 5098}));
        QCOMPARE(ends(60, {1, 6}), QList<double>({5, 16}));
        QCOMPARE(ends(1, {3, 6}), QList<double>({0, 0}));
        QCOMPARE(ends(0, {1, 4}), QList<double>({0, 0}));
    }

    void holdsNineteenInTwentyWithMixedOdds() {
        Hits hits;
        std::vector<double> chances{1};
        for (int strike = 0; strike < 90; ++strike) {
            const Need need{1 + strike % 3, 4 + strike / 3 % 3};
            hits.add(need, false);
            chances.push_back(0);
            for (std::size_t count = chances.size(); count-- > 0;)
                chances[count] +=
                    need.chance() * ((count > 0 ? chances[count - 1] : 0) - chances[count]);
        }
        const double inside = std::reduce(chances.begin() + qRound(hits.range().low),
                                          chances.begin() + qRound(hits.range().high) + 1);
        QVERIFY2(inside > 0.95 && inside < 0.985, qPrintable(QString::number(inside)));
    }

    void judgesLuck() {
        QCOMPARE(hitsOf(4, 4, {1, 4}).verdict(), LuckVerdict::TooFew);
        QCOMPARE(hitsOf(39, 100, {1, 4}).verdict(), LuckVerdict::Unlucky);
        QCOMPARE(hitsOf(60, 100, {1, 4}).verdict(), LuckVerdict::Usual);
        QCOMPARE(hitsOf(61, 100, {1, 4}).verdict(), LuckVerdict::Lucky);
    }

    void judgesDice() {
        const Faces uneven{{5, 8, 9, 8, 10, 20}};
        QVERIFY(near(uneven.chiSquare(), 13.4) && near(uneven.pValue(), 0.0199));
        QCOMPARE(uneven.verdict(), DiceVerdict::Unusual);
        QCOMPARE(Faces({10, 10, 10, 10, 10, 10}).verdict(), DiceVerdict::Fair);
        QCOMPARE(Faces({6, 6, 6, 6, 6, 30}).verdict(), DiceVerdict::Suspect);
        QCOMPARE(Faces({0, 0, 0, 0, 0, 9}).verdict(), DiceVerdict::TooFew);
    }

    void givesEloPoints() {
        QCOMPARE(ratingGain(1500, 1500, 1), 16);
        QVERIFY(near(ratingGain(1900, 1500, 0.5), 32 * (0.5 - 10.0 / 11)));
    }

    void givesStudentsInterval() {
        Lengths lengths;
        for (const int turns : {10, 20, 30, 40})
            lengths.add(turns);
        QVERIFY(!lengths.meanInterval());
        lengths.add(50);
        QVERIFY(near(lengths.meanInterval().value_or(Interval{}).high, 49.63, 0.1));
    }
};

HIKI_TEST(ChanceTest, QCoreApplication)
#include "chance_test.moc"
