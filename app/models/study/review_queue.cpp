#include "app/models/study/review_queue.h"

#include "app/host/text.h"
#include "app/models/common/remembered.h"
#include "app/models/history/stored_review.h"

namespace hiki {
namespace {

constexpr const char* RunningKey = "reviewAll/running";

std::optional<GameRecord> reviewableGame(history::Database& database, const Catalog& catalog,
                                         const std::string& id) {
    try {
        GameRecord record = history::loadGame(database, catalog, id);
        return canReview(record.game) ? std::optional(std::move(record)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

ReviewQueue::ReviewQueue(history::Store& store, const Catalog& catalog)
    : m_store(store), m_catalog(catalog) {
    if (settingsFile().value(RunningKey).toBool())
        start();
}

template <typename Work, typename Done>
void ReviewQueue::run(Work work, Done done) {
    m_store.jobs().run(
        this, std::move(work),
        [this, done, asking = m_run](auto result) {
            if (asking == m_run)
                done(std::move(result));
        },
        [this](const history::JobFailure& failure) { end(translated(failure.cause)); });
}

void ReviewQueue::start() {
    if (m_running)
        return;
    m_ids.clear();
    m_done = m_skipped = 0;
    m_outcome.clear();
    setRunning(true);
    run(history::unreviewedGames, [this](std::vector<std::string> ids) {
        m_ids = std::move(ids);
        takeNext();
    });
}

void ReviewQueue::stop() {
    end({});
}

void ReviewQueue::takeNext() {
    if (m_done == total()) {
        end(m_skipped == 0
                ? tr("Every finished game with a board is reviewed.")
                : tr("%n game(s) could not be reviewed: a rule set is missing, or a part "
                     "was played with dice only.",
                     nullptr, m_skipped));
        return;
    }
    emit changed();
    run([&catalog = m_catalog, id = m_ids[m_done]](
            history::Database& database) { return reviewableGame(database, catalog, id); },
        [this](std::optional<GameRecord> record) {
            if (record) {
                review(std::move(*record));
                return;
            }
            ++m_skipped;
            ++m_done;
            takeNext();
        });
}

void ReviewQueue::review(GameRecord record) {
    const auto shared = std::make_shared<const GameRecord>(std::move(record));
    m_job.start(
        [shared](const LatestJob::StopFlag& stop) {
            return reviewOf(shared->game, {.stop = &stop});
        },
        [this, shared](const std::optional<Review>& made) {
            run(
                [shared, made](history::Database& database) {
                    return history::storeReview(database, *shared,
                                                storedFormOf(shared->game, *made));
                },
                [this](bool /*isCurrent*/) {
                    ++m_done;
                    takeNext();
                });
        });
}

void ReviewQueue::end(const QString& outcome) {
    m_job.cancel();
    ++m_run;
    m_outcome = outcome;
    setRunning(false);
    emit ended();
}

void ReviewQueue::setRunning(bool running) {
    m_running = running;
    settingsFile().setValue(RunningKey, running);
    emit changed();
}

} // namespace hiki
