#include "app/platform/quiet_worker.h"
#include "app/platform/sounds.h"

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QUrl>

#include <map>
#endif

namespace hiki {

#ifdef QT_MULTIMEDIA_LIB
class Speaker {
public:
    void play(const QString& file) {
        if (QMediaDevices::defaultAudioOutput().isNull())
            return;
        QSoundEffect& effect = m_effects[file];
        if (effect.source().isEmpty())
            effect.setSource(QUrl("qrc" + file));
        effect.play();
    }

private:
    std::map<QString, QSoundEffect> m_effects;
};
#else
class Speaker {
public:
    void play(const QString& /*file*/) {}
};
#endif

struct Sounds::Player : QuietWorker<Speaker> {};

Sounds::Sounds() : m_player(std::make_unique<Player>()) {}
Sounds::~Sounds() = default;

void Sounds::play(Sound sound) {
    m_player->post([sound](Speaker& speaker) { speaker.play(fileOf(sound)); });
}

} // namespace hiki
