#pragma once

#include "app/jobs/runner.h"
#include "engine/analysis/trial.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hiki {

/// Is it fair? Runs a Trial in the background, and says in words what it has found so far.
class TrialModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workshop owns it.")
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    /// From 0 to 1.
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    /// Empty until there are enough games to say anything.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// What the verdict rests on.
    Q_PROPERTY(QString basis READ basis NOTIFY changed)

public:
    static constexpr int MostPairs = 1000;

    /// Goes on from where it was stopped.
    Q_INVOKABLE void start();
    Q_INVOKABLE void stop();

    /// Drops what it has found. `company` names the other rule sets, which both have.
    void reset(SharedRules with, SharedRules without, const QString& company);

    bool isRunning() const { return m_task.isRunning(); }
    double progress() const { return static_cast<double>(m_trial.pairs()) / MostPairs; }
    QString verdict() const { return verdictOf(m_trial); }
    QString basis() const;
    static QString verdictOf(const Trial& trial);

signals:
    void changed();

private:
    Trial m_trial;
    QString m_company;
    Task m_task;
};

} // namespace hiki
