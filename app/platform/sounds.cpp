#include "app/platform/sounds.h"

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QUrl>

#include <array>
#endif

namespace hiki {

#ifdef QT_MULTIMEDIA_LIB
class Sounds::Player {
public:
    void play(Sound sound) {
        if (QMediaDevices::defaultAudioOutput().isNull())
            return;
        const auto index = static_cast<std::size_t>(sound);
        std::unique_ptr<QSoundEffect>& effect = m_effects.at(index);
        if (!effect) {
            effect = std::make_unique<QSoundEffect>();
            effect->setSource(QUrl(QString("qrc:/sounds/%1.wav").arg(Names.at(index))));
        }
        effect->play();
    }

private:
    static constexpr std::array Names{"move", "roll", "hit", "miss", "fall"};
    std::array<std::unique_ptr<QSoundEffect>, Names.size()> m_effects;
};
#else
class Sounds::Player {
public:
    void play(Sound /*sound*/) {}
};
#endif

Sounds::Sounds() = default;
Sounds::~Sounds() = default;

void Sounds::play(Sound sound) {
    m_player.post([sound](Player& player) { player.play(sound); });
}

} // namespace hiki
