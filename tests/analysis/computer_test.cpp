#include "engine/analysis/match.h"
#include "engine/analysis/network.h"
#include "engine/analysis/skill.h"
#include "engine/notation/action_text.h"
#include "engine/rules/actions.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

namespace {

Thinking brief(std::uint64_t positions, int level = StrongestLevel) {
    return {.level = level, .budget = {.positions = positions}};
}

QString actionIn(const Game& game, const Thinking& thinking = brief(20'000)) {
    return QString::fromStdString(
        formatAction(game.rules(), decide(game, thinking).finish().action));
}

double scoreOf(const Contestant& first, const Contestant& second, int games,
               const Setup& start = setupOf("start")) {
    return playMatch({start, first, second, games}, 1).firstScore.value();
}

void playIn(Game& game, const QString& action) {
    game.add(parsePlayed(game.rules(), game.position(), action.toStdString()));
}

/// Each pawn may once throw at the square two ahead, over anything.
SharedRules javelinRules() {
    const StrikeKind javelin{
        .id = "javelin",
        .scope = {.strikers = {PieceType::Pawn}},
        .token = "javelin",
        .reach = [](const Board&, Color side,
                    Square striker) { return ahead(side, ahead(side, bitOf(striker))); },
        .need = [](PieceType, PieceType, int) { return 3; }};
    const RuleSet ruleSet{.id = "javelin",
                          .tokens = {{.id = "javelin", .holders = {PieceType::Pawn}}},
                          .strikeKinds = {javelin}};
    return std::make_shared<const Rules>(std::vector{std::make_shared<const RuleSet>(ruleSet)});
}

Game javelinGame(const QString& text) {
    Position position = setupOf(text).position;
    position.tokens[0] = position.board.pieces(PieceType::Pawn);
    return Game(Setup{javelinRules(), position});
}

} // namespace

class ComputerTest : public QObject {
    Q_OBJECT

private slots:
    void loneKingsSideBySideStrike() {
        const Game game = gameOf("8/8/8/3kK3/8/8/8/8 w - - 0 1");
        QCOMPARE(actionIn(game), "e5xd5");
        QVERIFY(std::abs(decide(game, brief(20'000)).finish().score - 2.0 / 3) < 0.001);
    }

    void loneKingsApartKeepAwayUntilTheDraw() {
        const Setup start = setupOf("8/8/8/2k1K3/8/8/8/8 w - - 0 1");
        const Contestant player{.thinking = brief(500)};
        const SimulatedGame played = simulateGame(start, {player, player}, 1).finish();
        QCOMPARE(played.ending, Ending::DrawClaimed);
        QCOMPARE(played.turns, QuietTurnsForDraw);
        for (const double score : played.expectations)
            QCOMPARE(score, 0.5);
    }

    void takesItsKingOutOfDanger() {
        QVERIFY(actionIn(gameOf("4k3/pppp4/8/8/8/8/PPP1q3/4K3 b - - 0 1")) == "e2xe1");
        QVERIFY(actionIn(gameOf("4k3/8/8/8/8/5n2/PPPP4/RNBQK3 w - - 0 1")).startsWith("e1"));
    }

    void theWeakestLevelTakesWhatIsOffered() {
        const Game game = gameOf("rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
        int strikes = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed)
            strikes += actionIn(game, {.level = WeakestLevel, .seed = seed}) == "e4xd5" ? 1 : 0;
        QVERIFY2(strikes >= 85, qPrintable(QString::number(strikes)));
    }

    void choosesAfterAHit() {
        Game game = gameOf("4k3/8/2p1p3/3r4/3Q4/8/8/4K3 w - - 0 1 rules=queen", "d4xd5:open/6");
        QCOMPARE(actionIn(game), "d4xd5:stay");
        game.choose(decide(game, brief(100)).finish().action);
        QVERIFY(game.openHit() == nullptr);
    }

    void refusesAFinishedGame() {
        const Game game = gameOf("8/8/8/3kK3/8/8/8/8 w - - 0 1", "e5xd5/6");
        QVERIFY_CONTAINS(refusalOf([&] { decide(game).finish(); }), "over");
    }

    void givesALegalActionWithNoWorkAtAll() {
        const Game game;
        const Decision decision = decide(game, {.budget = {.positions = 0}}).finish();
        QVERIFY(ActionList(game.rules(), game.position()).contains(decision.action));
    }

    void thinksInStepsAndNotBetweenThem() {
        static std::chrono::milliseconds now;
        const Game game;
        Job<Decision> thinking = decide(
            game, {.budget = {.time = std::chrono::milliseconds(1),
                              .positions = 100'000,
                              .stopwatch = []() -> std::chrono::nanoseconds { return now; }}});
        int steps = 0;
        for (; !thinking.step(); ++steps)
            now += std::chrono::seconds(1);
        QVERIFY2(steps >= 45 && steps <= 50, qPrintable(QString::number(steps)));
    }

    void keepsToItsTime() {
        static std::chrono::milliseconds now;
        const Stopwatch stopwatch = []() -> std::chrono::nanoseconds { return ++now; };
        const auto timeFor = [&](const Game& game) {
            now = {};
            decide(game,
                   {.budget = {.time = std::chrono::milliseconds(30), .stopwatch = stopwatch}})
                .finish();
            return now.count() - 1;
        };
        // The stopwatch also ticks twice around each step, and one of those ticks counts.
        QCOMPARE(timeFor(Game()), 31);
        QCOMPARE(timeFor(gameOf("start", "e2e4 d7d5 d2d4 e7e5 e4xd5/1")), 10);
    }

    void playsLegallyUnderEveryCombination() {
        int decided = 0;
        std::uint64_t seed = 0;
        for (const SharedRules& rules : allCombinations()) {
            const int level = WeakestLevel + static_cast<int>(++seed % StrongestLevel);
            const SimulatedGame played = simulateGame({rules, startPosition(*rules)},
                                                      {Contestant{.thinking = brief(200, level)},
                                                       Contestant{.thinking = brief(200)}},
                                                      seed)
                                             .finish();
            QVERIFY(std::ranges::all_of(played.expectations,
                                        [](double score) { return score >= 0 && score <= 1; }));
            decided += played.ending == Ending::KingFell ? 1 : 0;
        }
        QVERIFY2(decided >= 56, qPrintable(QString::number(decided)));
    }

    void beatsTheBaselinesAndTheWeakestLevel() {
        const Contestant computer{.thinking = brief(300)};
        QVERIFY(scoreOf(computer, {Contestant::Kind::Brawler}, 60) > 0.9);
        QVERIFY(scoreOf(computer, {Contestant::Kind::LookAhead}, 60) > 0.6);
        QVERIFY(scoreOf(computer, {.thinking = brief(300, WeakestLevel)}, 60) > 0.85);
        QVERIFY(scoreOf({Contestant::Kind::LookAhead}, {Contestant::Kind::Brawler}, 200) > 0.85);
    }

    void usesAndFearsARuleSetThatItHasNeverSeen() {
        QCOMPARE(actionIn(javelinGame("7k/8/3q4/8/3P4/8/8/K7 w - - 0 1")), "d4xd6:javelin");
        QVERIFY(actionIn(javelinGame("7k/8/8/8/8/4p3/PPP5/4K3 w - - 0 1")).startsWith("e1"));
        const SharedRules rules = javelinRules();
        QVERIFY(scoreOf({.thinking = brief(300)}, {Contestant::Kind::Brawler}, 60,
                        {rules, startPosition(*rules)}) > 0.8);
    }

    void doesNotShuffleWhenLevel() {
        Game game;
        for (int round = 0; round < 8; ++round) {
            for (const char* text : {"g1f3", "g8f6", "f3g1", "f6g8"})
                playIn(game, text);
        }
        const Action action = decide(game, brief(2000)).finish().action;
        QCOMPARE(game.position().board.typeAt(action.from()), PieceType::Pawn);
    }

    void tiresOfLongShots_data() {
        QTest::addColumn<int>("level");
        for (int level = WeakestLevel; level <= StrongestLevel; ++level)
            QTest::addRow("%d", level) << level;
    }

    void tiresOfLongShots() {
        QFETCH(const int, level);
        // The knights have a shot at each other, and every roll misses.
        const Game start = gameOf("start", "b1c3 g8f6 a2a3 f6d5");
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Game game = start;
            Thinking thinking = brief(3000, level);
            int volleys = 0;
            while (volleys < 20 && game.position().board == start.position().board) {
                thinking.seed = 100 * seed + game.events().size();
                const Action action = decide(game, thinking).finish().action;
                const QString text = QString::fromStdString(formatAction(game.rules(), action));
                playIn(game, action.isStrike() ? text + "/miss" : text);
                if (action.isEnd()) {
                    ++volleys;
                    playIn(game, "d5xc3/miss");
                    playIn(game, "end");
                }
            }
            QVERIFY2(volleys <= 6, qPrintable(QString::number(volleys)));
        }
    }

    void repeatsALongShotLessOftenThanItFirstTriesIt() {
        const auto strikesIn = [](const Game& game) {
            int strikes = 0;
            for (int seed = 0; seed < 200; ++seed) {
                Thinking thinking = brief(1000, WeakestLevel + seed % StrongestLevel);
                thinking.seed = seed;
                strikes += decide(game, thinking).finish().action.isStrike() ? 1 : 0;
            }
            return strikes;
        };
        // The knights have a shot at each other, and every roll misses.
        Game game = gameOf("start", "b1c3 g8f6 a2a3 f6d5");
        const int atFirst = strikesIn(game);
        for (int round = 0; round < 3; ++round) {
            for (const char* text : {"c3xd5/miss", "end", "d5xc3/miss", "end"})
                playIn(game, text);
        }
        const int later = strikesIn(game);
        QVERIFY2(2 * later < atFirst, qPrintable(QString("%1, then %2").arg(atFirst).arg(later)));
    }

    void tellsAnOpponentWhoErrsFromAnEqual() {
        const Contestant computer{.thinking = brief(300)};
        const auto edgeOver = [&](const Contestant& opponent) {
            Mean edge;
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                edge.add(edgeInSkill(
                    simulateGame(setupOf("start rules=tavern"), {computer, opponent}, seed, 20)
                        .finish()
                        .game));
            }
            return edge.value();
        };
        QCOMPARE(edgeInSkill(Game()), 0.0F);
        QVERIFY(edgeOver(computer) < 0.8);
        QVERIFY(edgeOver({.thinking = brief(300, WeakestLevel)}) > 1.5);
    }

    void expectsMoreOnlyInAGameAgainstAnOpponentWhoErrs() {
        const Game game = gameOf("start", "a2a3 e7e5 h2h3 e8e7 a3a4 e7d6 h3h4 d6c5");
        Thinking betweenEquals = brief(2000);
        betweenEquals.network = &fittedNetwork;
        const double onMerit = decide(game, betweenEquals).finish().score;
        QVERIFY(decide(game, brief(2000)).finish().score > onMerit + 0.05);
        QVERIFY(std::abs(decide(game, brief(2000, 4)).finish().score - onMerit) < 0.03);
    }

    void tellsALeadMoreBoldlyThanItWasFitted() {
        const auto [rules, position] =
            setupOf("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1");
        Thinking asFitted = brief(2000);
        asFitted.network = &fittedNetwork;
        QVERIFY(decide(*rules, position, brief(2000)).finish().score >
                decide(*rules, position, asFitted).finish().score + 0.01);
    }

    void matchesRepeatOnAnyNumberOfThreads() {
        const Match match{setupOf("start rules=tavern"),
                          {.thinking = brief(100, 2)},
                          {.thinking = brief(100)},
                          12};
        int reports = 0;
        const MatchResult alone = playMatch(match, 1);
        const MatchResult together = playMatch(match, 3, [&](int done) { reports = done; });
        QCOMPARE(together.turns.value(), alone.turns.value());
        QCOMPARE(together.whiteScore.value(), alone.whiteScore.value());
        QCOMPARE(reports, match.games);
    }

    void intervalsAreTheTextbookOnes() {
        Mean mean;
        for (int game = 0; game < 100; ++game)
            mean.add(game < 90 ? 1 : 0);
        QCOMPARE(qRound(mean.shareInterval().low * 1000), 826);
        QCOMPARE(qRound(mean.shareInterval().high * 1000), 945);
        QCOMPARE(qRound(mean.interval().low * 1000), 841);
    }
};

HIKI_TEST(ComputerTest, QCoreApplication)
#include "computer_test.moc"
