#pragma once

#include "app/models/board/board_model.h"
#include "app/models/history/history_client.h"
#include "app/models/history/review_model.h"
#include "app/play/exploration.h"
#include "app/play/game_setup.h"

namespace hiki {

/// A stored game, to be walked through. Step 0 is the start.
class Replay : public hiki::HistoryClient {
    Q_OBJECT
    QML_ELEMENT
    /// Whether the game was found. If it is not playable, `refusal` says why.
    Q_PROPERTY(bool found READ isFound NOTIFY gameChanged)
    Q_PROPERTY(QString gameId READ gameId NOTIFY gameChanged)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY gameChanged)
    Q_PROPERTY(QString refusal READ refusal NOTIFY gameChanged)
    Q_PROPERTY(bool hasBoard READ hasBoard NOTIFY stepChanged)
    Q_PROPERTY(bool finished READ isFinished NOTIFY gameChanged)
    /// Whether the only person in the game had Black.
    Q_PROPERTY(bool seenFromBlack READ isSeenFromBlack NOTIFY gameChanged)
    Q_PROPERTY(QString whiteName READ whiteName NOTIFY gameChanged)
    Q_PROPERTY(QString blackName READ blackName NOTIFY gameChanged)
    Q_PROPERTY(QString outcome READ outcome NOTIFY gameChanged)
    /// When and how it was played, a few lines.
    Q_PROPERTY(QString facts READ facts NOTIFY gameChanged)
    /// The JSON of those that it carries.
    Q_PROPERTY(QStringList houseRules READ houseRules NOTIFY gameChanged)
    Q_PROPERTY(QString note READ note WRITE setNote NOTIFY gameChanged)
    /// Of ReplayStepRow, from step 1 on.
    Q_PROPERTY(hiki::RowModel* steps READ steps CONSTANT)
    /// Of ComparisonRow.
    Q_PROPERTY(hiki::RowModel* comparison READ comparison CONSTANT)
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY stepChanged)
    Q_PROPERTY(hiki::ReplayStep* shown READ shown CONSTANT)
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
    Q_INVOKABLE void reload() { open(gameId(), shownEvents()); }

    QString gameId() const { return QString::fromStdString(m_header.id); }
    bool isFound() const { return isPlayable() || !m_header.id.empty(); }
    bool isPlayable() const { return m_record != nullptr; }
    QStringList houseRules() const;
    QString refusal() const { return m_refusal; }
    /// At this step, since a game may change its style.
    bool hasBoard() const;
    bool isFinished() const { return m_header.result != Result::Unfinished; }
    bool isSeenFromBlack() const;
    QString whiteName() const;
    QString blackName() const;
    QString outcome() const;
    QString facts() const;
    QString note() const { return QString::fromStdString(m_header.note); }
    /// Only shows it.
    void setNote(const QString& note);
    RowModel* steps() { return &m_steps; }
    RowModel* comparison() { return &m_comparison; }
    int step() const { return m_step; }
    void setStep(int step);
    /// From before the shown action, with that action played. There must be a board.
    Exploration exploration() const;
    /// What the review would have played in place of the shown action.
    std::optional<Action> betterAction() const;
    GameSetup players() const { return GameSetup::of(*m_record); }
    ReplayStep* shown() { return &m_shown; }
    BoardModel* board() { return &m_board; }
    ReviewModel* review() { return &m_review; }

signals:
    void gameChanged();
    void stepChanged();

private:
    void show(const history::StoredGame& game, history::Store* home, int eventCount);
    void showSteps(int eventCount);
    void showReview();
    void showBoard();
    int shownEvents() const;

    GameHeader m_header;
    QStringList m_ruleSets;
    std::vector<std::string> m_houseRules;
    std::shared_ptr<const GameRecord> m_record;
    QString m_refusal;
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
