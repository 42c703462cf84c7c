// The commands that weigh a position or a game.

#include "app/cli/command.h"
#include "engine/analysis/computer.h"
#include "engine/analysis/risk.h"
#include "engine/notation/action_text.h"

#include <iostream>

namespace hiki::cli {
namespace {

constexpr int MostMilliseconds = 3'600'000;

int tellRisk(const Invocation& call) {
    const auto [rules, position] = call.setupAt(0);
    const Risk risk = riskOf(*rules, position).finish();
    std::cout << (risk.exact ? "" : ">=") << QString::number(risk.chance, 'f', 6).toStdString()
              << '\n';
    return ExitSuccess;
}

int tellBest(const Invocation& call) {
    const auto [rules, position] = call.setupAt(0);
    Thinking thinking;
    if (call.isSet("level"))
        thinking.level =
            Invocation::number(call.value("level"), "--level", WeakestLevel, StrongestLevel);
    if (call.isSet("ms"))
        thinking.budget.time = std::chrono::milliseconds(
            Invocation::number(call.value("ms"), "--ms", 1, MostMilliseconds));
    const Decision decision = decide(*rules, position, thinking).finish();
    std::cout << formatAction(*rules, decision.action) << ' '
              << QString::number(decision.score, 'f', 4).toStdString() << '\n';
    return ExitSuccess;
}

} // namespace

std::vector<Command> analysisCommands() {
    return {
        {"risk",
         "[POSITION]",
         "Print the chance that the side to play hits the king within this turn.",
         0,
         1,
         {},
         tellRisk},
        {"best",
         "[POSITION]",
         "Print the computer's action, and the expected score of the side to play.",
         0,
         1,
         {{"ms", "The most milliseconds to think; 900 by default.", "N"},
          {"level", "From 1 to 5; 5, full strength, by default.", "N"}},
         tellBest},
        reviewCommand(),
        simulateCommand(),
    };
}

} // namespace hiki::cli
