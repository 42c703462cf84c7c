#include "app/platform/speech.h"

#include "app/platform/speech_queue.h"

#ifdef QT_TEXTTOSPEECH_LIB
#include <QTextToSpeech>
#endif

namespace hiki {

#ifdef QT_TEXTTOSPEECH_LIB
class Speech::Voice : public SpeechQueue<QTextToSpeech> {};
#else
class Speech::Voice {
public:
    void say(const QString& /*text*/, const QLocale& /*locale*/) {}
};
#endif

Speech::Speech() = default;
Speech::~Speech() = default;

void Speech::say(const QString& text, const QLocale& locale) {
    m_voice.post([text, locale](Voice& voice) { voice.say(text, locale); });
}

} // namespace hiki
