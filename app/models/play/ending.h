#pragma once

#include "app/history/statistics.h"
#include "app/models/history/review_model.h"

namespace hiki {

/// Each is empty where there is nothing to tell.
struct EndingState {
    Q_GADGET
    QML_ANONYMOUS

public:
    /// Of all games between two named players, as "Aino  4 – 3  Ville".
    HIKI_ROLE(QString, score)
    /// Until the score is known.
    HIKI_ROLE(bool, counting)
    HIKI_ROLE(QString, ratings)
    HIKI_ROLE(bool, reviewing)
    HIKI_ROLE(QString, verdict)
    /// In a game with no review: the hits against the expected, and the unlikeliest of them.
    HIKI_ROLE(QString, hits)
    HIKI_ROLE(QString, rarestHit)
};

/// What a table says of a game that has just ended.
class Ending : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::EndingState state READ state NOTIFY changed)

public:
    explicit Ending(history::Store& store);

    /// With no record, as when the result is out of sight or taken back, its work stops.
    void follow(const GameRecord* finished);

    const EndingState& state() const { return m_state; }

signals:
    void changed();

private:
    void showReview();
    void showHits(const GameRecord& record);
    void readStanding(const GameHeader& header);
    static QString ratingAfter(const history::PlayerStatistics& player, const std::string& gameId);

    history::Store& m_store;
    /// Of the game that is told of.
    std::optional<GameHeader> m_header;
    EndingState m_state;
    ReviewModel m_review;
    Task m_standing;
};

} // namespace hiki
