#pragma once

#include <QColor>
#include <QObject>

class QWindow;

namespace hiki {

/// What is around the app's window: a desktop, Android or a browser.
class Shell : public QObject {
    Q_OBJECT

public:
    Shell();

    static bool hasFullScreen();
    /// It also shows the window.
    static void setFullScreen(QWindow& window, bool fullScreen);
    /// The system's bars take after it.
    static void setGround(const QColor& ground);
    /// How many times Back leads somewhere within the app. At 0 the app may restart for an update.
    static void setStepsBack(int steps);
    /// Has a screen reader say the text, which is the name of that notification.
    static void announce(QObject* notification, const QString& text);

signals:
    void foregroundChanged(bool inForeground);
    /// The user has left it by the shell's own means.
    void fullScreenLeft();
    void linkOpened(const QString& link);
};

} // namespace hiki
