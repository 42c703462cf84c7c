#include "app/platform/quiet_worker.h"
#include "app/platform/screen_awake.h"
#include "app/platform/wake_lock.h"

namespace hiki {

struct ScreenAwake::Holder : QuietWorker<std::unique_ptr<WakeLock>> {};

ScreenAwake::ScreenAwake() : m_holder(std::make_unique<Holder>()) {}
ScreenAwake::~ScreenAwake() = default;

void ScreenAwake::setAwake(bool awake) {
    if (std::exchange(m_awake, awake) != awake)
        m_holder->post([awake](auto& lock) { lock = awake ? takeWakeLock() : nullptr; });
}

} // namespace hiki
