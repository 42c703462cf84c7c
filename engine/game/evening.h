#pragma once

// A row of games among a few players.

#include "engine/game/record.h"

namespace hiki {

enum class Pairing : std::uint8_t { Rematch, WinnerStays, AllPlayAll };

struct Evening {
    static constexpr std::size_t FewestPlayers = 2;
    static constexpr std::size_t MostPlayers = 12;
    /// The computer's name among the players. No person can have it, since it is a guest's.
    static constexpr const char* Computer = "?";
    /// Those that `writeTo` sets.
    static constexpr std::array<std::string_view, 4> Tags{"Event", "EveningId", "EveningPairing",
                                                          "EveningPlayers"};

    std::string id;
    std::string name;
    Pairing pairing = Pairing::WinnerStays;
    /// Those who are there now, in the order in which they came.
    std::vector<std::string> players;
    bool ended = false;

    /// The evening that a game's tags tell of, as it was when the game joined it.
    static std::optional<Evening> of(const GameHeader& header);
    void writeTo(GameHeader& header) const;

    bool operator==(const Evening&) const = default;
};

/// A finished game of an evening.
struct EveningGame {
    ByColor<std::string> players;
    Result result = Result::Draw;
};

struct NextGame {
    ByColor<std::string> players;
    /// With an odd number who all play all: the one who sits out this round.
    std::string bye;
};

/// `games` are in the order played. The evening must have two players at least.
NextGame nextGameOf(const Evening& evening, const std::vector<EveningGame>& games);

struct Standing {
    std::string player;
    int halfPoints = 0;
    int games = 0;
    /// The half points against each in the list; nothing where they have not met.
    std::vector<std::optional<int>> against;
};

/// All who are there or have played, by points, and then by the fewer games.
std::vector<Standing> standingsOf(const Evening& evening, const std::vector<EveningGame>& games);

} // namespace hiki
