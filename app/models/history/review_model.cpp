#include "app/models/history/review_model.h"

#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"

namespace hiki {

void ReviewModel::setGame(std::shared_ptr<const GameRecord> record, std::optional<Review> review) {
    m_task.cancel();
    m_record = std::move(record);
    m_review = std::move(review);
}

bool ReviewModel::isPossible() const {
    return m_record && m_record->header.mode != Mode::DiceOnly &&
           !m_record->game.events().empty() && canReview(m_record->game);
}

void ReviewModel::start() {
    if (!isPossible() || isRunning())
        return;
    setProgress(0);
    const auto tell = [this](std::size_t done, std::size_t total) {
        setProgress(static_cast<double>(done) / static_cast<double>(total));
    };
    m_task.start([record = m_record, tell] { return reviewOf(record->game, {.progress = tell}); },
                 [this](const Review& review) {
                     m_review = review;
                     emit made();
                 });
    emit changed();
}

void ReviewModel::cancel() {
    m_task.cancel();
    emit changed();
}

void ReviewModel::setProgress(double progress) {
    m_progress = progress;
    emit progressChanged();
}

void ReviewModel::show(const std::vector<ReplayStepRow>& steps) {
    m_chances.clear();
    std::vector<TurningPointRow> points;
    if (m_review) {
        m_chances << m_review->startChance;
        for (const ReplayStepRow& step : steps) {
            const std::size_t index = step.eventCount - 1;
            const EventReview& event = m_review->events[index];
            m_chances << event.whiteChance;
            if (!std::ranges::binary_search(m_review->turningPoints, index))
                continue;
            const bool byDice = std::abs(event.luck) > event.loss;
            points.push_back({static_cast<int>(m_chances.size()) - 1,
                              ReplayStep::titleOf(m_record->game, step) + " · " +
                                  Wording::player(m_record->header, event.side),
                              byDice ? ReplayStep::luckOf(event) : ReplayStep::lossOf(event),
                              byDice ? 0 : step.grade});
        }
    }
    m_turningPoints.set(std::move(points));
    emit changed();
}

std::vector<ComparisonRow> ReviewModel::comparison() const {
    if (!m_review)
        return {};
    const SideTotals& white = m_review->totals[Color::White];
    const SideTotals& black = m_review->totals[Color::Black];
    const auto countOf = [this](const QString& label, Grade grade) {
        ByColor<int> counts{};
        for (const EventReview& event : m_review->events)
            counts[event.side] += event.grade == grade ? 1 : 0;
        return ComparisonRow{label, QString::number(counts[Color::White]),
                             QString::number(counts[Color::Black]), static_cast<int>(grade)};
    };
    return {{tr("Points from luck"), GameWording::points(white.luck, true),
             GameWording::points(black.luck, true)},
            {tr("Points lost by decisions"), GameWording::points(white.loss, false),
             GameWording::points(black.loss, false)},
            countOf(tr("Doubtful"), Grade::Doubtful),
            countOf(tr("Bad"), Grade::Bad),
            countOf(tr("Very bad"), Grade::VeryBad)};
}

QList<int> ReviewModel::mistakes() const {
    QList<int> counts{0, 0};
    if (m_review) {
        for (const EventReview& event : m_review->events)
            counts[indexOf(event.side)] +=
                event.better && m_record->header.computerLevels[event.side] == 0 ? 1 : 0;
    }
    return counts;
}

QString ReviewModel::verdict() const {
    if (!m_review)
        return {};
    const auto [played, rolled] = m_review->verdict;
    const auto nameAt = [this](Edge edge) {
        return Wording::player(m_record->header, colorOf(edge == Edge::White));
    };
    if (played == Edge::Neither && rolled == Edge::Neither)
        return tr("Neither played nor rolled clearly better.");
    if (played == Edge::Neither)
        return tr("The play was even, and %1 rolled better.").arg(nameAt(rolled));
    if (rolled == Edge::Neither)
        return tr("%1 played better, and the dice were even.").arg(nameAt(played));
    if (played == rolled)
        return tr("%1 both played and rolled better.").arg(nameAt(played));
    return tr("%1 played better, %2 rolled better.").arg(nameAt(played), nameAt(rolled));
}

} // namespace hiki
