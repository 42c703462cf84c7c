#pragma once

#include "app/history/store.h"
#include "app/host/plugin_host.h"
#include "app/host/translations.h"
#include "app/models/common/services.h"
#include "app/models/common/settings.h"
#include "app/platform/storage.h"

#include <QQmlApplicationEngine>
#include <QSize>

class QQuickWindow;

namespace hiki {

class App;

/// Puts the app together and opens its window. Every platform and the UI tests use it.
class Application : public QObject {
public:
    struct Options {
        /// Empty for the user's own history.
        QString database;
        /// Besides the program's own and the user's.
        QStringList pluginFolders;
        /// Overrides the setting until the user changes that.
        QString language;
        QSize size;
        bool fullScreen = false;
        /// A record to import at once.
        QUrl file;
        TimeSource touchTime = monotonicNow;
    };

    Application(const Options& options, DiceSource& dice, TimeSource now);
    ~Application() override;
    Q_DISABLE_COPY_MOVE(Application)

    /// Null if the QML could not be loaded.
    QQuickWindow* window() const { return m_window; }
    App& app();
    QQmlEngine& engine() { return m_engine; }
    history::Store& store() { return m_store; }
    Storage& storage() { return m_storage; }
    const PluginHost& plugins() const { return m_plugins; }

private:
    void changeLanguage();
    void showWindow(const Options& options);

    PluginHost m_plugins;
    Settings m_settings;
    std::optional<Translations> m_translations;
    history::Store m_store;
    Storage m_storage;
    Services m_services;
    QQmlApplicationEngine m_engine;
    QQuickWindow* m_window = nullptr;
    bool m_fullScreenSetting;
};

} // namespace hiki
