#include "app/models/history/ending.h"

#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "engine/game/tally.h"

namespace hiki {

Ending::Ending() {
    connect(&m_review, &ReviewModel::made, this, &Ending::showReview);
    connect(&m_review, &ReviewModel::changed, this, &Ending::showReview);
}

void Ending::open(const QString& gameId) {
    close();
    m_state = {};
    attempt([&] {
        const auto record = std::make_shared<const GameRecord>(store().load(gameId.toStdString()));
        m_review.open(record, &store());
        if (!m_review.isReady() && !m_review.isRunning())
            showHits(*record);
        if (!store().hasUnsavedGames())
            readStanding(*store().connection(), record->header);
    });
    showReview();
}

void Ending::close() {
    m_review.cancel();
    stop();
}

void Ending::showReview() {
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

void Ending::readStanding(history::Database& database, const GameHeader& header) {
    const auto playerOf = [&](Color side) {
        return header.computerLevels[side] > 0
                   ? 0
                   : history::findPlayer(database, QString::fromStdString(header.names[side]));
    };
    const history::Filter gamesTogether{.player = playerOf(Color::White),
                                        .opponent = playerOf(Color::Black)};
    if (gamesTogether.player == 0 || gamesTogether.opponent == 0)
        return;
    start([gamesTogether](
              history::Database& games) { return history::statisticsOf(games, gamesTogether); },
          [this, gamesTogether, header](const history::Statistics& statistics) {
              const history::PlayerStatistics* white = statistics.find(gamesTogether.player);
              const history::PlayerStatistics* black = statistics.find(gamesTogether.opponent);
              if (white == nullptr || black == nullptr)
                  return;
              const auto pointsOf = [](const history::Score& score) {
                  return Wording::points(static_cast<int>(2 * score.wins + score.draws));
              };
              m_state.score =
                  QString("%1  %2 – %3  %4")
                      .arg(Wording::player(header, Color::White), pointsOf(white->score),
                           pointsOf(black->score), Wording::player(header, Color::Black));
              if (const QString first = ratingAfter(*white, header.id); !first.isEmpty())
                  m_state.ratings = tr("Rating: %1, %2").arg(first, ratingAfter(*black, header.id));
              emit changed();
          });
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
