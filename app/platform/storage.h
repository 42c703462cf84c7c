#pragma once

#include <QObject>

#include <functional>

namespace hiki {

/// What lies under the app's files. A browser holds them in memory, and stores them a moment later.
class Storage : public QObject {
    Q_OBJECT

public:
    /// Why what is written waits in memory.
    enum class Failure : std::uint8_t { None, Full, NoAnswer, TakenOver };

    struct State {
        Failure failure = Failure::None;
        /// The browser may clear the files without a question.
        bool mayBeCleared = false;
        /// It is served over plain HTTP, so it cannot be installed or used offline.
        bool isTrialCopy = false;
        bool isInstalled = false;
        /// As on an iPhone, where the installed app does not see the browser's files.
        bool installsApart = false;
        /// Whether install() can ask the browser to do it.
        bool canInstall = false;
    };

    Storage();

    static void install();
    const State& state() const { return m_state; }
    void setState(const State& state) {
        m_state = state;
        emit changed();
    }

    /// Calls back once all that has been written is stored, or could not be. It is empty where a
    /// file is safe as soon as it has been written.
    std::function<void(std::function<void()>)> whenStored;

signals:
    void changed();

private:
    State m_state;
};

} // namespace hiki
