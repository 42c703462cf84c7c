#include "app/platform/screen_awake.h"

#include "app/platform/wake_lock.h"

namespace hiki {

struct ScreenAwake::Holder {
    std::unique_ptr<WakeLock> lock;
};

ScreenAwake::ScreenAwake() = default;
ScreenAwake::~ScreenAwake() = default;

void ScreenAwake::setAwake(bool awake) {
    if (std::exchange(m_awake, awake) != awake)
        m_holder.post([awake](Holder& holder) { holder.lock = awake ? takeWakeLock() : nullptr; });
}

} // namespace hiki
