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
    Position mirror;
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

std::map<std::string, std::string> needsByAction(const Rules& rules, const Position& position) {
    std::map<std::string, std::string> needs;
    const StrikeAssessor assessor(rules, position);
    for (const Action action : ActionList(rules, position))
        needs[formatAction(rules, action)] =
            action.isStrike() ? formatNeed(assessor.needOf(action)) : "";
    return needs;
}

struct Step {
    const Catalog& catalog;
    const Rules& rules;
    /// The same rule sets, merged in the opposite order.
    const Rules& reordered;
    const Position& before;
    const PlayedAction& played;
    const Position& after;
};

bool textRoundTrips(const Step& step) {
    const Rules& rules = step.rules;
    return parsePosition(step.catalog, formatPosition(rules, step.after)).position == step.after &&
           parsePlayed(rules, step.before, formatPlayed(rules, step.played)) == step.played;
}

bool coloursAreSymmetric(const Step& step) {
    const Rules& rules = step.rules;
    const Position mirror = mirrored(rules, step.before);
    std::map<std::string, std::string> expected;
    for (const auto& [action, need] : needsByAction(rules, step.before))
        expected[mirroredText(rules, action)] = need;
    if (needsByAction(rules, mirror) != expected)
        return false;

    const PlayedAction twin =
        parsePlayed(rules, mirror, mirroredText(rules, formatPlayed(rules, step.played)));
    Position twinAfter = applied(rules, mirror, twin.action, twin.roll.outcome);
    twinAfter.moveNumber = 1;
    return twinAfter == mirrored(rules, step.after);
}

bool orderNeverMatters(const Step& step) {
    return needsByAction(step.reordered, step.before) == needsByAction(step.rules, step.before) &&
           applied(step.reordered, step.before, step.played.action, step.played.roll.outcome) ==
               step.after;
}

bool noPieceStrikesTwice(const Step& step) {
    const Bitboard spent = step.before.spent;
    for (const Action action : ActionList(step.rules, step.before)) {
        if (action.isStrike() ? contains(spent, action.from()) : action.isMove() && spent != 0)
            return false;
    }
    const Action action = step.played.action;
    if (!action.isStrike())
        return step.after.spent == 0;
    const bool stayed = step.after.board.at(action.from()).has_value();
    return step.after.spent == (spent | bitOf(stayed ? action.from() : action.to()));
}

bool onlyAHitRemovesAPiece(const Step& step) {
    const int removed = step.played.action.isStrike() && step.played.roll.hit() ? 1 : 0;
    return countOf(step.after.board.occupied()) == countOf(step.before.board.occupied()) - removed;
}

bool playGoesOnUntilAKingFalls(const Step& step) {
    return ActionList(step.rules, step.after).empty() == step.after.isOver();
}

bool strikesNeedNoBoard(const Step& step) {
    if (!step.played.action.isStrike())
        return true;
    const StrikeAssessor assessor(step.rules, step.before);
    const std::string called = formatFacts(step.rules, assessor.factsOf(step.played.action));
    return needOf(step.rules, parseFacts(step.rules, called)) ==
           assessor.needOf(step.played.action);
}

struct Check {
    const char* fault;
    bool (*passes)(const Step& step);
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
    std::string cause;
    try {
        if (check.passes(step))
            return std::nullopt;
    } catch (const InputError& error) {
        cause = std::string(" ") + error.what();
    }
    return std::string(check.fault) + ": " + formatPlayed(step.rules, step.played) + " in \"" +
           formatPosition(step.rules, step.before) + "\"." + cause;
}

} // namespace

std::vector<std::string> faultsIn(const Catalog& catalog, const Game& game) {
    std::vector<RuleSet> ruleSets;
    for (const std::string& id : game.rules().ids())
        ruleSets.insert(ruleSets.begin(), *catalog.find(id));
    const Rules reordered(ruleSets);

    std::vector<std::string> faults;
    for (const Check& check : Checks) {
        for (std::size_t index = 0; index < game.events().size(); ++index) {
            const Step step{catalog,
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
