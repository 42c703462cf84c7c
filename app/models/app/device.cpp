#include "app/models/app/device.h"

#include "app/models/common/settings.h"
#include "app/models/play/play.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QOperatingSystemVersion>

namespace hiki {

Device::Device(const Settings& settings) : m_settings(settings) {
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                // Inactive is an incoming call on a phone, but only a lost focus on a desktop.
                const bool isPhone =
                    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Android;
                const bool shown = state == Qt::ApplicationActive ||
                                   (state == Qt::ApplicationInactive && !isPhone);
                if (std::exchange(m_inForeground, shown) != shown)
                    emit inForegroundChanged();
            });
}

void Device::attend(Play& play) {
    connect(&play, &Play::sounded, this, [this](Sound sound) {
        if (m_settings.sound())
            m_sounds.play(sound);
    });
    connect(&play, &Play::announced, this, [this](const QString& text, bool isResult) {
        if (text.isEmpty())
            return;
        emit announced(text);
        if (isResult && m_settings.speech())
            m_speech.say(text, QLocale());
    });
    connect(&play, &Play::changed, this, [this, &play] {
        if (play.isActive() && !play.isOver())
            m_awakeFor = &play;
        else if (m_awakeFor == &play)
            m_awakeFor = nullptr;
        m_screen.setAwake(m_awakeFor != nullptr);
    });
}

void Device::alert(QObject* item) {
    QAccessibleEvent event(item, QAccessible::Alert);
    QAccessible::updateAccessibility(&event);
}

} // namespace hiki
