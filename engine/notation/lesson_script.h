#pragma once

#include "engine/game/game.h"
#include "engine/rules/catalog.h"

namespace hiki {

/// A lesson as a finished game with its dice.
struct LessonScript {
    Game game;
    /// For each step, the number of events before it.
    std::vector<std::size_t> stepStarts;
};

/// Throws InputError if the lesson's position or actions break the rules.
LessonScript scriptOf(const Catalog& catalog, const SharedRules& rules, const Lesson& lesson);

} // namespace hiki
