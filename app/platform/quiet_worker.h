#pragma once

#include "app/threads/worker.h"

#include <memory>

namespace hiki {

/// Drops Qt's messages from the calling thread unless HIKI_DEVICE_LOG is set: a missing device is
/// no error here.
void hushThisThread();

/// Keeps a device, which may be slow to start or to answer, away from the UI thread. The device is
/// made for the first job, and lives and dies on the worker's thread.
template <typename Device>
class QuietWorker {
public:
    QuietWorker() = default;
    ~QuietWorker() {
        if (m_worker.hasStarted())
            m_worker.start([this] { m_device.reset(); });
    }
    Q_DISABLE_COPY_MOVE(QuietWorker)

    void post(std::function<void(Device&)> job) {
        m_worker.start([this, job = std::move(job)] {
            if (!m_device) {
                hushThisThread();
                m_device = std::make_unique<Device>();
            }
            job(*m_device);
        });
    }

private:
    std::unique_ptr<Device> m_device;
    Worker m_worker;
};

} // namespace hiki
