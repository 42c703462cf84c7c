// Fits the evaluation by self-play, from random weights, and prints engine/analysis/weights.inc.

#include "tests/benchmarks/analysis/self_play.h"

#include <QCoreApplication>

#include <cmath>
#include <future>
#include <iostream>

namespace hiki {
namespace {

struct Stage {
    /// Of all the games.
    double share;
    double hindsight;
    std::size_t memory;
    float firstRate, lastRate;
};

/// Early stages forget quickly and trust the outcomes; later ones trust the search more.
constexpr std::array Stages{Stage{0.03, 0.95, 200'000, 0.004F, 0.003F},
                            Stage{0.42, 0.9, 600'000, 0.003F, 0.0015F},
                            Stage{0.55, 0.85, 1'500'000, 0.0015F, 0.00005F}};
constexpr int Threads = 4;
constexpr int GamesPerThread = 25;
constexpr int GamesPerRound = Threads * GamesPerThread;
constexpr std::size_t StudiedPerRound = 60'000;

std::vector<Example> playGames(const Network& network, double hindsight, std::uint64_t seed) {
    SeededChance chance(seed);
    std::vector<Example> examples;
    for (int game = 0; game < GamesPerThread; ++game)
        std::ranges::move(examplesFromSelfPlay(network, hindsight, chance.next()),
                          std::back_inserter(examples));
    return examples;
}

/// A round's games are played while those before them are studied. No thread sees another's work
/// before the round ends, so the result does not depend on the machine.
Network fit(std::uint64_t seed, int games) {
    SeededChance chance(seed);
    Learner learner(chance.next());
    int played = 0;
    for (const Stage& stage : Stages) {
        const auto rounds = static_cast<int>(std::lround(stage.share * games / GamesPerRound));
        for (int round = 0; round < rounds; ++round) {
            const Network network = learner.network();
            std::array<std::future<std::vector<Example>>, Threads> threads;
            for (auto& thread : threads)
                thread = std::async(std::launch::async, playGames, std::cref(network),
                                    stage.hindsight, chance.next());
            const float done = static_cast<float>(round) / static_cast<float>(rounds);
            const double error =
                played > 0 ? learner.study(StudiedPerRound,
                                           std::lerp(stage.firstRate, stage.lastRate, done))
                           : 0;
            for (auto& thread : threads)
                learner.remember(thread.get(), stage.memory);
            played += GamesPerRound;
            if (played % 5000 == 0)
                std::cerr << played << " games, error " << error << '\n';
        }
    }
    return learner.network();
}

} // namespace
} // namespace hiki

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int games = arguments.value(2).toInt();
    if (games <= 0) {
        std::cerr << "Usage: hiki-fit SEED GAMES\n";
        return 2;
    }
    hiki::write(std::cout, hiki::fit(arguments[1].toULongLong(), games));
}
