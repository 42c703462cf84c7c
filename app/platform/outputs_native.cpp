#include "app/platform/outputs.h"
#include "app/platform/quiet_worker.h"
#include "app/platform/speech_queue.h"
#include "app/platform/wake_lock.h"

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#endif
#ifdef QT_TEXTTOSPEECH_LIB
#include <QTextToSpeech>
#endif

#include <map>

namespace hiki {

/// A thread each, so that one that hangs does not silence the others.
struct Outputs::Workers {
#ifdef QT_MULTIMEDIA_LIB
    QuietWorker<std::map<QString, QSoundEffect>> sounds;
#endif
#ifdef QT_TEXTTOSPEECH_LIB
    QuietWorker<SpeechQueue<QTextToSpeech>> speech;
#endif
    QuietWorker<std::unique_ptr<WakeLock>> wakeLock;
};

Outputs::Outputs() : m_workers(std::make_unique<Workers>()) {}
Outputs::~Outputs() = default;

void Outputs::play([[maybe_unused]] Sound sound) {
#ifdef QT_MULTIMEDIA_LIB
    m_workers->sounds.post([file = fileOf(sound)](auto& effects) {
        if (QMediaDevices::defaultAudioOutput().isNull())
            return;
        QSoundEffect& effect = effects[file];
        if (effect.source().isEmpty())
            effect.setSource(QUrl("qrc" + file));
        effect.play();
    });
#endif
}

void Outputs::say([[maybe_unused]] const QString& text, [[maybe_unused]] const QLocale& locale) {
#ifdef QT_TEXTTOSPEECH_LIB
    m_workers->speech.post([text, locale](auto& queue) { queue.say(text, locale); });
#endif
}

void Outputs::setAwake(bool awake) {
    if (std::exchange(m_awake, awake) != awake)
        m_workers->wakeLock.post([awake](auto& lock) { lock = awake ? takeWakeLock() : nullptr; });
}

} // namespace hiki
