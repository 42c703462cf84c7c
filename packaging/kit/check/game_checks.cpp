#include "packaging/kit/check/game_checks.h"

#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/notation/position_text.h"
#include "engine/rules/actions.h"
#include "engine/support/message.h"

#include <map>

namespace hiki {
namespace {

Square mirrored(const Rules& rules, Square square) {
    return squareAt(fileOf(square), rules.ranks() - 1 - rankOf(square));
}

Bitboard mirrored(const Rules& rules, Bitboard squares) {
    Bitboard mirror = 0;
    for (const Square square : SquaresOf(squares))
        mirror |= bitOf(mirrored(rules, square));
    return mirror;
}

/// The position with the colours swapped. The move number, which favours Black, is left out.
Position mirrored(const Rules& rules, const Position& position) {
    Position mirror{.board = Board(rules.ranks())};
    for (const Color color : Colors) {
        for (const PieceType type : PieceTypes)
            mirror.board.toggle({opponentOf(color), type},
                                mirrored(rules, position.board.pieces(color, type)));
    }
    for (std::size_t token = 0; token < MostTokens; ++token)
        mirror.tokens[token] = mirrored(rules, position.tokens[token]);
    mirror.spent = mirrored(rules, position.spent);
    mirror.castling = mirrored(rules, position.castling);
    mirror.quietTurns = position.quietTurns;
    if (position.enPassant)
        mirror.enPassant = mirrored(rules, *position.enPassant);
    mirror.side = opponentOf(position.side);
    return mirror;
}

std::string mirroredText(const Rules& rules, std::string action) {
    const std::size_t end = std::min(action.find_first_of(":/"), action.size());
    for (std::size_t at = 0; at < end; ++at) {
        if (std::isdigit(action[at]) != 0)
            action[at] = static_cast<char>('0' + rules.ranks() + 1 - (action[at] - '0'));
    }
    return action;
}

using Needs = std::map<std::string, std::string>;

Needs needsByAction(const Rules& rules, const Position& position) {
    Needs needs;
    const StrikeAssessor assessor(rules, position);
    for (const Action action : ActionList(rules, position))
        needs[formatAction(rules, action)] =
            action.isStrike() ? formatNeed(assessor.needOf(action)) : "legal";
    return needs;
}

/// What differed; empty if nothing did.
using Difference = std::string;

Difference between(const std::string& what, const std::string& one, const std::string& other) {
    return one == other ? "" : what + " is \"" + one + "\", and then \"" + other + "\".";
}

Difference between(const Rules& rules, const Position& one, const Position& other) {
    return one == other ? ""
                        : between("The position after it", formatPosition(rules, one),
                                  formatPosition(rules, other));
}

Difference between(Needs one, Needs other) {
    for (const auto& [action, need] : one)
        other.emplace(action, "illegal");
    for (const auto& [action, need] : other) {
        if (const std::string& first = one.emplace(action, "illegal").first->second; first != need)
            return between(action, first, need);
    }
    return {};
}

struct Step {
    const Catalog& catalog;
    const SharedRules& shared;
    const Rules& rules;
    /// The same rule sets, merged anew in the opposite order.
    const Rules& reordered;
    const Position& before;
    const PlayedAction& played;
    const Position& after;
};

Difference textRoundTrips(const Step& step) {
    const Rules& rules = step.rules;
    const std::string action = formatPlayed(rules, step.played);
    if (const PlayedAction read = parsePlayed(rules, step.before, action); read != step.played)
        return "It is read as " + formatPlayed(rules, read) + '.';
    return between(
        rules, step.after,
        parsePosition(step.catalog, formatPosition(rules, step.after), step.shared).position);
}

Difference coloursAreSymmetric(const Step& step) {
    const Rules& rules = step.rules;
    if (rules.isHandicap())
        return {};
    const Position mirror = mirrored(rules, step.before);
    Needs swapped;
    for (const auto& [action, need] : needsByAction(rules, mirror))
        swapped[mirroredText(rules, action)] = need;
    if (const Difference difference = between(needsByAction(rules, step.before), swapped);
        !difference.empty())
        return difference + " The second is with the colours swapped.";

    const PlayedAction twin =
        parsePlayed(rules, mirror, mirroredText(rules, formatPlayed(rules, step.played)));
    Position twinAfter = mirrored(rules, applied(rules, mirror, twin.action, twin.roll.outcome));
    twinAfter.moveNumber = step.after.moveNumber;
    return between(rules, step.after, twinAfter);
}

Difference orderNeverMatters(const Step& step) {
    return between(needsByAction(step.rules, step.before),
                   needsByAction(step.reordered, step.before)) +
           between(
               step.rules, step.after,
               applied(step.reordered, step.before, step.played.action, step.played.roll.outcome));
}

Difference noPieceStrikesTwice(const Step& step) {
    const Bitboard spent = step.before.spent;
    for (const Action action : ActionList(step.rules, step.before)) {
        if (action.isStrike() ? contains(spent, action.from()) : action.isMove() && spent != 0)
            return formatAction(step.rules, action) + " is offered.";
    }
    const Action action = step.played.action;
    Position expected = step.after;
    expected.spent = 0;
    if (action.isStrike())
        expected.spent =
            spent | bitOf(step.after.board.at(action.from()) ? action.from() : action.to());
    return between(step.rules, expected, step.after);
}

Difference onlyAHitRemovesAPiece(const Step& step) {
    const int removed = step.played.action.isStrike() && step.played.roll.hit() ? 1 : 0;
    return between("The number of pieces",
                   std::to_string(countOf(step.before.board.occupied()) - removed),
                   std::to_string(countOf(step.after.board.occupied())));
}

Difference playGoesOnUntilAKingFalls(const Step& step) {
    const ActionList actions(step.rules, step.after);
    return actions.empty() == step.after.isOver()
               ? ""
               : std::to_string(actions.size()) + " actions follow.";
}

Difference strikesNeedNoBoard(const Step& step) {
    if (!step.played.action.isStrike())
        return {};
    const StrikeAssessor assessor(step.rules, step.before);
    const std::string called = formatFacts(step.rules, assessor.factsOf(step.played.action));
    return between(
        called, formatNeed(assessor.needOf(step.played.action)),
        formatNeed(needOf(step.rules, parseFacts(step.rules, step.before.side, called))));
}

struct Check {
    const char* fault;
    Difference (*run)(const Step& step);
};

constexpr std::array Checks{
    Check{"A position or an action does not read back as it was written", textRoundTrips},
    Check{"White and Black are not treated alike", coloursAreSymmetric},
    Check{"The order of the rule sets matters, or a function keeps state", orderNeverMatters},
    Check{"A spent piece can act", noPieceStrikesTwice},
    Check{"A piece came or went without a hit", onlyAHitRemovesAPiece},
    Check{"The game is stuck, or goes on after its end", playGoesOnUntilAKingFalls},
    Check{"A strike has other odds with no board", strikesNeedNoBoard},
};

std::optional<std::string> faultAt(const Step& step, const Check& check) {
    Difference difference;
    try {
        difference = check.run(step);
    } catch (const InputError& error) {
        difference = error.what();
    }
    if (difference.empty())
        return std::nullopt;
    return std::string(check.fault) + ": " + formatPlayed(step.rules, step.played) + " in \"" +
           formatPosition(step.rules, step.before) + "\". " + difference;
}

} // namespace

std::vector<std::string> faultsIn(const Catalog& catalog, const Game& game) {
    const std::vector<SharedRuleSet>& ruleSets = game.rules().ruleSets();
    const Rules reordered({ruleSets.rbegin(), ruleSets.rend()});

    std::vector<std::string> faults;
    for (const Check& check : Checks) {
        for (std::size_t index = 0; index < game.events().size(); ++index) {
            const Step step{catalog,
                            game.sharedRules(),
                            game.rules(),
                            reordered,
                            game.positionAfter(index),
                            std::get<PlayedAction>(game.events()[index]),
                            game.positionAfter(index + 1)};
            if (auto fault = faultAt(step, check)) {
                faults.push_back(std::move(*fault));
                break;
            }
        }
    }
    return faults;
}

} // namespace hiki
