#pragma once

// The history continues only games that are under way. So that a restart loses neither a result
// nor a game that is yet to begin, such a game is noted in the settings file while it is open.

#include "app/history/store.h"
#include "app/play/controller.h"

namespace hiki::open_game {

inline bool isUnderWay(const Controller& controller) {
    return controller.isBegun() && controller.header().result == Result::Unfinished;
}

void note(const Controller& controller);
void forget(const QString& id);
/// The game that was noted when the app was closed.
std::optional<GameRecord> recall(history::Store& store, const Catalog& catalog);

} // namespace hiki::open_game
