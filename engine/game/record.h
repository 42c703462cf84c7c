#pragma once

#include "engine/game/game.h"

namespace hiki {

enum class Mode : std::uint8_t { Screen, FollowBoard, DiceOnly };
enum class Result : std::uint8_t { Unfinished, WhiteWins, BlackWins, Draw };

/// How a game ended, where the board does not show it.
enum class Termination : std::uint8_t { Unstated, Resignation, Time, Agreement, QuietTurns };

constexpr Color colorOf(bool white) {
    return white ? Color::White : Color::Black;
}

constexpr Result winFor(Color color) {
    return color == Color::White ? Result::WhiteWins : Result::BlackWins;
}

constexpr std::optional<Color> winnerOf(Result result) {
    if (result != Result::WhiteWins && result != Result::BlackWins)
        return std::nullopt;
    return result == Result::WhiteWins ? Color::White : Color::Black;
}

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

/// What is known of a game beside its events. Texts are UTF-8.
struct GameHeader {
    /// Unique to the game, and kept through export and import.
    std::string id;
    Mode mode = Mode::Screen;
    /// Empty for a guest.
    ByColor<std::string> names;
    /// The computer's level where it plays that side, else 0.
    ByColor<int> computerLevels;
    /// Local, as in PGN: "2026.12.25" and "19:30:05". Either may be empty or have "?" parts.
    std::string date;
    std::string time;
    Result result = Result::Unfinished;
    Termination termination = Termination::Unstated;
    int rollsTakenBack = 0;
    int hints = 0;
    std::string note;
    /// Every other tag.
    std::vector<Tag> tags;

    /// The value of one of the other tags; empty if it is missing.
    std::string tag(std::string_view name) const {
        const auto found = std::ranges::find(tags, name, &Tag::name);
        return found == tags.end() ? std::string() : found->value;
    }

    /// An empty value removes the tag.
    void setTag(const std::string& name, const std::string& value) {
        const auto found = std::ranges::find(tags, name, &Tag::name);
        if (found == tags.end() && !value.empty())
            tags.push_back({name, value});
        else if (found != tags.end() && value.empty())
            tags.erase(found);
        else if (found != tags.end())
            found->value = value;
    }

    /// Whether its result may move the players' ratings.
    bool isRated() const { return tag("Rated") != "no"; }
    void setRated(bool rated) { setTag("Rated", rated ? "" : "no"); }

    bool operator==(const GameHeader&) const = default;
};

struct GameRecord {
    GameHeader header;
    Game game;
    /// What this device needs besides, to go on just where the game was left. It is stored with the
    /// game, and never exported or backed up.
    std::string playNotes{};
};

} // namespace hiki
