#pragma once

// What tells which of two copies of a game is the later. No clock has a say.

#include "app/history/players.h"
#include "engine/record/game_text.h"

namespace hiki::history {

/// What can be changed of a game besides its turns. The last three belong to those turns.
enum class Detail : std::uint8_t {
    White,
    Black,
    Date,
    Evening,
    Rated,
    Note,
    Comments,
    OtherTags,
    Result,
    Manner,
    Clocks
};
inline constexpr std::size_t DetailCount = 11;

/// How many of a game's steps a take-back kept, and those that it dropped.
struct TakenBack {
    std::size_t kept = 0;
    std::vector<std::string> dropped;

    bool operator==(const TakenBack&) const = default;
};

struct Versions {
    /// How often each has been changed. At 0 it may have been changed before there were versions.
    EnumArray<Detail, int, DetailCount> ofDetail{};
    std::vector<TakenBack> takeBacks;

    bool operator==(const Versions&) const = default;
};

/// All of a game, in a form that needs no plugin.
struct StoredGame {
    GameHeader header;
    GameText text;
    /// Uids. Empty for a guest, the computer, and one who is known only by name.
    ByColor<QString> players;
    /// Nothing for a game from a file that has none, or from a record that was edited by hand.
    std::optional<Versions> versions;
};

/// Empty where the game has none.
std::string valueOf(const StoredGame& game, Detail detail);
void copyDetail(StoredGame& to, const StoredGame& from, Detail detail);
Message nameOf(Detail detail);

/// Its start, its events, and an end mark if it has a result.
std::vector<std::string> stepsOf(const StoredGame& game);
/// Those with all that was taken back, in the order in which it happened. A copy is an earlier
/// state of another if its log begins the other's.
std::vector<std::string> logOf(const StoredGame& game);
/// Makes `changed` a later version of `before`, and of any details that `other` has changed.
void revise(StoredGame& changed, const StoredGame& before,
            const std::optional<Versions>& other = {});

/// As JSON; empty for a game that has never been changed.
QString textOf(const Versions& versions);
/// Nothing if it is no such text, or does not fit the game.
std::optional<Versions> versionsIn(const QString& text, const StoredGame& game);

} // namespace hiki::history
