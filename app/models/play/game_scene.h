#pragma once

#include "app/models/board/board_scene.h"
#include "app/models/common/settings.h"
#include "app/play/controller.h"
#include "app/play/picker.h"

namespace hiki {

/// What a player has touched or asked for, which is no part of the game.
struct InputState {
    Picker picker;
    std::optional<std::size_t> lookingAt;
    std::optional<Action> advice;
    QString notice;
};

/// What the board of a game shows.
BoardScene sceneOf(const Controller& controller, const InputState& input, const Settings& settings);

} // namespace hiki
