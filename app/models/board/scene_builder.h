#pragma once

#include "app/models/board/board_scene.h"
#include "app/play/phase.h"
#include "app/play/picker.h"

namespace hiki {

/// Where a game, an analysis or a practice stands, as far as its board is concerned.
struct BoardMoment {
    /// The events that are shown.
    std::size_t shown = 0;
    /// A board that may only be looked at is Over.
    Phase phase;
    bool hasPlan = false;
    bool aids = false;
    /// Whether the strikes of the last turn are drawn.
    bool showsLastTurn = false;
    /// The one action that a lesson takes.
    std::optional<Action> demanded;
    /// The Advice among them is what a tap means, where it could mean several strikes.
    std::vector<std::pair<Action, arrow_style::Style>> arrows;

    template <typename... Kinds>
    bool isIn() const {
        return (std::holds_alternative<Kinds>(phase) || ...);
    }
};

BoardScene sceneOf(const Game& game, const BoardMoment& moment, const Picker& picker,
                   std::span<const Action> plan);

} // namespace hiki
