// Measures the risk's time, that of a rule's trial, or the honesty of the estimate.

#include "engine/analysis/match.h"
#include "engine/analysis/review.h"
#include "engine/analysis/risk.h"
#include "engine/analysis/trial.h"
#include "tests/benchmarks/analysis/luck.h"
#include "tests/benchmarks/analysis/recorded_games.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_house_rule.h"

#include <QCoreApplication>

#include <ctime>
#include <iomanip>
#include <iostream>
#include <map>

namespace hiki {
namespace {

template <typename Work>
double processorMilliseconds(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void printSpread(const char* what, std::vector<double> milliseconds) {
    std::ranges::sort(milliseconds);
    std::cout << what << ": median " << milliseconds[milliseconds.size() / 2] << " ms, worst "
              << milliseconds.back() << " ms\n";
}

/// Every other game is under the base rules; the rest go through all combinations.
Game selfPlayed(int number) {
    static const std::vector<SharedRules> combinations = test::allCombinations();
    const SharedRules rules = number % 2 == 0 ? test::catalog().parseRules("")
                                              : combinations[number / 2 % combinations.size()];
    const Contestant player{.thinking = {.budget = {.positions = 300}}};
    return simulateGame({rules, startPosition(*rules)}, {player, player}, number).finish().game;
}

/// At the start of a turn, where the risk is the most work.
std::vector<Setup> spreadOfPositions(const std::vector<Game>& games, std::size_t count) {
    std::vector<Setup> all;
    for (const Game& game : games) {
        for (std::size_t index = 0; index < game.events().size(); ++index) {
            if (!game.positionAfter(index).inVolley())
                all.push_back({game.sharedRules(), game.positionAfter(index)});
        }
    }
    std::vector<Setup> spread;
    for (std::size_t index = 0; index < count; ++index)
        spread.push_back(all[index * all.size() / count]);
    return spread;
}

void measureRiskIn(const char* source, const std::vector<Game>& games) {
    std::vector<double> times;
    int quickAndExact = 0;
    int atRisk = 0;
    for (const Setup& setup : spreadOfPositions(games, 1000)) {
        Risk risk;
        times.push_back(
            processorMilliseconds([&] { risk = riskOf(*setup.rules, setup.position).finish(); }));
        quickAndExact += risk.exact && times.back() <= 50 ? 1 : 0;
        atRisk += risk.chance > 0 ? 1 : 0;
    }
    printSpread(source, times);
    std::cout << "  " << quickAndExact << " of " << times.size()
              << " positions exact within 50 ms; " << atRisk << " have a risk above 0\n";
}

void measureRisk() {
    measureRiskIn("games.pgn", recordedGames());
    std::vector<Game> games(128);
    std::ranges::generate(games, [number = 0]() mutable { return selfPlayed(number++); });
    measureRiskIn("the computer's games", games);
    std::mt19937 random(1);
    for (Game& game : games) {
        const SharedRules rules = test::randomRules(random);
        const Contestant player{.thinking = {.level = 3}};
        game =
            simulateGame({rules, startPosition(*rules)}, {player, player}, random()).finish().game;
    }
    measureRiskIn("random house rules", games);
}

void measureTrial() {
    for (const SharedRuleSet& ruleSet : test::houseCatalog().ruleSets()) {
        if (ruleSet->houseRule.empty())
            continue;
        Trial trial{test::houseCatalog().rules({ruleSet->id}), test::catalog().rules({})};
        const double first =
            processorMilliseconds([&] { trial.play(Trial::FewestPairs).finish(); });
        std::cout << ruleSet->id << ": first answer after " << first << " ms\n";
    }
}

/// The events after which the chance of the side to play was within one tenth of the range.
struct Tenth {
    Mean predicted, actual, withoutLuck;
    /// The events of a game share its result, so the margin comes from each game's sum of errors.
    Mean errorOfGame;

    double margin() const {
        return (errorOfGame.interval().high - errorOfGame.value()) * errorOfGame.count() /
               std::max(1, actual.count());
    }
};

using Tenths = std::array<Tenth, 10>;
constexpr std::size_t EventsPerSample = 15;

/// White's score, less the luck of the rolls from each event on. Its mean is that of the score, and
/// its spread far smaller.
std::vector<double> scoresWithoutLuck(const SimulatedGame& played) {
    const Game& game = played.game;
    const Evaluator evaluator(game.rules(), calibratedNetwork());
    std::vector<double> scores(game.events().size() + 1, played.scoreOf(Color::White));
    for (std::size_t event = game.events().size(); event-- > 0;) {
        const double sign = game.positionAfter(event).side == Color::White ? 1 : -1;
        scores[event] = scores[event + 1] - sign * luckOf(evaluator, game, event);
    }
    return scores;
}

/// Only some of the events are reviewed, since neighbours tell little apart.
void addGame(Tenths& tenths, Mean& luck, const SimulatedGame& played, std::size_t first) {
    const Game& game = played.game;
    const std::vector<double> whiteScores = scoresWithoutLuck(played);
    std::array<double, std::tuple_size_v<Tenths>> errors{};
    for (std::size_t event = first; event < game.events().size(); event += EventsPerSample) {
        const EventReview review = reviewOf(game.rules(), game.positionAfter(event),
                                            std::get<PlayedAction>(game.events()[event]))
                                       .finish();
        if (review.isRoll)
            luck.add(100 * review.luck);
        const Position& position = game.positionAfter(event + 1);
        if (position.isOver())
            continue;
        const auto forSide = [&](double white) {
            return position.side == Color::White ? white : 1 - white;
        };
        const double chance = forSide(review.whiteChance);
        const double score = forSide(whiteScores[event + 1]);
        const auto index = std::min(static_cast<std::size_t>(chance * 10), tenths.size() - 1);
        tenths[index].predicted.add(100 * chance);
        tenths[index].actual.add(100 * played.scoreOf(position.side));
        tenths[index].withoutLuck.add(100 * score);
        errors[index] += 100 * (score - chance);
    }
    for (std::size_t index = 0; index < tenths.size(); ++index)
        tenths[index].errorOfGame.add(errors[index]);
}

void measureHonesty() {
    constexpr int Games = 800;
    Tenths tenths;
    Mean luck;
    for (int number = 0; number < Games; ++number)
        addGame(tenths, luck, {selfPlayed(number)}, number % EventsPerSample);
    std::cout << std::setprecision(1) << "The chance of the side to play in " << Games
              << " games\n";
    for (const Tenth& tenth : tenths) {
        std::cout << "predicted " << tenth.predicted.value() << " %, actual "
                  << tenth.actual.value() << " %, without luck " << tenth.withoutLuck.value()
                  << " % ± " << tenth.margin() << ", " << tenth.actual.count() << " events\n";
    }
    std::cout << std::setprecision(3) << "mean luck " << luck.value() << " points a roll ("
              << luck.interval().low << " to " << luck.interval().high << "), " << luck.count()
              << " rolls\n";
}

} // namespace
} // namespace hiki

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const std::map<QString, void (*)()> measures{{"risk", hiki::measureRisk},
                                                 {"trial", hiki::measureTrial},
                                                 {"honesty", hiki::measureHonesty}};
    const auto measure = measures.find(QCoreApplication::arguments().value(1));
    if (measure == measures.end()) {
        std::cerr << "Usage: analysis_benchmark risk|trial|honesty\n";
        return 2;
    }
    std::cout << std::fixed << std::setprecision(3);
    measure->second();
}
