#include "engine/record/game_text.h"

#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/notation/position_text.h"
#include "engine/support/text.h"

namespace hiki {
namespace {

constexpr std::string_view PositionCommand = "[%position ";
constexpr std::string_view ArmyCommand = "[%army ";

std::optional<std::string_view> argumentOf(std::string_view command, std::string_view comment) {
    const std::size_t at = comment.find(command);
    if (at == std::string_view::npos)
        return std::nullopt;
    return cutAt(comment.substr(at + command.size()), ']').first;
}

std::string formatEvent(const Rules& rules, const Event& event) {
    if (const auto* played = std::get_if<PlayedAction>(&event))
        return formatPlayed(rules, *played);
    if (const auto* called = std::get_if<CalledStrike>(&event))
        return std::string(called->opensVolley ? VolleyComment : "") + formatCalled(rules, *called);
    if (const auto* recount = std::get_if<Recount>(&event))
        return '{' + std::string(ArmyCommand) + formatRecount(rules, *recount) + "]}";
    return '{' + std::string(PositionCommand) +
           formatPosition(rules, std::get<Correction>(event).position) + "]}";
}

} // namespace

bool isCalledStrike(std::string_view event) {
    return event.size() > 2 && event[1] == ':' && event.find('@') != std::string_view::npos;
}

bool opensVolley(std::string_view comment) {
    return argumentOf("[%volley", comment) == "";
}

std::optional<std::string_view> recountIn(std::string_view comment) {
    return argumentOf(ArmyCommand, comment);
}

std::optional<std::string_view> correctionIn(std::string_view comment) {
    return argumentOf(PositionCommand, comment);
}

std::string wordsIn(std::string_view comment) {
    std::string plain = withoutControls(comment);
    for (auto at = plain.find("[%"); at != std::string::npos; at = plain.find("[%", at))
        plain.replace(at, std::min(plain.find(']', at), plain.size()) - at + 1, " ");
    std::ranges::replace(plain, '}', ')');
    const std::vector<std::string_view> words = split(plain, " ");
    return join({words.begin(), words.end()}, " ");
}

Correction parseCorrection(const Catalog& catalog, const Game& game, std::string_view position) {
    const Setup setup = parsePosition(catalog, position, game.sharedRules());
    if (setup.rules->ids() != game.rules().ids())
        throw InputError(Message::tr("The position has other rule sets than the game."));
    return {setup.position};
}

bool leadsTo(const GameText& earlier, const GameText& later) {
    if (earlier.rules != later.rules || earlier.houseRules != later.houseRules ||
        earlier.start != later.start)
        return false;
    const auto [before, after] = std::ranges::mismatch(earlier.events, later.events);
    if (before == earlier.events.end() || after == later.events.end())
        return before == earlier.events.end();
    // A hit that waited for its choice has had it.
    const std::size_t open = before->find(":open/");
    return before + 1 == earlier.events.end() && open != std::string::npos &&
           after->starts_with(before->substr(0, open)) &&
           cutAt(*after, '/').second == cutAt(*before, '/').second;
}

GameText gameTextOf(const Game& game) {
    const Rules& rules = game.rules();
    GameText text{.rules = join(rules.ids(), ","),
                  .clocks = game.clocks(),
                  .comments = game.comments(),
                  .kingFell = game.winner().has_value(),
                  .houseRules = rules.houseRules()};
    if (game.start() != startPosition(rules))
        text.start = formatPosition(rules, game.start());
    for (const Event& event : game.events())
        text.events.push_back(formatEvent(rules, event));
    return text;
}

std::vector<SharedRuleSet> ruleSetsIn(const Catalog& catalog,
                                      const std::vector<std::string>& houseRules) {
    std::vector<SharedRuleSet> ruleSets;
    ruleSets.reserve(houseRules.size());
    for (const std::string& json : houseRules)
        ruleSets.push_back(catalog.readHouseRule(json));
    return ruleSets;
}

Game gameOf(const Catalog& catalog, const GameText& text) {
    const SharedRules rules = catalog.parseRules(text.rules, ruleSetsIn(catalog, text.houseRules));
    Game game = text.start.empty() ? Game(rules) : Game(parsePosition(catalog, text.start, rules));
    for (const std::string& event : text.events) {
        if (const auto position = correctionIn(event))
            game.add(parseCorrection(catalog, game, *position));
        else if (const auto army = recountIn(event))
            game.add(parseRecount(*rules, *army));
        else if (event.starts_with(VolleyComment))
            game.add(parseCalled(*rules, event.substr(VolleyComment.size()), true));
        else if (isCalledStrike(event))
            game.add(parseCalled(*rules, event));
        else
            game.add(parsePlayed(*rules, game.position(), event));
    }
    for (std::size_t index = 0; index < std::min(text.clocks.size(), text.events.size()); ++index)
        game.setClock(index, text.clocks[index]);
    for (const auto& [eventCount, comment] : text.comments)
        game.addComment(eventCount, comment);
    return game;
}

} // namespace hiki
