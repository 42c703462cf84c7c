#pragma once

#include <QObject>

#include <functional>
#include <memory>

class QThread;

namespace hiki {

/// Runs jobs in order on a thread of its own, which starts with the first job. Qt's messages from
/// that thread are dropped unless HIKI_DEVICE_LOG is set: a missing device is no error here.
class QuietThread {
public:
    QuietThread();
    /// Waits for the jobs that are left.
    ~QuietThread();
    Q_DISABLE_COPY_MOVE(QuietThread)

    void post(std::function<void()> job);
    bool hasStarted() const { return m_thread != nullptr; }

private:
    std::unique_ptr<QThread> m_thread;
    QObject m_inbox;
};

/// Keeps a device, which may be slow to start or to answer, away from the UI thread. The device is
/// made for the first job, and lives and dies on the worker's thread.
template <typename Device>
class QuietWorker {
public:
    QuietWorker() = default;
    ~QuietWorker() {
        if (m_thread.hasStarted())
            m_thread.post([this] { m_device.reset(); });
    }
    Q_DISABLE_COPY_MOVE(QuietWorker)

    void post(std::function<void(Device&)> job) {
        m_thread.post([this, job = std::move(job)] {
            if (!m_device)
                m_device = std::make_unique<Device>();
            job(*m_device);
        });
    }

private:
    std::unique_ptr<Device> m_device;
    QuietThread m_thread;
};

} // namespace hiki
