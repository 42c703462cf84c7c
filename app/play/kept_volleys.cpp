#include "app/play/kept_volleys.h"

#include "engine/support/text.h"

#include <limits>
#include <set>

namespace hiki {
namespace {

// The tag lists the numbers, from 1, of the strikes after which their kind was dropped.
constexpr const char* DroppedTag = "Dropped";

std::set<std::size_t> dropsIn(const GameHeader& header) {
    std::set<std::size_t> drops;
    const std::string text = header.tag(DroppedTag);
    for (const std::string_view number : split(text, " "))
        drops.insert(parseCount(number, std::numeric_limits<int>::max()).value_or(0));
    return drops;
}

void writeDrops(GameHeader& header, const std::set<std::size_t>& drops) {
    std::vector<std::string> numbers;
    numbers.reserve(drops.size());
    for (const std::size_t number : drops)
        numbers.push_back(std::to_string(number));
    header.setTag(DroppedTag, join(numbers, " "));
}

} // namespace

std::vector<StrikeFacts> keptVolley(const GameRecord& record, Color side, std::size_t eventCount) {
    struct Kept {
        StrikeFacts facts;
        std::size_t lastRolled;
    };
    const std::set<std::size_t> drops = dropsIn(record.header);
    std::vector<Kept> kept;
    for (std::size_t index = 0; index < eventCount; ++index) {
        const auto strike = record.game.strikeAt(index);
        if (!strike || strike->side != side ||
            (strike->facts.kind && record.game.rules().tokenUsedBy(*strike->facts.kind)))
            continue;
        const auto known = std::ranges::find(kept, strike->facts, &Kept::facts);
        const bool leaves = strike->roll.hit() || drops.contains(index + 1);
        if (known != kept.end() && leaves)
            kept.erase(known);
        else if (known != kept.end())
            known->lastRolled = index;
        else if (!leaves)
            kept.push_back({strike->facts, index});
        if (kept.size() > MostKeptStrikes)
            kept.erase(std::ranges::min_element(kept, {}, &Kept::lastRolled));
    }
    std::vector<StrikeFacts> volley;
    std::ranges::transform(kept, std::back_inserter(volley), &Kept::facts);
    return volley;
}

void dropFromVolley(GameHeader& header, const Game& game, Color side, const StrikeFacts& facts) {
    for (std::size_t number = game.events().size(); number > 0; --number) {
        const auto strike = game.strikeAt(number - 1);
        if (strike && strike->side == side && strike->facts == facts) {
            std::set<std::size_t> drops = dropsIn(header);
            drops.insert(number);
            writeDrops(header, drops);
            return;
        }
    }
}

void forgetUndoneDrops(GameHeader& header, const Game& game) {
    std::set<std::size_t> drops = dropsIn(header);
    drops.erase(drops.upper_bound(game.events().size()), drops.end());
    writeDrops(header, drops);
}

} // namespace hiki
