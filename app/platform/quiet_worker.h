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
    /// A device that hangs, as a speech server can, is left behind: the app must be able to quit.
    ~QuietWorker() {
        if (!m_station->worker.hasStarted())
            return;
        m_station->worker.start([&device = m_station->device] { device.reset(); });
        if (!m_station->worker.waitAtMost(std::chrono::seconds(2)))
            std::ignore = m_station.release();
    }
    Q_DISABLE_COPY_MOVE(QuietWorker)

    void post(std::function<void(Device&)> job) {
        m_station->worker.start([&device = m_station->device, job = std::move(job)] {
            if (!device) {
                hushThisThread();
                device = std::make_unique<Device>();
            }
            job(*device);
        });
    }

private:
    struct Station {
        std::unique_ptr<Device> device;
        Worker worker;
    };

    std::unique_ptr<Station> m_station = std::make_unique<Station>();
};

} // namespace hiki
