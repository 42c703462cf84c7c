#include "app/threads/mailbox.h"

namespace hiki {

Mailbox::Mailbox() {
    connect(this, &Mailbox::posted, this, &Mailbox::deliver, Qt::QueuedConnection);
}

void Mailbox::post(std::function<void()> call) {
    std::unique_lock locked(m_lock);
    m_calls.push_back(std::move(call));
    locked.unlock();
    emit posted();
}

void Mailbox::deliver() {
    std::unique_lock locked(m_lock);
    const std::function<void()> call = std::move(m_calls.front());
    m_calls.pop_front();
    locked.unlock();
    call();
}

} // namespace hiki
