#pragma once

#include "app/history/reviews.h"
#include "app/jobs/runner.h"
#include "app/models/common/page_model.h"
#include "app/models/study/study_board.h"
#include "engine/analysis/review.h"

namespace hiki {

/// Mistakes to try again, one after another, until an action about as good as the best is found.
class PracticeModel : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::StudyBoard* study READ study CONSTANT)
    Q_PROPERTY(Stage stage MEMBER m_stage NOTIFY changed)
    /// From 1.
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    /// Those that were found at the first try.
    Q_PROPERTY(int solved MEMBER m_solved NOTIFY changed)
    Q_PROPERTY(bool white READ isWhite NOTIFY changed)
    /// What was played in the game.
    Q_PROPERTY(QString task MEMBER m_task NOTIFY changed)
    /// What is asked, what the last try was worth, or the answer.
    Q_PROPERTY(QString feedback MEMBER m_feedback NOTIFY changed)

public:
    enum Stage { Loading, Trying, Judging, Found, Revealed, Finished };
    Q_ENUM(Stage)
    static constexpr int RoundLength = 10;

    PracticeModel();

    /// One side's, the worst first.
    Q_INVOKABLE void openGame(const QString& gameId, bool white);
    /// A player's worst from all reviewed games. Up to half are ones that they have failed.
    Q_INVOKABLE void openPlayer(const QString& name);
    Q_INVOKABLE void tryAimed();
    Q_INVOKABLE void reveal();
    Q_INVOKABLE void next();

    StudyBoard* study() { return &m_study; }
    int number() const { return m_index + 1; }
    int count() const { return static_cast<int>(m_puzzles.size()); }
    bool isWhite() const { return m_study.game().start().side == Color::White; }

signals:
    void changed();

private:
    struct Puzzle {
        history::MistakePlace place;
        Setup start;
        PlayedAction played;
        EventReview review;
        QString players;
    };

    static std::vector<Puzzle> puzzlesAt(history::Database& database, const Catalog& catalog,
                                         const std::vector<history::MistakePlace>& places);
    void begin(std::vector<Puzzle> puzzles);
    void pose();
    void resetBoard();
    void followBoard();
    void judge(const PlayedAction& tried);
    void conclude(Action tried, double loss);
    QString comparison(double loss) const;
    void record(history::Practice practice);
    const Puzzle& puzzle() const { return m_puzzles[m_index]; }

    std::vector<Puzzle> m_puzzles;
    int m_index = 0;
    int m_solved = 0;
    bool m_hasFailed = false;
    Stage m_stage = Loading;
    QString m_task;
    QString m_feedback;
    StudyBoard m_study;
    Task m_judging;
};

} // namespace hiki
