#pragma once

#include "app/models/board/event_list.h"
#include "engine/analysis/review.h"
#include "engine/game/record.h"

namespace hiki {

/// An event that a replay stops at.
struct ReplayStepRow : EventRow {
    Q_GADGET

public:
    /// A Grade; 0 with no review.
    HIKI_ROLE(int, grade)
};

/// The end of a volley is a step only where the review, which may be null, finds fault with it.
std::vector<ReplayStepRow> replayStepsOf(const Game& game, const Review* review);

/// The step that a replay shows, in pictures and words.
class ReplayStep : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A replay owns it.")
    /// "12. Ng1–f3".
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString description MEMBER m_description NOTIFY changed)
    Q_PROPERTY(QString art MEMBER m_art NOTIFY changed)
    /// Empty unless it is a strike.
    Q_PROPERTY(QString victimArt MEMBER m_victimArt NOTIFY changed)
    Q_PROPERTY(QString kindIcon MEMBER m_kindIcon NOTIFY changed)
    Q_PROPERTY(QList<int> faces MEMBER m_faces NOTIFY changed)
    Q_PROPERTY(QList<int> targets MEMBER m_targets NOTIFY changed)
    Q_PROPERTY(bool hit MEMBER m_hit NOTIFY changed)
    /// Any comment, and who moved; or a strike's odds, and what it needed and why.
    Q_PROPERTY(QString detail MEMBER m_detail NOTIFY changed)
    /// Both sides' times after it; empty if the game has none.
    Q_PROPERTY(QString clocks MEMBER m_clocks NOTIFY changed)
    Q_PROPERTY(int grade MEMBER m_grade NOTIFY changed)
    /// Why it was a mistake, what it cost and what was better; or empty.
    Q_PROPERTY(QString criticism MEMBER m_criticism NOTIFY changed)
    Q_PROPERTY(QString luck MEMBER m_luck NOTIFY changed)

public:
    /// With a null `row` it shows the start.
    void show(const GameRecord& record, const ReplayStepRow* row, const Review* review);

    static QString titleOf(const Game& game, const ReplayStepRow& row);
    static QString criticismOf(const GameRecord& record, std::size_t index,
                               const EventReview& event);
    static QString luckOf(const GameHeader& header, const EventReview& event);

signals:
    void changed();

private:
    void showDetail(const GameRecord& record, std::size_t index);

    QString m_title;
    QString m_description;
    QString m_art;
    QString m_victimArt;
    QString m_kindIcon;
    QList<int> m_faces;
    QList<int> m_targets;
    bool m_hit = false;
    QString m_detail;
    QString m_clocks;
    int m_grade = 0;
    QString m_criticism;
    QString m_luck;
};

} // namespace hiki
