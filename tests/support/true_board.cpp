#include "tests/support/true_board.h"

#include "engine/game/calls.h"
#include "engine/rules/actions.h"

namespace hiki::test {

StrikeFacts asCalled(const Rules& rules, const StrikeFacts& facts) {
    std::optional<StrikeFacts> called;
    for (const StrikeFacts& way :
         waysToCall(rules, facts.strikingPiece(), facts.victim, facts.conditions)) {
        if (way.kind == facts.kind && (!called || way.distance <= facts.distance))
            called = way;
    }
    return called.value();
}

std::vector<Action> actionsFor(const Rules& rules, const Position& position,
                               const std::vector<ListedStrike>& strikes) {
    const StrikeAssessor assessor(rules, position);
    std::vector<std::pair<Action, StrikeFacts>> legal;
    for (const Action action : ActionList(rules, position, ActionList::Scope::Strikes)) {
        if (action.isUsualOption() && !strikes.empty())
            legal.emplace_back(action, asCalled(rules, assessor.factsOf(action)));
    }
    std::vector<Action> actions(strikes.size(), Action::end());
    Bitboard tried = 0;
    // A strike may take the piece of an earlier one, if that finds another.
    const std::function<bool(std::size_t)> findPiece = [&](std::size_t index) {
        for (const auto& [action, facts] : legal) {
            if (contains(tried, action.from()) || facts != strikes[index].facts)
                continue;
            const Square striker = action.from();
            tried |= bitOf(striker);
            const auto user = std::ranges::find_if(
                actions, [&](Action other) { return other.isStrike() && other.from() == striker; });
            if (user == actions.end() || findPiece(user - actions.begin())) {
                actions[index] = action;
                return true;
            }
        }
        return false;
    };
    for (std::size_t index = 0; index < strikes.size(); ++index) {
        tried = 0;
        findPiece(index);
    }
    return actions;
}

} // namespace hiki::test
