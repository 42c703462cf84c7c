#pragma once

#include "app/history/store.h"
#include "app/jobs/runner.h"
#include "app/models/history/replay_steps.h"
#include "engine/game/record.h"

namespace hiki {

/// A line of the table that sets the sides against each other.
struct ComparisonRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, label)
    HIKI_ROLE(QString, white)
    HIKI_ROLE(QString, black)
    /// The Grade that it counts, or 0.
    HIKI_ROLE(int, grade)
};

struct TurningPointRow {
    Q_GADGET

public:
    HIKI_ROLE(int, step)
    HIKI_ROLE(QString, title)
    HIKI_ROLE(QString, detail)
    /// The Grade of a decision, or 0 where the dice turned the game.
    HIKI_ROLE(int, grade)
};

/// Reads or makes the review of a game, and tells what it found.
class ReviewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A replay owns it.")
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY progressChanged)
    Q_PROPERTY(bool ready READ isReady NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// White's chance at the start and after each step.
    Q_PROPERTY(QList<double> chances READ chances NOTIFY changed)
    /// Of TurningPointRow.
    Q_PROPERTY(hiki::RowModel* turningPoints READ turningPoints CONSTANT)
    /// White's and Black's that are worth practising; 0 for the computer.
    Q_PROPERTY(QList<int> mistakes READ mistakes NOTIFY changed)

public:
    /// One that the store lacks is made, and then stored. With no store it is only shown.
    void open(std::shared_ptr<const GameRecord> record, history::Store* store);
    void cancel() { m_task.cancel(); }
    /// Shows the review, if there is one, along these steps.
    void show(const std::vector<ReplayStepRow>& steps);
    /// Null until it is ready.
    const Review* review() const { return m_review ? &*m_review : nullptr; }
    std::vector<ComparisonRow> comparison() const;

    /// The event that cost a person the most, or that side if it is one.
    std::optional<std::size_t> worstMistake(std::optional<Color> side = {}) const;
    bool isRunning() const { return m_task.isRunning(); }
    bool isReady() const { return m_review.has_value(); }
    QString verdict() const;
    QList<double> chances() const { return m_chances; }
    QList<int> mistakes() const;
    RowModel* turningPoints() { return &m_turningPoints; }

signals:
    void changed();
    void progressChanged();
    void made();

private:
    void setProgress(double progress);
    std::vector<std::size_t> turningEvents() const;

    std::shared_ptr<const GameRecord> m_record;
    std::optional<Review> m_review;
    double m_progress = 0;
    QList<double> m_chances;
    Rows<TurningPointRow> m_turningPoints;
    Task m_task;
};

} // namespace hiki
