#pragma once

#include "engine/game/record.h"

namespace hiki {

/// A game has been changed elsewhere, as in another window, since it was last saved here.
struct SaveConflict {
    /// The game to go on with: the stored one, or a copy that holds what was played here.
    GameRecord record;
    bool isCopy = false;
};

/// Where games in progress are saved.
class GameStore {
public:
    virtual ~GameStore() = default;

    /// Called after every change to a game and before that change is shown. It never overwrites
    /// what it has not seen, and never throws: a store that cannot write says so by itself, and
    /// catches up later.
    virtual std::optional<SaveConflict> save(const GameRecord& record) = 0;
    /// The game as it is stored now, to be saved from there on. Nothing if it cannot be had.
    virtual std::optional<GameRecord> reread(const std::string& id) = 0;
};

} // namespace hiki
