#include "app/platform/quiet_worker.h"

#include <QThread>

#include <atomic>
#include <mutex>

namespace hiki {
namespace {

thread_local bool isQuiet = false;
std::atomic<QtMessageHandler> nextHandler = nullptr;

void dropQuietMessages(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    const QtMessageHandler next = nextHandler;
    if (next != nullptr && (!isQuiet || type == QtFatalMsg))
        next(type, context, text);
}

} // namespace

QuietThread::QuietThread() = default;

QuietThread::~QuietThread() {
    if (!hasStarted())
        return;
    post([this] { m_thread->quit(); });
    m_thread->wait();
}

void QuietThread::post(std::function<void()> job) {
    if (!hasStarted()) {
        static std::once_flag installed;
        std::call_once(installed, [] { nextHandler = qInstallMessageHandler(dropQuietMessages); });
        m_thread = std::make_unique<QThread>();
        m_inbox.moveToThread(m_thread.get());
        m_thread->start();
        post([] { isQuiet = !qEnvironmentVariableIsSet("HIKI_DEVICE_LOG"); });
    }
    QMetaObject::invokeMethod(&m_inbox, std::move(job), Qt::QueuedConnection);
}

} // namespace hiki
