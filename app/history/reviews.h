#pragma once

// Stored reviews, and the mistakes that they found. One of another ReviewVersion counts as none.

#include "app/history/filter.h"
#include "app/history/games.h"

namespace hiki::history {

/// What a review found of one side. Loss and luck are in expected score.
struct ReviewSums {
    qint64 decisions = 0;
    double loss = 0;
    qint64 rolls = 0;
    double luck = 0;

    bool operator==(const ReviewSums&) const = default;
};

enum class Practice : std::uint8_t { Untried, Failed, Solved };

struct Mistake {
    /// An index into the game's events.
    int event = 0;
    Color side = Color::White;
    double loss = 0;
    Practice practice = Practice::Untried;
};

struct StoredReview {
    /// In any form that the reviewer likes.
    QString text;
    ByColor<ReviewSums> sides;
    std::vector<Mistake> mistakes;
};

/// It is dropped when the game's events change. Not stored, and false, if they have already.
bool storeReview(Database& database, const GameRecord& reviewed, const StoredReview& review);
/// Inside a transaction, with no check. A review that is there already only gains what has been
/// practised.
void mergeReview(Database& database, const std::string& id, const StoredReview& review);
std::optional<StoredReview> loadReview(Database& database, const std::string& id);

/// The columns of `reviews` that `reviewSumsIn` takes.
inline constexpr const char* ReviewColumns =
    "white_decisions, white_loss, white_rolls, white_luck, "
    "black_decisions, black_loss, black_rolls, black_luck";
ByColor<ReviewSums> reviewSumsIn(Cursor& rows);

/// Those of the `newest` finished games with a board that have no review, the newest first.
std::vector<std::string> unreviewedGames(Database& database, int newest);

struct MistakePlace {
    std::string gameId;
    int event = 0;
};

/// A player's worst that stand so, from all their reviewed games. Nuances are left out.
std::vector<MistakePlace> worstMistakes(Database& database, PlayerId player, Practice practice,
                                        int limit);
void setPractice(Database& database, const MistakePlace& place, Practice practice);

} // namespace hiki::history
