#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace hiki {

/// Takes calls from any thread and makes them, in order, on the thread that it lives in. Those
/// that are left when it is destroyed are dropped.
///
/// Use it in place of a queued invokeMethod, whose lock ThreadSanitizer cannot see inside Qt.
class Mailbox : public QObject {
    Q_OBJECT

public:
    Mailbox();

    void post(std::function<void()> call);

signals:
    void posted();

private:
    void deliver();

    std::mutex m_lock;
    std::deque<std::function<void()>> m_calls;
};

} // namespace hiki
