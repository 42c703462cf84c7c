#pragma once

// A rule set as data. docs/house-rules.md has the format, which app/host reads and writes.

#include "engine/rules/rule_set.h"

namespace hiki {

inline constexpr std::size_t MostClauses = 16;

/// One sentence of a house rule. Only the members that its type has a key for count.
struct Clause {
    enum class Type : std::uint8_t { Strength, Need, Forbid, Shot, Stay, Charge, Ranks };
    enum class When : std::uint8_t { Always, NextTo, Beside, Alone, HomeRank, FarHalf };
    enum class Reach : std::uint8_t { Strike, Ahead, Anywhere };
    enum class Key : std::uint8_t {
        Id,
        Pieces,
        Strikers,
        Victims,
        Distance,
        By,
        Change,
        When,
        Friends,
        Directions,
        Dice,
        Need,
        Reach,
        Once,
        Ranks
    };

    Type type = Type::Need;
    std::string id;
    std::string name;
    std::string icon;
    PieceSet pieces;
    StrikeScope scope;
    int change = 0;
    When when = When::Always;
    PieceSet friends = PieceSet::all();
    DirectionSet directions = DirectionSet::all();
    int dice = 1;
    /// By victim.
    ByPieceType<int> needs;
    Reach reach = Reach::Strike;
    bool once = false;
    int ranks = MostRanks;

    /// Those of its type.
    std::vector<Key> keys() const;
    bool has(Key key) const { return std::ranges::count(keys(), key) > 0; }
    /// Whether `friends` bears on its `when`.
    bool asksForFriends() const { return when >= When::NextTo && when <= When::Alone; }
    bool isChoice() const { return type == Type::Stay || type == Type::Charge; }
    int largestChange() const { return type == Type::Strength ? 2 : 3; }
    /// Nothing if it differs between the victims in scope.
    std::optional<int> commonNeed() const;

    bool operator==(const Clause&) const = default;
};

struct HouseRule {
    std::string id;
    std::string name;
    /// The name of one of the app's own, or empty.
    std::string icon;
    std::vector<Clause> clauses;

    bool operator==(const HouseRule&) const = default;
};

/// All but its JSON.
RuleSet describe(const HouseRule& rule);

} // namespace hiki
