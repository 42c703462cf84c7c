#pragma once

#include "app/jobs/runner.h"
#include "app/models/study/study_board.h"
#include "app/play/dice.h"
#include "app/play/game_setup.h"
#include "engine/analysis/ranking.h"
#include "engine/analysis/risk.h"

namespace hiki {

struct CandidateRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, description)
    /// Of the side to play.
    HIKI_ROLE(QString, chance)
    /// Empty where no figure explains it.
    HIKI_ROLE(QString, reason)
    Action action{Action::end()};
};

/// The analysis board: any position, and what the computer makes of it. Nothing is stored.
class Analysis : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.analysisOf.")
    Q_PROPERTY(hiki::StudyBoard* study READ study CONSTANT)
    Q_PROPERTY(bool thinking READ isThinking NOTIFY changed)
    /// Whose turn it is, or how the last roll or the game came out.
    Q_PROPERTY(QString status READ status NOTIFY changed)
    /// White's expected score, from 0 to 1.
    Q_PROPERTY(double whiteChance MEMBER m_whiteChance NOTIFY changed)
    Q_PROPERTY(QString risks MEMBER m_risks NOTIFY changed)
    /// Of CandidateRow: the best three.
    Q_PROPERTY(hiki::RowModel* candidates READ candidates CONSTANT)
    /// The last action, before which a game can be played on; empty if there is none.
    Q_PROPERTY(QString lastAction READ lastAction NOTIFY changed)
    Q_PROPERTY(bool over READ isOver NOTIFY changed)

public:
    /// A game that is played on from here gets its names, its mode and its level from `players`.
    /// `better` is what a review would have played in the first position, and is always listed
    /// there.
    Analysis(DiceSource& dice, Exploration start, GameSetup players,
             std::optional<Action> better = {});

    /// These two settle the aimed strike.
    Q_INVOKABLE void settle(bool hit);
    Q_INVOKABLE void roll();
    Q_INVOKABLE void takeCandidate(int index);

    /// Against the computer, the person has the side that they first tried an action for, or with
    /// none, the side that is to play.
    Q_INVOKABLE bool personPlaysWhite(bool beforeLastAction) const;
    GameSetup sequel(bool beforeLastAction, bool againstComputer) const;

    StudyBoard* study() { return &m_study; }
    bool isThinking() const { return m_task.isRunning(); }
    QString status() const;
    RowModel* candidates() { return &m_candidates; }
    QString lastAction() const;
    bool isOver() const { return m_study.game().position().isOver(); }

signals:
    void changed();

private:
    struct Findings {
        std::vector<RatedAction> best;
        /// Of each side's king.
        ByColor<Risk> risks;
    };

    static Job<Findings> findingsIn(Setup now, bool isChoosing, std::optional<Action> better);
    std::optional<Action> betterHere() const;
    Setup startOfSequel(bool beforeLastAction) const;
    void followBoard();
    void think();
    void show(const Findings& findings);

    DiceSource& m_dice;
    GameSetup m_players;
    std::optional<Action> m_better;
    StudyBoard m_study;
    std::size_t m_eventCount;
    std::optional<Color> m_triedFor;
    double m_whiteChance = 0.5;
    QString m_risks;
    Rows<CandidateRow> m_candidates;
    Task m_task;
};

} // namespace hiki
