#include "app/platform/quiet_worker.h"
#include "app/platform/speech.h"
#include "app/platform/speech_queue.h"

#ifdef QT_TEXTTOSPEECH_LIB
#include <QTextToSpeech>
#endif

namespace hiki {

#ifdef QT_TEXTTOSPEECH_LIB
using Reader = SpeechQueue<QTextToSpeech>;
#else
struct Reader {
    void say(const QString& /*text*/, const QLocale& /*locale*/) {}
};
#endif

struct Speech::Voice : QuietWorker<Reader> {};

Speech::Speech() : m_voice(std::make_unique<Voice>()) {}
Speech::~Speech() = default;

void Speech::say(const QString& text, const QLocale& locale) {
    m_voice->post([text, locale](Reader& reader) { reader.say(text, locale); });
}

} // namespace hiki
