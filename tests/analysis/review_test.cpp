#include "engine/analysis/match.h"
#include "engine/analysis/review.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

namespace {

const QString KingsSideBySide = "8/8/8/3kK3/8/8/8/8 w - - 0 1";
const QString QueenBeforePawns = "4k3/8/2p1p3/3r4/3Q4/8/8/4K3 w - - 0 1 rules=queen";

Review quickReviewOf(const Game& game) {
    return reviewOf(game, {.positions = 5000}).finish();
}

bool isNear(double value, double expected) {
    return std::abs(value - expected) < 0.005;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void luckFollowsItsFormula() {
        const Review review = quickReviewOf(gameOf(KingsSideBySide, "e5xd5/1 end d5xe5/6"));
        QVERIFY(isNear(review.startChance, 2.0 / 3));
        QVERIFY(isNear(review.events[0].whiteChance, 1.0 / 3));
        QVERIFY(isNear(review.events[0].luck, -1.0 / 3));
        QVERIFY(!review.events[1].isDecision && !review.events[1].isRoll);
        QVERIFY(isNear(review.events[2].luck, 1.0 / 3));
        QCOMPARE(review.events[2].whiteChance, 0.0);
        QCOMPARE(review.totals[Color::Black].rolls, 1);
        QCOMPARE(review.turningPoints, (std::vector<std::size_t>{0, 2}));
        QCOMPARE(review.verdict, (Verdict{Edge::Neither, Edge::Black}));
    }

    void aMistakeGetsItsLossAndTheBetterAction() {
        const Game game = gameOf(KingsSideBySide, "e5f5");
        const Review review = quickReviewOf(game);
        QVERIFY(isNear(review.events[0].loss, 1.0 / 6));
        QCOMPARE(review.events[0].grade, Grade::VeryBad);
        QCOMPARE(formatAction(game.rules(), review.events[0].better.value_or(Action::end())),
                 "e5xd5");
        QCOMPARE(review.verdict, (Verdict{Edge::Black, Edge::Neither}));
    }

    void gradesBeginAtTwoFourAndEightPoints() {
        QCOMPARE(gradeOf(0.0199), Grade::Fine);
        QCOMPARE(gradeOf(0.02), Grade::Doubtful);
        QCOMPARE(gradeOf(0.04), Grade::Bad);
        QCOMPARE(gradeOf(0.08), Grade::VeryBad);
    }

    void aChoiceCountsOnlyOnceItIsMade() {
        const auto after = [](const QString& strike) {
            return quickReviewOf(gameOf(QueenBeforePawns, strike)).events.at(0);
        };
        const EventReview open = after("d4xd5:open/6");
        const EventReview advanced = after("d4xd5/6");
        QVERIFY(isNear(open.whiteChance, after("d4xd5:stay/6").whiteChance));
        QVERIFY(isNear(open.loss, after("d4xd5/1").loss));
        QVERIFY(isNear(open.luck, advanced.luck));
        QVERIFY(advanced.loss > open.loss + 0.08);
    }

    void aCorrectionIsNeitherLuckNorSkill() {
        Game game = gameOf("start", "e2e4");
        game.add(Correction{setupOf(KingsSideBySide).position});
        const EventReview correction = quickReviewOf(game).events.at(1);
        QVERIFY(isNear(correction.whiteChance, 2.0 / 3));
        QCOMPARE(correction, (EventReview{Color::Black, correction.whiteChance}));
    }

    void tellsTheStrongerPlayerAndRepeats() {
        const Contestant computer{.thinking = {.budget = {.positions = 2000}}};
        const Game game =
            simulateGame(setupOf("start"), {Contestant{Contestant::Kind::Brawler}, computer}, 3, 60)
                .finish()
                .game;
        const Review review = quickReviewOf(game);
        QCOMPARE(review.events.size(), game.events().size());
        QCOMPARE(review.verdict.playedBetter, Edge::Black);
        QCOMPARE(quickReviewOf(game), review);
        QCOMPARE(summarised(review.startChance, review.events), review);
    }

    void reportsProgressStepByStep() {
        std::vector<std::size_t> reports;
        const auto progress = [&](std::size_t done, std::size_t total) {
            reports.insert(reports.end(), {done, total});
        };
        const Game game = gameOf("start", "e2e4 e7e5 a2a3");
        Job<Review> reviewing = reviewOf(game, {100, progress});
        QVERIFY(!reviewing.step() && !reviewing.step());
        QCOMPARE(reports, (std::vector<std::size_t>{1, 3, 2, 3}));
    }

    void refusesAGameWithNoBoard() {
        Game game;
        game.add(parseCalled(game.rules(), "w:RxP@3/626"));
        QVERIFY(!canReview(game));
        QVERIFY_CONTAINS(refusalOf([&] { reviewOf(game).finish(); }), "dice only");
    }
};

HIKI_TEST(ReviewTest, QCoreApplication)
#include "review_test.moc"
