#pragma once

#include "app/history/statistics.h"
#include "app/models/history/history_client.h"
#include "app/models/history/review_model.h"

namespace hiki {

/// Each is empty where there is nothing to tell.
struct EndingState {
    Q_GADGET
    QML_ANONYMOUS

public:
    /// Of all games between two named players, as "Aino  4 – 3  Ville".
    HIKI_ROLE(QString, score)
    HIKI_ROLE(QString, ratings)
    HIKI_ROLE(bool, reviewing)
    HIKI_ROLE(QString, verdict)
    /// In a game with no review: the hits against the expected, and the unlikeliest of them.
    HIKI_ROLE(QString, hits)
    HIKI_ROLE(QString, rarestHit)
};

/// What a table says of a game that has just ended.
class Ending : public hiki::HistoryClient {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::EndingState state READ state NOTIFY changed)

public:
    Ending();

    Q_INVOKABLE void open(const QString& gameId);
    /// Stops its work, as when the result is taken back.
    Q_INVOKABLE void close();

    const EndingState& state() const { return m_state; }

signals:
    void changed();

private:
    void showReview();
    void showHits(const GameRecord& record);
    void readStanding(history::Database& database, const GameHeader& header);
    static QString ratingAfter(const history::PlayerStatistics& player, const std::string& gameId);

    EndingState m_state;
    ReviewModel m_review;
};

} // namespace hiki
