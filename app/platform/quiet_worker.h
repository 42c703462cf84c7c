#pragma once

#include <QThread>

#include <functional>
#include <memory>

namespace hiki {

/// Drops Qt's messages from the calling thread unless HIKI_DEVICE_LOG is set: a missing device is
/// no error here.
void hushThisThread();

/// Keeps a device, which may be slow to start or to answer, on a thread of its own. The device is
/// made there for the first call, and destroyed there.
template <typename Device>
class QuietWorker {
public:
    QuietWorker() { m_home->receiver.moveToThread(&m_home->thread); }
    /// A device that hangs, as a speech server can, is left behind: the app must be able to quit.
    ~QuietWorker() {
        if (!m_home->thread.isRunning())
            return;
        QMetaObject::invokeMethod(&m_home->receiver, [home = m_home.get()] {
            home->device.reset();
            home->thread.quit();
        });
        if (!m_home->thread.wait(std::chrono::seconds(2)))
            std::ignore = m_home.release();
    }
    Q_DISABLE_COPY_MOVE(QuietWorker)

    void post(std::function<void(Device&)> call) {
        m_home->thread.start();
        QMetaObject::invokeMethod(&m_home->receiver,
                                  [&device = m_home->device, call = std::move(call)] {
                                      if (!device) {
                                          hushThisThread();
                                          device = std::make_unique<Device>();
                                      }
                                      call(*device);
                                  });
    }

private:
    struct Home {
        QThread thread;
        QObject receiver;
        std::unique_ptr<Device> device;
    };

    std::unique_ptr<Home> m_home = std::make_unique<Home>();
};

} // namespace hiki
