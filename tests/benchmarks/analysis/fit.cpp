// Fits the evaluation by self-play, from random weights, and prints engine/analysis/weights.inc.

#include "engine/analysis/match.h"
#include "engine/analysis/search.h"
#include "tests/benchmarks/analysis/learner.h"
#include "tests/support/fixtures.h"

#include <QCoreApplication>

#include <iostream>

namespace hiki {
namespace {

struct Stage {
    int rounds;
    int turnsAhead;
    /// How much of an example's score comes from what happened later, and not from its own search.
    double hindsight;
    std::size_t memory;
    float firstRate, lastRate;
};

/// Early stages forget quickly and trust the outcomes; later ones trust the search.
constexpr std::array Stages{Stage{80, 1, 0.95, 200'000, 0.002F, 0.001F},
                            Stage{200, 1, 0.9, 500'000, 0.001F, 0.0005F},
                            Stage{130, 2, 0.8, 600'000, 0.0006F, 0.0002F}};
constexpr int GamesPerRound = 60;
constexpr std::uint64_t MostPositions = 1000;
constexpr std::size_t StudiedPerRound = 120'000;

/// What an event's roll gave the side to play. Its mean is zero, however poor the evaluator.
double luckOf(const Evaluator& evaluator, const Game& game, std::size_t index) {
    const auto strike = game.strikeAt(index);
    if (!strike)
        return 0;
    const auto scoreAfter = [&](Outcome outcome) {
        const Action action = std::get<PlayedAction>(game.events()[index]).action;
        return evaluator.scoreOf(applied(game.rules(), game.positionAfter(index), action, outcome));
    };
    return ((strike->roll.hit() ? 1 : 0) - needOf(game.rules(), strike->facts).chance()) *
           (scoreAfter(Outcome::Hit) - scoreAfter(Outcome::Miss));
}

class SelfPlay {
public:
    explicit SelfPlay(std::uint64_t seed) : m_chance(seed), m_learner(m_chance.next()) {}

    const Learner& learner() const { return m_learner; }

    void run(const Stage& stage) {
        m_hindsight = stage.hindsight;
        m_learner.setMemory(stage.memory);
        for (int round = 0; round < stage.rounds; ++round) {
            const Thinking thinking{
                .budget = {.positions = MostPositions, .turnsAhead = stage.turnsAhead},
                .network = &m_learner.network()};
            Mean turns;
            for (int game = 0; game < GamesPerRound; ++game)
                turns.add(playGame(thinking));
            const float done = static_cast<float>(round) / static_cast<float>(stage.rounds);
            const double error =
                m_learner.study(StudiedPerRound, std::lerp(stage.firstRate, stage.lastRate, done));
            if (round % 10 == 0) {
                std::cerr << "round " << round << ": " << turns.value() << " turns a game, error "
                          << error << '\n';
            }
        }
    }

private:
    /// Half the games have no rule set or one, as most real games do. A few random moves vary them.
    Setup randomStart() {
        SharedRules rules = m_combinations[m_chance.below(m_combinations.size())];
        if (m_chance.below(2) == 0) {
            const auto ruleSets = test::catalog().ruleSets();
            const std::size_t index = m_chance.below(2 * ruleSets.size());
            rules = test::catalog().parseRules(index < ruleSets.size() ? ruleSets[index]->id : "");
        }
        Position position = startPosition(*rules);
        for (std::size_t left = m_chance.below(8); left > 0; --left)
            position = afterRandomAction(*rules, position);
        return {rules, position};
    }

    Position afterRandomAction(const Rules& rules, const Position& position) {
        const ActionList actions(rules, position);
        const Position next = applied(rules, position, actions[m_chance.below(actions.size())],
                                      m_chance.below(2) == 0 ? Outcome::Hit : Outcome::Miss);
        return next.isOver() ? position : next;
    }

    int playGame(const Thinking& thinking) {
        const Contestant player{.thinking = thinking};
        const SimulatedGame played = simulateGame(randomStart(), {player, player}, m_chance.next());
        learnFrom(played, thinking);
        return played.turns;
    }

    /// Temporal-difference learning, backwards from the end. Taking the luck out of the hindsight
    /// makes it far less noisy.
    void learnFrom(const SimulatedGame& played, const Thinking& thinking) {
        const Game& game = played.game;
        const Rules& rules = game.rules();
        const Surveyor surveyor(rules);
        const Evaluator evaluator(rules, m_learner.network());
        const auto remember = [&](const Position& position, double score) {
            const Outlook outlook = outlookOf(rules, surveyor, position);
            m_learner.remember(
                outlook, static_cast<float>(outlook.mover == position.side ? score : 1 - score));
        };
        double later = played.scoreOf(game.position().side);
        for (std::size_t index = game.events().size(); index-- > 0;) {
            const Position& position = game.positionAfter(index);
            if (position.side != game.positionAfter(index + 1).side)
                later = 0.5 + (0.5 - later) * TurnDiscount;
            later -= luckOf(evaluator, game, index);
            later = std::lerp(played.expectations[index], later, m_hindsight);
            remember(position, later);
            // The search must also judge the bad actions that good play never shows.
            const Position aside = afterRandomAction(rules, position);
            if (m_chance.below(2) == 0)
                remember(aside, decide(rules, aside, thinking).score);
        }
    }

    const std::vector<SharedRules> m_combinations = test::allCombinations();
    SeededChance m_chance;
    Learner m_learner;
    double m_hindsight = 1;
};

} // namespace
} // namespace hiki

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    hiki::SelfPlay selfPlay(QCoreApplication::arguments().value(1, "1").toULongLong());
    for (const hiki::Stage& stage : hiki::Stages)
        selfPlay.run(stage);
    selfPlay.learner().write(std::cout);
}
