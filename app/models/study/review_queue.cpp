#include "app/models/study/review_queue.h"

#include "app/host/text.h"
#include "app/models/history/stored_review.h"

namespace hiki {

void ReviewQueue::start() {
    if (isRunning())
        return;
    m_ids.clear();
    m_done = m_skipped = 0;
    m_outcome.clear();
    m_task.start(
        [this] { return reviewAll(); },
        [this] {
            end(m_skipped == 0
                    ? tr("Every finished game with a board is reviewed.")
                    : tr("%n game(s) could not be reviewed: a rule set is missing, or a part "
                         "was played with dice only.",
                         nullptr, m_skipped));
        },
        [this](const Message& cause) { end(translated(cause)); });
    emit changed();
}

void ReviewQueue::stop() {
    end({});
}

Job<> ReviewQueue::reviewAll() {
    for (m_ids = history::unreviewedGames(*m_store.connection()); m_done < total(); ++m_done) {
        emit changed();
        try {
            co_await review(m_ids[m_done]);
        } catch (const InputError&) {
            ++m_skipped;
        }
        co_await EndOfStep();
    }
}

Job<> ReviewQueue::review(std::string id) {
    const GameRecord record = m_store.load(id);
    auto reviewing = reviewOf(record.game);
    const Review made = co_await reviewing;
    history::storeReview(*m_store.connection(), record, storedFormOf(record.game, made));
}

void ReviewQueue::end(const QString& outcome) {
    m_task.cancel();
    m_outcome = outcome;
    emit changed();
    emit ended();
}

} // namespace hiki
