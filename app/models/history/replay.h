#pragma once

#include "app/models/board/board_model.h"
#include "app/models/common/page_model.h"
#include "app/models/history/review_model.h"
#include "app/play/exploration.h"
#include "app/play/game_setup.h"

namespace hiki {

struct ReplayState {
    Q_GADGET
    QML_ANONYMOUS

public:
    /// A game that is found and not playable has a refusal.
    HIKI_ROLE(bool, found)
    HIKI_ROLE(bool, playable)
    HIKI_ROLE(QString, refusal)
    HIKI_ROLE(QString, gameId)
    HIKI_ROLE(bool, finished)
    /// Whether the only person in the game had Black.
    HIKI_ROLE(bool, seenFromBlack)
    HIKI_ROLE(QString, whiteName)
    HIKI_ROLE(QString, blackName)
    HIKI_ROLE(QString, outcome)
    /// When and how it was played, a few lines.
    HIKI_ROLE(QString, facts)
    /// The JSON of those that it carries.
    HIKI_ROLE(QStringList, houseRules)
};

/// A stored game, to be walked through. Step 0 is the start.
class Replay : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::ReplayState state READ state NOTIFY gameChanged)
    /// At this step, since a game may change its style.
    Q_PROPERTY(bool hasBoard READ hasBoard NOTIFY stepChanged)
    /// Setting it only shows it.
    Q_PROPERTY(QString note MEMBER m_note NOTIFY noteChanged)
    /// Of ReplayStepRow, from step 1 on.
    Q_PROPERTY(hiki::RowModel* steps READ steps CONSTANT)
    /// Of ComparisonRow.
    Q_PROPERTY(hiki::RowModel* comparison READ comparison CONSTANT)
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY stepChanged)
    Q_PROPERTY(hiki::ReplayStep shown READ shown NOTIFY stepChanged)
    Q_PROPERTY(hiki::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(hiki::ReviewModel* review READ review CONSTANT)

public:
    Replay();

    /// Shows the game after that many events.
    Q_INVOKABLE void open(const QString& gameId, int eventCount);
    /// The same at its worst mistake, once the review has found it.
    Q_INVOKABLE void openAtWorstMistake(const QString& gameId);
    /// A game that is not in the history. Nothing of it is stored.
    Q_INVOKABLE void openRecord(const QString& text);
    /// After an edit.
    Q_INVOKABLE void reload() { open(m_state.gameId, shownEvents()); }

    const ReplayState& state() const { return m_state; }
    bool hasBoard() const;
    RowModel* steps() { return &m_steps; }
    RowModel* comparison() { return &m_comparison; }
    int step() const { return m_step; }
    void setStep(int step);
    /// From before the shown action, with that action played. There must be a board.
    Exploration exploration() const;
    /// What the review would have played in place of the shown action.
    std::optional<Action> betterAction() const;
    GameSetup players() const { return GameSetup::of(*m_record); }
    const ReplayStep& shown() const { return m_shown; }
    BoardModel* board() { return &m_board; }
    ReviewModel* review() { return &m_review; }

signals:
    void gameChanged();
    void noteChanged();
    void stepChanged();

private:
    void show(const history::StoredGame& game, history::Store* home, int eventCount);
    void showSteps(int eventCount);
    void showReview();
    void showBoard();
    int shownEvents() const;

    ReplayState m_state;
    QString m_note;
    std::shared_ptr<const GameRecord> m_record;
    int m_step = 0;
    /// Until the player takes a step.
    bool m_seeksMistake = false;
    Rows<ReplayStepRow> m_steps;
    Rows<ComparisonRow> m_comparison;
    ReplayStep m_shown;
    BoardModel m_board;
    ReviewModel m_review;
};

} // namespace hiki
