#pragma once

#include <QObject>

#include <functional>

namespace hiki {

/// What lies under the app's files. A browser holds them in memory, and stores them a moment later.
class Storage : public QObject {
    Q_OBJECT

public:
    Storage();

    /// Calls back once all that has been written is stored, or could not be. It is empty where a
    /// file is safe as soon as it has been written.
    std::function<void(std::function<void()>)> whenStored;

signals:
    /// What is written waits in memory, or has all been stored after such a time.
    void failingChanged(bool failing);
    /// The files may be cleared without a question.
    void foundFleeting();
};

} // namespace hiki
