#pragma once

// What a plugin or a house rule can say about the game. Plugins are compiled against these structs
// and against Board, so a change to their layout needs a new interface version (see
// rule_set_plugin.h). A new member goes last, so that every plugin's source still compiles.

#include "engine/board/board.h"
#include "engine/support/words.h"

#include <functional>

namespace hiki {

/// The strikes to which something can apply, in terms that need no board.
struct StrikeScope {
    PieceSet strikers = PieceSet::all();
    PieceSet victims = PieceSet::all();
    int nearest = 1;
    int farthest = FileCount - 1;
    /// Only that side's strikes, which makes a handicap. For conditions and bans.
    std::optional<Color> by{};

    constexpr bool covers(PieceType striker, PieceType victim, int distance) const {
        return strikers.contains(striker) && victims.contains(victim) && distance >= nearest &&
               distance <= farthest;
    }
    constexpr bool isFor(Color side) const { return by.value_or(side) == side; }
    bool operator==(const StrikeScope&) const = default;
};

struct StrengthChange {
    PieceType piece;
    int amount;
};

/// A state of the victim that changes the need. Changes add up, and the sum is kept within 1 to 6.
struct Condition {
    std::string id;
    Words name;
    /// Why the need changed; %1 is the square that `source` gives.
    Words reason;
    std::string icon;
    StrikeScope scope;
    int needChange = 0;
    /// The squares on which a piece of that colour is in this state. With none it always holds.
    std::function<Bitboard(const Board& board, Color victims)> holds{};
    /// Optional: the pieces that put the victim in this state.
    std::function<Bitboard(const Board& board, Color victims, Square victim)> source{};
    /// Optional, and makes the king's risk quicker: whether the state depends on nothing but the
    /// victim's square and its own side's pieces next to it.
    bool isLocal = false;
};

/// Something that a piece carries until it is used. Each holder starts with one, and a pawn that
/// promotes to a holder gets one.
struct Token {
    std::string id;
    Words name;
    std::string icon;
    PieceSet holders;
};

/// A strike made instead of the piece's ordinary one. The striker never advances. All dice but one
/// must be sixes, and that one must show the need or more.
struct StrikeKind {
    /// Also its suffix in the notation.
    std::string id;
    Words name;
    /// Why it has the need that it has.
    Words reason;
    std::string icon;
    StrikeScope scope;
    int dice = 1;
    /// The id of this rule set's token that it uses up, if any.
    std::string token;
    /// Optional: the squares at which it can aim. By default, those of the ordinary strike.
    std::function<Bitboard(const Board& board, Color side, Square striker)> reach{};
    std::function<int(PieceType striker, PieceType victim, int distance)> need{};
    /// Optional, and makes the king's risk quicker: whether `reach` depends on nothing but the
    /// pieces in a straight or diagonal line between the striker and the victim.
    bool reachesAlongLines = false;
};

/// Another way to finish an ordinary strike that hit.
struct HitChoice {
    /// Also its suffix in the notation.
    std::string id;
    Words name;
    /// A sentence that tells players at a real board of the choice.
    Words offer;
    StrikeScope scope;
    bool advances = false;
};

/// Removes ordinary strikes. Other kinds stay.
struct StrikeBan {
    /// A sentence that states it.
    Words reason;
    StrikeScope scope;
    /// By the victim's rank against the striker's. En passant is sideways.
    DirectionSet directions = DirectionSet::all();
};

struct VolleyState {
    const Board& board;
    Color side;
    Bitboard spent;
};

/// One thing that a lesson says, and the actions that follow it, written with their dice. The
/// learner plays the first action; the others play by themselves.
struct LessonStep {
    Words text;
    std::string actions;
};

struct Lesson {
    Words title;
    std::string position;
    std::vector<LessonStep> steps;
};

/// Rule sets with the same group id can be switched on with one tap.
struct RuleSetGroup {
    std::string id;
    Words name;
};

/// An optional rule set: how it differs from the base rules. Ids are lower-case letters, digits
/// and hyphens. An icon is the name of an SVG file in the plugin, or one of the app's:
/// "hiki:crown".
struct RuleSet {
    std::string id;
    Words name;
    /// The rule in one line.
    Words rule;
    /// The points that the rule leaves open, as they are decided here.
    std::vector<Words> rulings;
    std::string icon;
    RuleSetGroup group;

    std::vector<StrengthChange> strengthChanges;
    std::vector<Condition> conditions;
    std::vector<Token> tokens;
    std::vector<StrikeKind> strikeKinds;
    std::vector<HitChoice> hitChoices;
    /// The smallest board of the active rule sets is used.
    int ranks = MostRanks;
    /// Optional: whether a volley may end while strikes are left. All rule sets must agree.
    bool (*mayEndEarly)(const VolleyState& volley) = nullptr;

    /// Optional: a lesson with no steps is not offered.
    Lesson lesson;

    std::vector<StrikeBan> bans{};
    /// Whether its functions favour a side on purpose. A scope with `by` says so by itself.
    bool isHandicap = false;
    /// A house rule's JSON, which goes with each game. Empty for a plugin.
    std::string houseRule{};
};

} // namespace hiki
