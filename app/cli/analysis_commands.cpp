// The commands that weigh a position or a game.

#include "app/cli/command.h"
#include "engine/analysis/risk.h"

#include <iostream>

namespace hiki::cli {
namespace {

int tellRisk(const Invocation& call) {
    const auto [rules, position] = call.setupAt(0);
    const Risk risk = riskOf(*rules, position);
    std::cout << (risk.exact ? "" : ">=") << QString::number(risk.chance, 'f', 6).toStdString()
              << '\n';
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
    };
}

} // namespace hiki::cli
