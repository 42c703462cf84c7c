#pragma once

// A review as the history keeps it.

#include "app/history/reviews.h"
#include "engine/analysis/review.h"

namespace hiki {

history::StoredReview storedFormOf(const Game& game, const Review& review);
/// Nothing for a review that another version made, or that does not fit the game.
std::optional<Review> reviewIn(const history::StoredReview& stored, const Game& game);
std::optional<Review> loadReviewOf(history::Database& database, const GameRecord& record);

} // namespace hiki
