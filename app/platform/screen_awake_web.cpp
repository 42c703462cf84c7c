#include "app/platform/browser.h"
#include "app/platform/screen_awake.h"

namespace hiki {

struct ScreenAwake::Holder {};

ScreenAwake::ScreenAwake() = default;

ScreenAwake::~ScreenAwake() {
    setAwake(false);
}

void ScreenAwake::setAwake(bool awake) {
    if (std::exchange(m_awake, awake) != awake)
        browser::call("keepAwake", awake);
}

} // namespace hiki
