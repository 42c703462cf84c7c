// Ratings and their history.

#include "app/models/history/game_wording.h"
#include "app/models/statistics/card_maker.h"

#include <cmath>

namespace hiki {
namespace {

constexpr std::size_t MostRatingLines = 5;
constexpr qsizetype MostRatingPoints = 200;

/// Turns the ratings into shares of an axis that holds them all, and the games into shares of all
/// that are drawn, in their order.
void scaleLines(StatisticsCard& card) {
    constexpr double Step = 20;
    double bottom = history::FirstRating - Step;
    double top = history::FirstRating + Step;
    QList<history::Place> places;
    for (const ChartRow& line : card.entries) {
        places += line.places;
        bottom = std::min(bottom, Step * std::floor(std::ranges::min(line.ys) / Step));
        top = std::max(top, Step * std::ceil(std::ranges::max(line.ys) / Step));
    }
    places.sort();
    places.erase(std::unique(places.begin(), places.end()), places.end());
    for (ChartRow& line : card.entries) {
        for (const history::Place& place : std::as_const(line.places)) {
            const auto rank = std::ranges::lower_bound(places, place) - places.begin();
            line.xs << history::shareOf(rank + 1, places.size());
        }
        // Every line sets out from the first rating, a step before its first game.
        line.xs.prepend(line.xs.first() - history::shareOf(1, places.size()));
        line.ys.prepend(history::FirstRating);
        line.places.prepend(history::Place(line.places.first()));
        for (double& rating : line.ys)
            rating = (rating - bottom) / (top - bottom);
    }
    for (const double rating : {bottom, (bottom + top) / 2, top})
        card.axis << QString::number(rating);
    for (const history::Place& place :
         {places.first(), places[(places.size() - 1) / 2], places.last()})
        card.dates << GameWording::date(place.left(4) + '.' + place.mid(4, 2) + '.' +
                                        place.mid(6, 2));
}

} // namespace

QString CardMaker::ratingOf(const PlayerStatistics& player) {
    return QString::number(qRound(player.rating())) + (player.isProvisional() ? "?" : "");
}

ChartLink CardMaker::linkToRatedGames(const PlayerStatistics& player) const {
    history::Filter games = history::ratedGamesOf(m_filter);
    games.player = player.player.id;
    return linkTo(games, tr("Rating"), &player);
}

ChartRow CardMaker::ratingLine(const PlayerStatistics& player) const {
    ChartRow line{.label = player.player.name,
                  .value = ratingOf(player),
                  .hue = static_cast<int>(player.player.id),
                  .uncertain = player.isProvisional(),
                  .link = linkToRatedGames(player)};
    const qsizetype count = std::ssize(player.ratingHistory);
    const qsizetype drawn = std::min(count, MostRatingPoints);
    for (qsizetype point = 1; point <= drawn; ++point) {
        const history::RatingPoint& at = player.ratingHistory[point * count / drawn - 1];
        line.places << at.place;
        line.ys << at.rating;
    }
    return line;
}

StatisticsCard CardMaker::ratingHistory(const PlayerStatistics* only) const {
    StatisticsCard card{
        .key = "rating", .kind = chart_kind::Lines, .title = tr("Rating over time")};
    for (const PlayerStatistics* player : playersOr(only)) {
        if (player->ratingHistory.empty() || card.entries.size() == MostRatingLines)
            continue;
        card.entries.push_back(ratingLine(*player));
        card.entries.back().number = static_cast<int>(player - m_statistics.players.data()) + 1;
    }
    card.promise = tr("Ratings begin with the first finished game between two named players.");
    if (card.entries.empty())
        return card;
    scaleLines(card);
    card.note = tr("Game by game. Tap a line for the game at that point. A dashed line has fewer "
                   "than ten games behind it.");
    return card;
}

} // namespace hiki
