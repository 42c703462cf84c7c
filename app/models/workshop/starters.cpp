#include "app/models/workshop/starters.h"

namespace hiki {
namespace {

HouseRule named(const QString& name, const char* icon, std::vector<Clause> clauses) {
    return {.name = name.toStdString(), .icon = icon, .clauses = std::move(clauses)};
}

Clause shotOnce(StrikeScope scope, Clause::Reach reach) {
    return {.type = Clause::Type::Shot,
            .scope = scope,
            .needs = {{5, 5, 5, 5, 5, 5}},
            .reach = reach,
            .once = true};
}

} // namespace

std::vector<HouseRule> Starters::sentences() {
    using enum Clause::Type;
    using enum PieceType;
    return {
        named(tr("Harder or easier to hit"), "shield", {{.type = Need, .change = 1}}),
        named(tr("A new shot"), "spear", {shotOnce({.strikers = {Bishop}}, Clause::Reach::Strike)}),
        named(tr("A forbidden strike"), "ban",
              {{.type = Forbid,
                .scope = {.strikers = {Pawn}},
                .directions = {StrikeDirection::Backward}}}),
        named(tr("Stronger or weaker"), "crown",
              {{.type = Strength, .pieces = {Rook}, .change = 1}}),
        named(tr("Stay after a hit"), "flag", {{.type = Stay, .scope = {.strikers = {King}}}}),
        named(tr("Charge after a hit"), "strike-arrow",
              {{.type = Charge, .scope = {.strikers = {Knight}}}}),
        named(tr("A shorter board"), "board", {{.type = Ranks, .ranks = 7}})};
}

std::vector<HouseRule> Starters::examples() {
    using enum Clause::Type;
    using enum PieceType;
    return {
        named(tr("A child plays White"), "heart",
              {{.type = Need, .scope = {.by = Color::White}, .change = -1},
               {.type = Forbid, .scope = {.victims = {King}, .nearest = 2, .by = Color::Black}}}),
        named(tr("Shield wall"), "shield",
              {{.type = Need,
                .scope = {.victims = {Pawn}},
                .change = 1,
                .when = Clause::When::Beside,
                .friends = {Pawn}}}),
        named(tr("Javelins"), "spear",
              {shotOnce({.strikers = {Pawn}, .nearest = 2, .farthest = 2}, Clause::Reach::Ahead)}),
        named(tr("Fireball"), "flame",
              {shotOnce({.strikers = {Queen}, .nearest = 2, .farthest = 3},
                        Clause::Reach::Anywhere)}),
        named(tr("Throne"), "crown",
              {{.type = Need,
                .scope = {.victims = {King}},
                .change = 1,
                .when = Clause::When::HomeRank}})};
}

} // namespace hiki
