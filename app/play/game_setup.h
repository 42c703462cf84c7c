#pragma once

#include "app/play/clock.h"

namespace hiki {

/// All that is settled before a game's first action.
struct GameSetup {
    Mode mode = Mode::Screen;
    Setup start;
    /// Empty for a guest.
    ByColor<std::string> names;
    /// 0 for a person.
    ByColor<int> computerLevels;
    std::optional<TimeControl> timeControl;
    /// A game from a set-up position, or with odds of time, is unrated in any case.
    bool rated = true;

    static GameSetup of(const GameRecord& record);
    GameSetup withSidesSwapped() const;
    /// A game with no events, a new id, and the present date and time.
    GameRecord newRecord() const;
};

} // namespace hiki
