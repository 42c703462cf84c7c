#include "app/models/workshop/trial_model.h"

#include "app/models/common/wording.h"

#include <QLocale>

namespace hiki {
namespace {

constexpr int PairsBetweenReports = 10;
constexpr double ManyUndecided = 0.2;

/// Rounded outwards, so that it never claims more than is known.
QString rangeOf(Interval interval, int decimals = 0) {
    const double scale = std::pow(10, decimals);
    const auto shown = [&](double value) {
        return QLocale().toString(value / scale, 'f', decimals);
    };
    return Wording::span(shown(std::max(0.0, std::floor(interval.low * scale))),
                         shown(std::ceil(interval.high * scale)));
}

QString percentRangeOf(const Mean& share) {
    const Interval interval = share.shareInterval();
    return rangeOf({100 * interval.low, 100 * interval.high}) + QChar(QChar::Nbsp) + '%';
}

} // namespace

void TrialModel::start() {
    if (m_trial.pairs() < MostPairs)
        m_task.start([this] { return m_trial.play(PairsBetweenReports); }, [this] { start(); });
    emit changed();
}

void TrialModel::stop() {
    m_task.cancel();
    emit changed();
}

void TrialModel::reset(SharedRules with, SharedRules without, const QString& company) {
    m_task.cancel();
    m_trial = {std::move(with), std::move(without)};
    m_company = company;
    emit changed();
}

QString TrialModel::basis() const {
    if (m_trial.pairs() == 0)
        return tr("The computer plays itself with the rule, and the same games without it.");
    return tr("%n quick game(s) of the computer with the rule, and as many without. The ranges hold "
              "the truth 19 times in 20.",
              nullptr, m_trial.pairs()) +
           (m_company.isEmpty() ? "" : ' ' + tr("Also on: %1.").arg(m_company));
}

QString TrialModel::verdictOf(const Trial& trial) {
    if (trial.pairs() < Trial::FewestPairs)
        return {};
    const Interval gain = trial.whiteGain.interval();
    const QString favour = gain.low > 0 ? tr("It favours White")
                           : gain.high < 0
                               ? tr("It favours Black")
                               : tr("It favours neither side, as far as these games show");
    QStringList sentences{
        tr("%1: White scores %2 with it, and %3 without.")
            .arg(favour, percentRangeOf(trial.whiteScore), percentRangeOf(trial.usualWhiteScore))};
    const Interval turns = trial.turnsGained.interval();
    if (turns.low > 0) {
        sentences << tr("Games are %1 turns longer.").arg(rangeOf(turns));
    } else if (turns.high < 0) {
        sentences << tr("Games are %1 turns shorter.").arg(rangeOf({-turns.high, -turns.low}));
    } else {
        sentences << tr("Games are about as long: at most %1 turns shorter or %2 longer.")
                         .arg(static_cast<int>(std::ceil(-turns.low)))
                         .arg(static_cast<int>(std::ceil(turns.high)));
    }
    if (trial.uses.value() > 0) {
        sentences << tr("It comes into play %1 times a game.")
                         .arg(rangeOf(trial.uses.interval(), trial.uses.value() < 10 ? 1 : 0));
    } else if (trial.with->ranks() == trial.without->ranks()) {
        sentences << tr("It has not come into play.");
    }
    if (trial.undecided.value() > ManyUndecided)
        sentences << tr("In %1 of the games no king fell.").arg(percentRangeOf(trial.undecided));
    return sentences.join(' ');
}

} // namespace hiki
