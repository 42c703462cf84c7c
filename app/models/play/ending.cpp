#include "app/models/play/ending.h"

#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "engine/game/tally.h"

namespace hiki {

Ending::Ending(history::Store& store) : m_store(store) {
    connect(&m_review, &ReviewModel::made, this, &Ending::showReview);
    connect(&m_review, &ReviewModel::changed, this, &Ending::showReview);
}

void Ending::follow(const GameRecord* finished) {
    const auto header = finished != nullptr ? std::optional(finished->header) : std::nullopt;
    if (std::exchange(m_header, header) == header)
        return;
    m_review.cancel();
    m_standing.cancel();
    if (finished == nullptr)
        return;
    m_state = {};
    m_review.open(std::make_shared<const GameRecord>(*finished), &m_store);
    if (!m_review.isReady() && !m_review.isRunning())
        showHits(*finished);
    // The banner tells of a history that fails, and the score is then left out.
    if (!m_store.hasUnsavedGames())
        failureOf([&] { readStanding(finished->header); });
    showReview();
}

void Ending::showReview() {
    m_state.counting = m_standing.isRunning();
    m_state.reviewing = m_review.isRunning();
    m_state.verdict = m_review.verdict();
    emit changed();
}

void Ending::showHits(const GameRecord& record) {
    const Game& game = record.game;
    QStringList lines;
    for (const Color side : Colors) {
        if (const StrikeTally tally = tallyOf(game, side, game.events().size()); tally.strikes > 0)
            lines << GameWording::hits(Wording::player(record.header, side), tally.hits,
                                       tally.expectedHits);
    }
    m_state.hits = lines.join('\n');
    double least = 1;
    for (std::size_t index = 0; index < game.events().size(); ++index) {
        const auto strike = game.strikeAt(index);
        if (!strike || !strike->roll.hit())
            continue;
        const StrikeFacts& facts = strike->facts;
        if (const double chance = needOf(game.rules(), facts).chance(); chance < least) {
            least = chance;
            m_state.rarestHit = tr("Unlikeliest hit: %1 → %2, %3")
                                    .arg(Wording::piece({facts.side, facts.striker}),
                                         Wording::piece({opponentOf(facts.side), facts.victim}),
                                         Wording::oneIn(chance));
        }
    }
}

void Ending::readStanding(const GameHeader& header) {
    const auto database = m_store.connection();
    const auto playerOf = [&](Color side) {
        return header.computerLevels[side] > 0
                   ? 0
                   : history::findPlayer(*database, QString::fromStdString(header.names[side]));
    };
    const history::Filter gamesTogether{.player = playerOf(Color::White),
                                        .opponent = playerOf(Color::Black)};
    if (gamesTogether.player == 0 || gamesTogether.opponent == 0)
        return;
    m_standing.start(
        [database, gamesTogether] { return history::statisticsOf(*database, gamesTogether); },
        [this, gamesTogether, header](const history::Statistics& statistics) {
            const history::PlayerStatistics* white = statistics.find(gamesTogether.player);
            const history::PlayerStatistics* black = statistics.find(gamesTogether.opponent);
            if (white == nullptr || black == nullptr)
                return;
            const auto pointsOf = [](const history::Score& score) {
                return Wording::points(static_cast<int>(2 * score.wins + score.draws));
            };
            m_state.score = QString("%1  %2 – %3  %4")
                                .arg(Wording::player(header, Color::White), pointsOf(white->score),
                                     pointsOf(black->score), Wording::player(header, Color::Black));
            if (const QString first = ratingAfter(*white, header.id); !first.isEmpty())
                m_state.ratings = tr("Rating: %1, %2").arg(first, ratingAfter(*black, header.id));
            showReview();
        },
        [this](const Message&) { showReview(); });
}

QString Ending::ratingAfter(const history::PlayerStatistics& player, const std::string& gameId) {
    int before = qRound(history::FirstRating);
    for (const history::RatingPoint& point : player.ratingHistory) {
        const int rating = qRound(point.rating);
        if (point.place.endsWith(QString::fromStdString(gameId)))
            return QString("%1 %2\u00a0(%3%4)")
                .arg(Wording::name(player.player.name.toStdString()), QString::number(rating),
                     rating < before ? "−" : "+", QString::number(std::abs(rating - before)));
        before = rating;
    }
    return {};
}

} // namespace hiki
