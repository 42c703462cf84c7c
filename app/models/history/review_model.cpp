#include "app/models/history/review_model.h"

#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "app/models/history/stored_review.h"

namespace hiki {
namespace {

constexpr std::size_t ShownTurningPoints = 3;

double weightOf(const EventReview& event) {
    return std::max(event.loss, std::abs(event.luck));
}

} // namespace

void ReviewModel::open(std::shared_ptr<const GameRecord> record, history::Store* store) {
    m_task.cancel();
    m_review.reset();
    m_record = std::move(record);
    if (!m_record || m_record->header.mode == Mode::DiceOnly || m_record->game.events().empty() ||
        !canReview(m_record->game))
        return;
    // A review can be made again, so a history that fails only keeps it from being stored.
    if (store != nullptr && !store->hasUnsavedGames())
        failureOf([&] { m_review = loadReviewOf(*store->connection(), *m_record); });
    if (m_review)
        return;
    setProgress(0);
    const auto tell = [this](std::size_t done, std::size_t total) {
        setProgress(static_cast<double>(done) / static_cast<double>(total));
    };
    m_task.start([game = m_record, tell] { return reviewOf(game->game, {.progress = tell}); },
                 [this, store](const Review& review) {
                     m_review = review;
                     if (store != nullptr) {
                         failureOf([&] {
                             history::storeReview(*store->connection(), *m_record,
                                                  storedFormOf(m_record->game, review));
                         });
                     }
                     emit made();
                 },
                 [this](const Message& cause) {
                     emit changed();
                     emit Runner::instance().failed(cause);
                 });
}

std::optional<std::size_t> ReviewModel::worstMistake(std::optional<Color> side) const {
    std::optional<std::size_t> worst;
    for (std::size_t index = 0; m_review && index < m_review->events.size(); ++index) {
        const EventReview& event = m_review->events[index];
        if (event.better && side.value_or(event.side) == event.side &&
            m_record->header.computerLevels[event.side] == 0 &&
            (!worst || event.loss > m_review->events[*worst].loss))
            worst = index;
    }
    return worst;
}

/// The dice turn most games, so each person's worst mistake has a place whatever its weight.
std::vector<std::size_t> ReviewModel::turningEvents() const {
    const std::vector<EventReview>& events = m_review->events;
    std::vector<std::size_t> points;
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (gradeOf(weightOf(events[index])) != Grade::Fine)
            points.push_back(index);
    }
    std::ranges::stable_sort(
        points, std::greater(),
        [&, worst = std::array{worstMistake(Color::White), worstMistake(Color::Black)}](
            std::size_t index) {
            return std::pair(std::ranges::count(worst, index), weightOf(events[index]));
        });
    points.resize(std::min(points.size(), ShownTurningPoints));
    return points;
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
        const std::vector<std::size_t> turning = turningEvents();
        for (const ReplayStepRow& step : steps) {
            const std::size_t index = step.eventCount - 1;
            const EventReview& event = m_review->events[index];
            m_chances << event.whiteChance;
            if (std::ranges::count(turning, index) == 0)
                continue;
            const bool byDice =
                std::abs(event.luck) > event.loss && index != worstMistake(event.side);
            points.push_back({static_cast<int>(m_chances.size()) - 1,
                              ReplayStep::titleOf(m_record->game, step) + " · " +
                                  Wording::player(m_record->header, event.side),
                              byDice ? ReplayStep::luckOf(m_record->header, event)
                                     : ReplayStep::criticismOf(*m_record, index, event),
                              byDice ? 0 : step.grade});
        }
    }
    m_turningPoints.set(std::move(points));
    emit changed();
}

std::vector<ComparisonRow> ReviewModel::comparison() const {
    if (!m_review)
        return {};
    const auto lossOf = [this](Color side) {
        const SideTotals& totals = m_review->totals[side];
        return GameWording::swing(totals.loss / std::max(1, totals.decisions), false, 1);
    };
    const auto countOf = [this](const QString& label, Grade grade) {
        ByColor<int> counts{};
        for (const EventReview& event : m_review->events)
            counts[event.side] += event.grade == grade ? 1 : 0;
        return ComparisonRow{label, QString::number(counts[Color::White]),
                             QString::number(counts[Color::Black]), static_cast<int>(grade)};
    };
    return {{tr("Chances lost per decision"), lossOf(Color::White), lossOf(Color::Black)},
            countOf(tr("Doubtful"), Grade::Doubtful),
            countOf(tr("Bad"), Grade::Bad),
            countOf(tr("Very bad"), Grade::VeryBad)};
}

QList<int> ReviewModel::mistakes() const {
    QList<int> counts{0, 0};
    if (m_review) {
        for (const EventReview& event : m_review->events)
            counts[indexOf(event.side)] +=
                event.loss >= BadLoss && m_record->header.computerLevels[event.side] == 0 ? 1 : 0;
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
    if (std::ranges::none_of(m_review->events, &EventReview::isRoll))
        return played == Edge::Neither ? tr("The play was even.")
                                       : tr("%1 played better.").arg(nameAt(played));
    if (played == Edge::Neither && rolled == Edge::Neither)
        return tr("The play was even, and so were the dice.");
    if (played == Edge::Neither)
        return tr("The play was even, and %1 rolled better.").arg(nameAt(rolled));
    if (rolled == Edge::Neither)
        return tr("%1 played better, and the dice were even.").arg(nameAt(played));
    if (played == rolled)
        return tr("%1 both played and rolled better.").arg(nameAt(played));
    return tr("%1 played better, %2 rolled better.").arg(nameAt(played), nameAt(rolled));
}

} // namespace hiki
