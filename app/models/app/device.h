#pragma once

#include "app/platform/shell.h"

#include "app/platform/exchange.h"
#include "app/platform/outputs.h"
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hiki {

class GameModel;
class Settings;

/// The device around the game: its speaker, its screen and a screen reader.
class Device : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.device.")
    /// False while the app is suspended or hidden.
    Q_PROPERTY(bool inForeground READ isInForeground NOTIFY inForegroundChanged)
    Q_PROPERTY(bool hasFullScreen READ hasFullScreen CONSTANT)
    Q_PROPERTY(bool hasClipboard READ hasClipboard CONSTANT)
    Q_PROPERTY(bool makesLinks READ makesLinks CONSTANT)

public:
    explicit Device(Settings& settings);

    /// Plays and speaks what happens in a game, and keeps the screen awake during it.
    void attend(GameModel& game);
    Q_INVOKABLE static void announce(QObject* notification, const QString& text) {
        Shell::announce(notification, text);
    }
    /// Whether a browser takes it on to ask for a file, or for a new one of that name. It then
    /// sends the chooser's signal `chosen`.
    Q_INVOKABLE static bool askBrowser(const QString& newName, QObject* chooser);
    Q_INVOKABLE static QUrl inDocuments(const QString& name);
    /// The name of the file, if writing to it would lose what it holds; else empty.
    Q_INVOKABLE static QString fileInTheWay(const QUrl& file);
    Q_INVOKABLE static void setGround(const QColor& ground) { Shell::setGround(ground); }
    Q_INVOKABLE static void setStepsBack(int steps) { Shell::setStepsBack(steps); }

    static bool hasFullScreen() { return Shell::hasFullScreen(); }
    static bool hasClipboard() { return exchange::hasClipboard(); }
    static bool makesLinks() { return hasClipboard() && !exchange::siteAddress().isEmpty(); }
    bool isInForeground() const { return m_inForeground; }

signals:
    void inForegroundChanged();
    void announced(const QString& text);
    void linkOpened(const QString& link);

private:
    const Settings& m_settings;
    Shell m_shell;
    Outputs m_outputs;
    /// The game for which the screen is kept awake. It is only compared, never followed.
    const GameModel* m_awakeFor = nullptr;
    bool m_inForeground = true;
};

} // namespace hiki
