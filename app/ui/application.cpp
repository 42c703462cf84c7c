#include "app/ui/application.h"

#include "app/models/app/app.h"
#include "app/ui/pictures.h"

#include "app/host/identity.h"
#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QScreen>

namespace hiki {
namespace {

constexpr QSize UsualSize(1280, 800);

} // namespace

Application::Application(const Options& options, DiceSource& dice, TimeSource now)
    : m_plugins(PluginHost::foldersWith(options.pluginFolders)),
      m_translations(std::in_place, m_plugins.catalog(),
                     options.language.isEmpty() ? m_settings.language() : options.language),
      m_store(options.database.isEmpty() ? history::databasePathIn(userDataFolder())
                                         : options.database,
              m_plugins.catalog()),
      m_services{m_plugins,         m_settings, dice,     std::move(now),
                 options.touchTime, m_store,    m_storage},
      m_fullScreenSetting(m_settings.fullScreen()) {
    m_plugins.separateRulesWithOneId();
    // Only a platform that has no Inter of its own has these.
    for (const QFileInfo& font : QDir(":/inter").entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
    m_services.attachTo(m_engine);
    m_engine.addImportPath("qrc:/qt/qml");
    m_engine.addImageProvider("icon", new IconProvider);
    m_engine.addImageProvider("die", new DieProvider);
    m_engine.addImageProvider("piece", new PieceProvider);
    m_engine.addImageProvider("board", new BoardProvider);
    const QSize size = options.size.isValid()
                           ? options.size
                           : UsualSize.boundedTo(QGuiApplication::primaryScreen()->availableSize());
    m_engine.setInitialProperties(
        {{"fileToImport", options.file}, {"width", size.width()}, {"height", size.height()}});
    m_engine.load("qrc:/qt/qml/Hiki/Main.qml");
    m_window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (m_window == nullptr)
        return;
    m_window->installEventFilter(app().taps());
    connect(&m_settings, &Settings::languageChanged, this, &Application::changeLanguage);
    showWindow(options);
}

Application::~Application() {
    // Pages that have just been left still look at the models.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

App& Application::app() {
    return *m_engine.singletonInstance<App*>(qmlTypeId("Hiki.Models", 1, 0, "App"));
}

void Application::changeLanguage() {
    m_translations.reset();
    m_translations.emplace(m_plugins.catalog(), m_settings.language());
    m_engine.retranslate();
    emit m_settings.retranslated();
}

void Application::showWindow(const Options& options) {
    connect(&m_settings, &Settings::changed, m_window, [this] {
        if (std::exchange(m_fullScreenSetting, m_settings.fullScreen()) != m_fullScreenSetting)
            Shell::setFullScreen(*m_window, m_fullScreenSetting);
    });
    Shell::setFullScreen(*m_window, options.fullScreen || m_fullScreenSetting);
}

} // namespace hiki
