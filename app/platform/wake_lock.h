#pragma once

#include <memory>

namespace hiki {

/// The system keeps the screen on for as long as this exists.
class WakeLock {
public:
    virtual ~WakeLock() = default;
};

/// Defined once for each platform. May block; gives null where the system offers no such thing.
std::unique_ptr<WakeLock> takeWakeLock();

} // namespace hiki
