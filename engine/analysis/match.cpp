#include "engine/analysis/match.h"

#include "engine/analysis/baselines.h"

#include <atomic>
#include <future>
#include <mutex>

namespace hiki {
namespace {

Decision decisionOf(const Contestant& player, const Game& game, SeededChance& chance) {
    switch (player.kind) {
    case Contestant::Kind::Brawler: return {brawlerAction(game.rules(), game.position(), chance)};
    case Contestant::Kind::LookAhead:
        return {lookAheadAction(game.rules(), game.position(), chance)};
    case Contestant::Kind::Computer: break;
    }
    Thinking thinking = player.thinking;
    thinking.seed = chance.next();
    return decide(game, thinking).finish();
}

Roll rollFor(const Game& game, Action action, SeededChance& dice) {
    if (!action.isStrike())
        return {};
    const Need need = StrikeAssessor(game.rules(), game.position()).needOf(action);
    std::vector<int> faces(need.dice);
    for (int& face : faces)
        face = 1 + static_cast<int>(dice.below(DieFaces));
    return Roll::of(need, std::move(faces));
}

struct Summary {
    double firstScore, whiteScore;
    int turns;
    Ending ending;
};

Summary playGameOf(const Match& match, int number) {
    const Color first = number % 2 == 0 ? Color::White : Color::Black;
    ByColor<Contestant> players;
    players[first] = match.first;
    players[opponentOf(first)] = match.second;
    const SimulatedGame played =
        simulateGame(match.start, players, SeededChance(match.seed).next() + number, match.turnCap)
            .finish();
    return {played.scoreOf(first), played.scoreOf(Color::White), played.turns, played.ending};
}

MatchResult resultOf(const std::vector<Summary>& games) {
    MatchResult result;
    for (const Summary& game : games) {
        result.firstScore.add(game.firstScore);
        result.whiteScore.add(game.whiteScore);
        result.turns.add(game.turns);
        result.claimedDraws.add(game.ending == Ending::DrawClaimed ? 1 : 0);
        result.capped.add(game.ending == Ending::TurnCap ? 1 : 0);
    }
    return result;
}

} // namespace

double SimulatedGame::scoreOf(Color side) const {
    const auto winner = game.winner();
    if (!winner)
        return 0.5;
    return *winner == side ? 1 : 0;
}

Job<SimulatedGame> simulateGame(const Setup& start, ByColor<Contestant> players, std::uint64_t seed,
                                int turnCap) {
    SeededChance choices(seed);
    SeededChance dice(choices.next());
    SimulatedGame played{Game(start)};
    Game& game = played.game;
    while (!game.winner()) {
        const bool turnBegins = !game.position().inVolley();
        if (turnBegins && played.turns == turnCap) {
            played.ending = Ending::TurnCap;
            break;
        }
        const Decision decision = decisionOf(players[game.position().side], game, choices);
        if (decision.claimsDraw) {
            played.ending = Ending::DrawClaimed;
            break;
        }
        played.turns += turnBegins ? 1 : 0;
        played.expectations.push_back(decision.score);
        game.add(PlayedAction{decision.action, rollFor(game, decision.action, dice)});
        co_await EndOfStep();
    }
    co_return played;
}

MatchResult playMatch(const Match& match, int threads, const std::function<void(int)>& progress) {
    std::vector<Summary> games(match.games);
    std::atomic<int> next = 0;
    std::mutex progressMutex;
    int done = 0;
    const auto work = [&] {
        for (int number = next++; number < match.games; number = next++) {
            games[number] = playGameOf(match, number);
            const std::scoped_lock lock(progressMutex);
            if (progress)
                progress(++done);
        }
    };
    std::vector<std::future<void>> helpers;
    for (int helper = 1; helper < std::min(threads, match.games); ++helper)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
    return resultOf(games);
}

} // namespace hiki
