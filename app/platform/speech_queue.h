#pragma once

#include <QLocale>
#include <QObject>

#include <optional>

namespace hiki {

/// Gives a QTextToSpeech, or its like, a text only when it is ready. One that is starting would
/// drop the text, and one that is speaking would first cancel all speech, other programs' too.
/// Of the texts that wait, only the last is still worth saying.
template <typename Engine>
class SpeechQueue {
public:
    SpeechQueue() {
        QObject::connect(&m_engine, &Engine::stateChanged, &m_engine, [this] { sayIfReady(); });
    }
    ~SpeechQueue() { m_waiting.reset(); }
    Q_DISABLE_COPY_MOVE(SpeechQueue)

    void say(const QString& text, const QLocale& locale) {
        m_waiting = {text, locale};
        sayIfReady();
    }

private:
    void sayIfReady() {
        if (!m_waiting || m_engine.state() != Engine::Ready)
            return;
        const auto [text, locale] = *std::exchange(m_waiting, std::nullopt);
        if (m_engine.locale() != locale)
            m_engine.setLocale(locale);
        m_engine.say(text);
    }

    std::optional<std::pair<QString, QLocale>> m_waiting;
    Engine m_engine;
};

} // namespace hiki
