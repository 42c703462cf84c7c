#pragma once

#include <QtGlobal>

#include <memory>

namespace hiki {

/// Keeps the screen from dimming and locking, until it is told to stop or is destroyed.
class ScreenAwake {
public:
    ScreenAwake();
    ~ScreenAwake();
    Q_DISABLE_COPY_MOVE(ScreenAwake)

    void setAwake(bool awake);

private:
    struct Holder;
    std::unique_ptr<Holder> m_holder;
    bool m_awake = false;
};

} // namespace hiki
