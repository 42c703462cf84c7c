#pragma once

#include "app/models/board/event_list.h"
#include "engine/analysis/review.h"
#include "engine/game/record.h"
#include <QCoreApplication>

namespace hiki {

/// An event that a replay stops at.
struct ReplayStepRow : hiki::EventRow {
    Q_GADGET

public:
    /// A Grade; 0 with no review.
    HIKI_ROLE(int, grade)
};

/// The end of a volley is a step only where the review, which may be null, finds fault with it.
std::vector<ReplayStepRow> replayStepsOf(const Game& game, const Review* review);

/// The step that a replay shows, in pictures and words.
struct ReplayStep : hiki::ReplayStepRow {
    Q_GADGET
    QML_ANONYMOUS
    Q_DECLARE_TR_FUNCTIONS(hiki::ReplayStep)

public:
    /// "12. Ng1–f3".
    HIKI_ROLE(QString, title)
    HIKI_ROLE(QString, kindIcon)
    /// Any comment, and who moved; or a strike's odds, and what it needed and why.
    HIKI_ROLE(QString, detail)
    /// Both sides' times after it; empty if the game has none.
    HIKI_ROLE(QString, clocks)
    /// Why it was a mistake, what it cost and what was better; or empty.
    HIKI_ROLE(QString, criticism)
    HIKI_ROLE(QString, luck)

    /// With a null `row` it is the start.
    static ReplayStep of(const GameRecord& record, const ReplayStepRow* row, const Review* review);
    static QString titleOf(const Game& game, const ReplayStepRow& row);
    static QString criticismOf(const GameRecord& record, std::size_t index,
                               const EventReview& event);
    static QString luckOf(const GameHeader& header, const EventReview& event);

private:
    void addDetail(const GameRecord& record, std::size_t index);
};

} // namespace hiki
