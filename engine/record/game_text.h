#pragma once

#include "engine/game/game.h"
#include "engine/rules/catalog.h"

namespace hiki {

/// A game in a form that can be stored and written out without its plugins.
struct GameText {
    /// The ids of the rule sets, between commas.
    std::string rules;
    /// Empty for the usual start.
    std::string start;
    /// One for each event.
    std::vector<std::string> events;
    /// For each event; those at the end that have none may be missing.
    std::vector<ClockReading> clocks;
    Comments comments;
    bool kingFell = false;
    /// The JSON of each house rule among the rule sets.
    std::vector<std::string> houseRules;
};

bool isCalledStrike(std::string_view event);
/// The comment in front of a strike that opens a volley.
inline constexpr std::string_view VolleyComment = "{[%volley]} ";
bool opensVolley(std::string_view comment);
/// The army in a comment that counts it anew.
std::optional<std::string_view> recountIn(std::string_view comment);
/// The position in a comment that corrects the board.
std::optional<std::string_view> correctionIn(std::string_view comment);
/// A comment as it is kept: on one line, and without commands such as "[%clk 0:03:00]".
std::string wordsIn(std::string_view comment);
/// Throws InputError, also for a position under other rules than the game's.
Correction parseCorrection(const Catalog& catalog, const Game& game, std::string_view position);

/// Whether `later` is the same game as `earlier`, or that game played on.
bool leadsTo(const GameText& earlier, const GameText& later);

GameText gameTextOf(const Game& game);
/// Throws InputError if one cannot be read.
std::vector<SharedRuleSet> ruleSetsIn(const Catalog& catalog,
                                      const std::vector<std::string>& houseRules);
/// Throws InputError, as for a rule set that is missing.
Game gameOf(const Catalog& catalog, const GameText& text);

} // namespace hiki
