#include "app/platform/quiet_worker.h"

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

void hushThisThread() {
    static std::once_flag installed;
    std::call_once(installed, [] { nextHandler = qInstallMessageHandler(dropQuietMessages); });
    isQuiet = !qEnvironmentVariableIsSet("HIKI_DEVICE_LOG");
}

} // namespace hiki
