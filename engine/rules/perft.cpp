#include "engine/rules/perft.h"

#include "engine/rules/actions.h"
#include "engine/rules/apply.h"

namespace hiki {

std::uint64_t perft(const Rules& rules, const Position& position, int depth) {
    if (depth == 0)
        return 1;
    const ActionList actions(rules, position);
    if (depth == 1)
        return actions.size() + actions.strikeCount();
    std::uint64_t leaves = 0;
    for (const Action action : actions) {
        leaves += perft(rules, applied(rules, position, action, Outcome::Miss), depth - 1);
        if (action.isStrike())
            leaves += perft(rules, applied(rules, position, action, Outcome::Hit), depth - 1);
    }
    return leaves;
}

} // namespace hiki
