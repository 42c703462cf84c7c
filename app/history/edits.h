#pragma once

// Corrections of the history by hand. They throw InputError for what cannot be.

#include "app/history/database.h"
#include "engine/game/record.h"

namespace hiki::history {

/// Gives a stored game the players, date, time, result, evening and Rated tag of `edited`. Gives
/// the header as it was, which undoes the edit. No plugin is needed.
GameHeader editGame(Database& database, const GameHeader& edited);

inline constexpr int LongestNote = 10'000;
void setNote(Database& database, const std::string& id, const QString& note);

/// Adds a game that was played without the app.
void addResult(Database& database, const GameRecord& record);

} // namespace hiki::history
