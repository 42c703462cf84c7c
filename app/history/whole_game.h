#pragma once

#include "app/history/reviews.h"

namespace hiki::history {

struct StoredStrike {
    /// An index into the game's events.
    qint64 event = 0;
    CalledStrike strike;
    Need need;
};

/// A game with all that its rules have told of it, so that it can be stored without its plugins.
struct WholeGame : StoredGame {
    int turns = 0;
    QString placement;
    std::vector<StoredStrike> strikes;
    std::optional<StoredReview> review;
};

/// Its players are known only by name, and it has no versions.
WholeGame wholeGameOf(const GameRecord& record);
/// Inside a transaction. It trusts no value in the rows that could do harm, and leaves out the
/// review.
WholeGame wholeGameAt(Database& database, qint64 row);

/// Dice as the digits of one number; 0 for none.
int packedFaces(const std::vector<int>& faces);
std::vector<int> unpackedFaces(int digits);

} // namespace hiki::history
