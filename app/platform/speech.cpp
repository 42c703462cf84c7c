#include "app/platform/speech.h"

#ifdef QT_TEXTTOSPEECH_LIB
#include <QTextToSpeech>
#endif

namespace hiki {

#ifdef QT_TEXTTOSPEECH_LIB
class Speech::Voice {
public:
    void say(const QString& text, const QLocale& locale) {
        m_engine.stop();
        if (m_engine.locale() != locale)
            m_engine.setLocale(locale);
        m_engine.say(text);
    }

private:
    QTextToSpeech m_engine;
};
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
