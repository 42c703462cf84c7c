#include "app/history/checked_game.h"

#include "app/jobs/runner.h"
#include "engine/notation/position_text.h"
#include "engine/record/dates.h"
#include "engine/record/limits.h"
#include "engine/record/tag_text.h"
#include "engine/record/tags.h"
#include "engine/support/text.h"

#include <cmath>

namespace hiki::history {
namespace {

void require(bool holds) {
    if (!holds)
        throw InputError(Message::tr("It is damaged."));
}

void checkHeader(const GameHeader& header) {
    require(!header.id.empty() && header.date == parseDate(header.date) &&
            (header.time.empty() || header.time == parseTime(header.time)) && header.hints >= 0 &&
            header.rollsTakenBack >= 0 && std::ranges::min(header.computerLevels.values) >= 0 &&
            header.tags.size() <= MostTags + MostOwnTags);
    for (const Tag& tag : tagsOf(header))
        require(parseTag(formatTag(tag)).first == tag);
}

/// With its plugin missing, no more can be asked than that it can be shown and exported.
void checkForm(const WholeGame& game) {
    const auto isPosition = [](std::string_view text) { return split(text, " ").size() >= 6; };
    require(game.text.start.empty() || isPosition(game.text.start));
    for (const std::string& event : game.text.events) {
        const auto position = correctionIn(event);
        require(event == withoutControls(event) && (!position || isPosition(*position)));
    }
    if (!game.placement.isEmpty())
        parsePlacement(game.placement.toStdString());
}

bool isSound(const StoredReview& review) {
    const auto isInRange = [](const Mistake& mistake) {
        return mistake.event >= 0 && mistake.side <= Color::Black && mistake.loss >= 0 &&
               mistake.loss <= 1 && mistake.practice <= Practice::Solved;
    };
    return std::ranges::all_of(review.mistakes, isInRange) &&
           std::ranges::all_of(review.sides.values, [](const ReviewSums& side) {
               const auto most = static_cast<qint64>(MostRecordActions);
               return side.decisions >= 0 && side.decisions <= most && side.rolls >= 0 &&
                      side.rolls <= most && std::abs(side.loss) <= most &&
                      std::abs(side.luck) <= most;
           });
}

} // namespace

std::optional<WholeGame> checkedGameAt(Database& source, qint64 row, const Catalog& catalog) {
    const StoredGame stored = storedGameAt(source, row);
    if (source.valueOf("SELECT deleted FROM games WHERE id = ?", {row}).toBool())
        return std::nullopt;
    checkHeader(stored.header);
    const GameText& text = stored.text;
    require(text.events.size() <= MostRecordActions && text.houseRules.size() <= MostHouseRules);
    for (const auto& [eventCount, comment] : text.comments)
        require(eventCount <= text.events.size() && comment == wordsIn(comment));
    const std::vector<SharedRuleSet> brought = ruleSetsIn(catalog, text.houseRules);
    const auto isThere = [&](std::string_view id) {
        return std::ranges::count(brought, id, &RuleSet::id) > 0 || catalog.find(id);
    };
    WholeGame game;
    if (std::ranges::all_of(split(text.rules, ","), isThere)) {
        const GameRecord record{stored.header, gameOf(catalog, text)};
        require(!record.game.winner() || winnerOf(record.header.result) == record.game.winner());
        game = wholeGameOf(record);
        game.players = stored.players;
        game.versions = stored.versions;
    } else {
        game = wholeGameAt(source, row);
        checkForm(game);
    }
    // A review can be made again.
    if (failureOf([&] { game.review = loadReview(source, game.header.id); }) ||
        (game.review && !isSound(*game.review)))
        game.review.reset();
    return game;
}

} // namespace hiki::history
