#include "app/history/findings.h"
#include "tests/history/scratch.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

namespace {

/// The first player wins each game with that chance, and the others are equal.
bool hasABetterPlayer(std::mt19937& random, int players, int games, double firstWins = 0.5) {
    Statistics club{.players = std::vector<PlayerStatistics>(players)};
    for (int game = 0; game < games; ++game) {
        const std::size_t one = random() % (players - 1);
        const std::size_t other = one + 1 + random() % (players - 1 - one);
        const bool wins = std::bernoulli_distribution(one == 0 ? firstWins : 0.5)(random);
        ++club.players[wins ? one : other].score.wins;
        ++club.players[wins ? other : one].score.losses;
    }
    return std::ranges::any_of(
        club.players, [&](const PlayerStatistics& player) { return isProvenBetter(player, club); });
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void equalsAreHardlyEverCalledBetter() {
        std::mt19937 random(28);
        int claims = 0;
        for (int club = 0; club < 2000; ++club)
            claims += hasABetterPlayer(random, 2 + club % 7, 5 + club % 200) ? 1 : 0;
        qInfo("%d of 2000 equal clubs", claims);
        QVERIFY(claims <= 20);
        QVERIFY(hasABetterPlayer(random, 4, 200, 0.8));
    }

    void eightWinsInARowAreProofAndSevenAreNot() {
        Statistics pair{.players = {{.score = {.wins = 7}}, {.score = {.losses = 7}}}};
        QVERIFY(!isProvenBetter(pair.players[0], pair));
        ++pair.players[0].score.wins;
        QVERIFY(isProvenBetter(pair.players[0], pair));
    }

    void aNemesisHasWonThreeTimesAndTwiceAsOften() {
        QCOMPARE(nemesisOf({.headToHead = {{1, {0, 2}}, {2, {3, 5}}}}), 0);
        QCOMPARE(nemesisOf({.headToHead = {{1, {2, 4}}, {2, {0, 3}}}}), 2);
    }

    void aFilterOnTheResultInventsNoStreak() {
        const Scratch scratch;
        Database database(scratch.path);
        for (int day = 1; day <= 6; ++day)
            importText(database, QString(R"([White "Aino"][Black "Lumi"][Date "2026.01.0%1"] %2)")
                                     .arg(day)
                                     .arg(day % 2 == 0 ? "1-0" : "0-1")
                                     .toUtf8());
        const PlayerId aino = findPlayer(database, "Aino");
        QCOMPARE(statisticsOf(database).finish().find(aino)->longestWinStreak.length, 1);
        for (const Filter& wins :
             {Filter{.result = Result::WhiteWins}, Filter{.player = aino, .playerFate = Fate::Won}})
            QCOMPARE(statisticsOf(database, wins).finish().find(aino)->longestWinStreak.length, 0);
    }

    void onesLuckIsTheOthersBadLuck() {
        const Scratch scratch;
        Database database(scratch.path);
        importText(database, R"([GameId "a"][White "Aino"][Black "Lumi"] e4 e5 1-0)");
        storeReview(database, loadGame(database, catalog(), "a"),
                    {"text", {{ReviewSums{.luck = -0.25}, ReviewSums{.luck = -0.5}}}});
        const Statistics statistics = statisticsOf(database).finish();
        QCOMPARE(statistics.players[0].luckPerGame.value(), 0.25);
        QCOMPARE(statistics.players[1].luckPerGame.value(), -0.25);
    }
};

HIKI_TEST(FindingsTest, QCoreApplication)
#include "findings_test.moc"
