#pragma once

#include "engine/game/record.h"

namespace hiki {

/// Where games in progress are kept.
class GameKeeper {
public:
    virtual ~GameKeeper() = default;

    /// Called after every change to a game and before that change is shown. The record replaces
    /// what was kept under its id. It never throws: a keeper that cannot write says so by itself,
    /// and catches up later.
    virtual void keep(const GameRecord& record) = 0;
};

} // namespace hiki
