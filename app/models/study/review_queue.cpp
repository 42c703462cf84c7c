#include "app/models/study/review_queue.h"

#include "app/host/text.h"
#include "app/models/history/stored_review.h"

namespace hiki {
namespace {

constexpr int GamesBetweenNews = 10;

} // namespace

void ReviewQueue::setActive(bool active) {
    if (std::exchange(m_active, active) != active)
        refresh();
}

void ReviewQueue::refresh() {
    m_task.cancel();
    m_waiting = 0;
    if (m_active) {
        m_task.start([this] { return reviewAll(); }, [this] { emit changed(); },
                     [this](const Message& cause) {
                         setProblem(translated(cause));
                         emit changed();
                     });
    }
    emit changed();
}

Job<> ReviewQueue::reviewAll() {
    const auto ids = history::unreviewedGames(*store().connection(), NewestGames);
    m_waiting = static_cast<int>(ids.size());
    bool hasNews = false;
    for (const std::string& id : ids) {
        emit changed();
        try {
            co_await review(id);
            hasNews = true;
        } catch (const InputError&) {
            // Its rule set is missing, or a part of it had no board.
        }
        if (--m_waiting % GamesBetweenNews == 0 && std::exchange(hasNews, false))
            emit reviewed();
        co_await EndOfStep();
    }
}

Job<> ReviewQueue::review(std::string id) {
    const GameRecord record = store().load(id);
    auto reviewing = reviewOf(record.game);
    const Review made = co_await reviewing;
    history::storeReview(*store().connection(), record, storedFormOf(record.game, made));
}

} // namespace hiki
