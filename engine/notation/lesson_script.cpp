#include "engine/notation/lesson_script.h"

#include "engine/game/forced_ends.h"
#include "engine/notation/action_text.h"
#include "engine/notation/position_text.h"
#include "engine/support/text.h"

namespace hiki {

LessonScript scriptOf(const Catalog& catalog, const SharedRules& rules, const Lesson& lesson) {
    LessonScript script{Game(parsePosition(catalog, lesson.position, rules)), {}};
    Game& game = script.game;
    playForcedEnds(game);
    for (const LessonStep& step : lesson.steps) {
        script.stepStarts.push_back(game.events().size());
        for (const std::string_view action : split(step.actions, Whitespace)) {
            // A lesson may spell out an `end` that has already played itself.
            if (action == "end" && !game.position().inVolley())
                continue;
            game.add(parsePlayed(game.rules(), game.position(), action));
            playForcedEnds(game);
        }
    }
    return script;
}

} // namespace hiki
