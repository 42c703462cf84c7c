#include "engine/analysis/ranking.h"

#include "engine/analysis/search.h"

namespace hiki {
namespace {

void insertByScore(std::vector<RatedAction>& best, RatedAction rated, std::size_t count) {
    const auto like = std::ranges::find(best, rated.action.bare(),
                                        [](RatedAction other) { return other.action.bare(); });
    if (like != best.end() && like->score >= rated.score)
        return;
    if (like != best.end())
        best.erase(like);
    best.insert(std::ranges::upper_bound(best, rated.score, std::greater(), &RatedAction::score),
                rated);
    best.resize(std::min(best.size(), count));
}

} // namespace

Job<std::vector<RatedAction>> bestActions(const Rules& rules, const Position& position,
                                          std::size_t count, Budget budget,
                                          std::optional<Action> favourite) {
    const ActionList legal(rules, position);
    std::vector<Action> actions(legal.begin(), legal.end());
    Search search(rules, calibratedNetwork(), budget);
    std::vector<RatedAction> best;
    for (int turns = 1; turns <= MostTurnsAhead && !search.isExhausted(); ++turns) {
        std::vector<RatedAction> deeper;
        std::optional<RatedAction> kept;
        for (const Action action : actions) {
            const bool isListed = deeper.size() < count || action == favourite;
            const auto toBeat = static_cast<float>(isListed ? -1 : deeper.back().score);
            const float score =
                co_await search.scoreOf(position, action, turns * TurnDepth, {toBeat, 1});
            const RatedAction rated{action, std::clamp(score, 0.0F, 1.0F)};
            if (score > toBeat)
                insertByScore(deeper, rated, count);
            if (action == favourite)
                kept = rated;
        }
        if (kept && std::ranges::none_of(deeper, [&](RatedAction listed) {
                return listed.action.bare() == kept->action.bare();
            }))
            deeper.back() = *kept;
        if (turns == 1 || !search.isExhausted())
            best = std::move(deeper);
        std::ranges::stable_partition(actions, [&](Action action) {
            return std::ranges::count(best, action, &RatedAction::action) > 0;
        });
    }
    co_return best;
}

} // namespace hiki
