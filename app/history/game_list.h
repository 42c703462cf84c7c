#pragma once

#include "app/history/filter.h"

namespace hiki::history {

struct SeatSummary {
    PlayerId player = 0;
    /// Empty for a guest.
    QString name;
    int computerLevel = 0;
};

/// What a list shows of a game. None of it needs the game's plugins.
struct GameSummary {
    std::string id;
    Place place;
    Mode mode = Mode::Screen;
    Result result = Result::Unfinished;
    Termination termination = Termination::Unstated;
    /// As in GameHeader.
    QString date;
    QString time;
    QStringList ruleSets;
    /// As in GameText.
    std::vector<std::string> houseRules;
    /// The strikes, in a dice-only game.
    int turns = 0;
    /// The last board, for parsePlacement. Empty for a dice-only game.
    QString placement;
    QString note;
    /// Empty for a game that is in no evening.
    QString eveningId;
    QString eveningName;
    bool rated = true;
    ByColor<SeatSummary> seats;
};

/// The newest first. For the next page, give the place of the last game of this one.
std::vector<GameSummary> listGames(Database& database, const Filter& filter, int limit,
                                   const Place& before = {});
qint64 countGames(Database& database, const Filter& filter);
/// The most recently played first, and imported ones last.
std::vector<GameSummary> unfinishedGames(Database& database, int limit);
int countUnfinishedGames(Database& database);
/// On this device, after a time in milliseconds since 1970.
int countGamesPlayedSince(Database& database, qint64 time);

/// Of a game that may not have been stored, so with no place and no player ids.
GameSummary summaryOf(const GameRecord& record);
/// As much of a header as a summary has.
GameHeader headerOf(const GameSummary& game);
/// The last board of a game; empty if it has none.
QString placementOf(const GameRecord& record);
/// The turns that have been begun, or in a game that is with dice only now, the strikes.
int turnsOf(const GameRecord& record);

struct RareHit {
    GameSummary game;
    /// An index into the game's events.
    int event = 0;
    Color side = Color::White;
    PieceType striker = PieceType::Pawn;
    PieceType victim = PieceType::Pawn;
    int distance = 1;
    Need need;
    /// Empty if only the result was given.
    std::vector<int> faces;
};

/// The longest odds first, and no sure hit. Only those of the filter's player, if it has one.
std::vector<RareHit> unlikeliestHits(Database& database, const Filter& filter, int limit);

} // namespace hiki::history
