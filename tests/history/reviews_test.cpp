// The mistakes of stored reviews, and how they stand in practice.

#include "app/history/players.h"
#include "app/history/reviews.h"
#include "tests/history/scratch.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::history;
using namespace hiki::test;

namespace {

void addReviewedGame(Database& database) {
    importText(database, R"([GameId "a"][White "Väinö"][Black "Aino"] e4 e5 d4 1-0)");
    storeReview(
        database, loadGame(database, catalog(), "a"),
        {"text", {}, {{0, Color::White, 0.0625}, {1, Color::Black, 0.5}, {2, Color::White, 0.25}}});
}

QList<int> mistakesOfWhite(Database& database, Practice practice) {
    QList<int> events;
    for (const MistakePlace& place :
         worstMistakes(database, findPlayer(database, "Väinö"), practice, 10))
        events.append(place.event);
    return events;
}

} // namespace

class ReviewsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerGetsTheirOwnWorstFirst() {
        const Scratch scratch;
        Database database(scratch.path);
        addReviewedGame(database);
        QCOMPARE(mistakesOfWhite(database, Practice::Untried), QList({2, 0}));
        setPractice(database, {"a", 2}, Practice::Failed);
        QCOMPARE(mistakesOfWhite(database, Practice::Untried), QList({0}));
        QCOMPARE(mistakesOfWhite(database, Practice::Failed), QList({2}));
    }

    void aNuanceIsNotPractised() {
        const Scratch scratch;
        Database database(scratch.path);
        addReviewedGame(database);
        database.run("UPDATE mistakes SET loss = 0.03 WHERE event = 0");
        QCOMPARE(mistakesOfWhite(database, Practice::Untried), QList({2}));
    }

    void aSecondReviewLeavesWhatHasBeenPractised() {
        const Scratch scratch;
        Database database(scratch.path);
        addReviewedGame(database);
        setPractice(database, {"a", 2}, Practice::Failed);
        addReviewedGame(database);
        QCOMPARE(mistakesOfWhite(database, Practice::Failed), QList({2}));
    }

    void aReviewOfAnotherVersionCountsAsNone() {
        const Scratch scratch;
        Database database(scratch.path);
        addReviewedGame(database);
        QVERIFY(unreviewedGames(database, 50).empty());
        database.run("DELETE FROM review_versions");
        QVERIFY(!loadReview(database, "a"));
        QVERIFY(mistakesOfWhite(database, Practice::Untried).isEmpty());
        QCOMPARE(unreviewedGames(database, 50).size(), 1);
    }

    void versionFourOpens() {
        const Scratch scratch;
        Database database(
            scratch.write("history", readFile(dataPath("databases/version-4.sqlite"))));
        QCOMPARE(loadGame(database, catalog(), "a").game.events().size(), 3);
        QCOMPARE(database.valueOf("SELECT event FROM mistakes WHERE practice = 1").toInt(), 2);
    }
};

HIKI_TEST(ReviewsTest, QCoreApplication)
#include "reviews_test.moc"
