// The commands that ask the rules a question.

#include "app/cli/command.h"
#include "app/play/dice.h"
#include "engine/board/names.h"
#include "engine/game/game.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/notation/position_text.h"
#include "engine/rules/actions.h"
#include "engine/rules/explain.h"
#include "engine/rules/perft.h"
#include "engine/support/text.h"

#include <iostream>

namespace hiki::cli {
namespace {

constexpr int DeepestPerft = 12;
constexpr int MostDiceRolled = 10'000'000;

int listRules(const Invocation& call) {
    for (const SharedRuleSet& ruleSet : call.catalog().ruleSets())
        std::cout << ruleSet->id << ' ' << Message(ruleSet->name).english() << ": "
                  << Message(ruleSet->rule).english() << '\n';
    return ExitSuccess;
}

int listActions(const Invocation& call) {
    const auto [rules, position] = call.setupAt(0);
    const StrikeAssessor assessor(*rules, position);
    std::vector<std::string> lines;
    for (const Action action : ActionList(*rules, position)) {
        lines.push_back(formatAction(*rules, action) +
                        (action.isStrike() ? " " + formatNeed(assessor.needOf(action)) : ""));
    }
    std::ranges::sort(lines);
    for (const std::string& line : lines)
        std::cout << line << '\n';
    return ExitSuccess;
}

int applyActions(const Invocation& call) {
    Game game(call.setupAt(0));
    const std::string actions = call.arguments().mid(1).join(' ').toStdString();
    for (const std::string_view text : split(actions, Whitespace)) {
        try {
            game.add(parsePlayed(game.rules(), game.position(), text));
        } catch (const InputError& error) {
            throw InputError(Message::tr("%1: %2").arg(text).arg(error.cause()));
        }
    }
    std::cout << formatPosition(game.rules(), game.position()) << '\n';
    return ExitSuccess;
}

int countLeaves(const Invocation& call) {
    const int depth = Invocation::number(call.arguments()[0], "DEPTH", 0, DeepestPerft);
    const auto [rules, position] = call.setupAt(1);
    std::cout << perft(*rules, position, depth) << '\n';
    return ExitSuccess;
}

PieceType pieceNamed(const QString& name) {
    const auto type = parsePieceName(name.trimmed().toLower().toStdString());
    if (!type) {
        refuse(QString("A piece is pawn, knight, bishop, rook, queen or king, not \"%1\".")
                   .arg(name.left(40)));
    }
    return *type;
}

/// With no --by, a condition that is for one side says which.
Color sideOf(const Invocation& call, const Rules& rules, ConditionSet named) {
    const QString by = call.value("by").toLower();
    if (by == "white" || by == "black")
        return by == "white" ? Color::White : Color::Black;
    if (call.isSet("by"))
        refuse(QString("--by is white or black, not \"%1\".").arg(by.left(40)));
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        if (const auto side = rules.conditions()[index].scope.by; side && named[index])
            return *side;
    }
    return Color::White;
}

int tellOdds(const Invocation& call) {
    const SharedRules rules = call.catalog().parseRules(call.value("rules").toStdString());
    StrikeFacts facts{
        .striker = pieceNamed(call.arguments()[0]),
        .victim = pieceNamed(call.arguments()[1]),
        .distance = Invocation::number(call.arguments()[2], "DISTANCE", 1, FileCount - 1),
    };
    const std::string names = call.value("with").toStdString();
    for (const std::string_view id : split(names, ", "))
        addNamedFact(*rules, id, facts);
    facts.side = sideOf(call, *rules, facts.conditions);
    if (auto cause = whyImpossible(*rules, facts))
        throw InputError(std::move(*cause));
    std::cout << formatNeed(needOf(*rules, facts)) << '\n';
    return ExitSuccess;
}

int rollDice(const Invocation& call) {
    const int count = Invocation::number(call.arguments()[0], "COUNT", 0, MostDiceRolled);
    std::string digits;
    for (int die = 0; die < count; ++die)
        digits += static_cast<char>('0' + SystemDice::rollDie());
    std::cout << digits << '\n';
    return ExitSuccess;
}

} // namespace

std::vector<Command> ruleCommands() {
    return {
        {"rules", "", "List the rule sets that were found.", 0, 0, {}, listRules},
        {"actions",
         "[POSITION]",
         "List the legal actions, with the odds of each strike.",
         0,
         1,
         {},
         listActions},
        {"apply",
         "POSITION [ACTION...]",
         "Print the position after the actions. A strike carries its dice: e4xd5/5.",
         1,
         Command::Unlimited,
         {},
         applyActions},
        {"perft",
         "DEPTH [POSITION]",
         "Count the action sequences of that length.",
         1,
         2,
         {},
         countLeaves},
        {"odds",
         "STRIKER VICTIM DISTANCE",
         "Print the dice, need and odds of a strike with no board.",
         3,
         3,
         {{"rules", "The rule sets that are on, between commas.", "IDS"},
          {"with", "Conditions and a kind of strike, between commas.", "NAMES"},
          {"by", "The striker's side, for a handicap: white (the default) or black.", "SIDE"}},
         tellOdds},
        {"roll", "COUNT", "Roll the app's own dice.", 1, 1, {}, rollDice},
    };
}

} // namespace hiki::cli
