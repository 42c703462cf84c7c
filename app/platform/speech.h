#pragma once

#include <QLocale>

#include <memory>

namespace hiki {

/// Speaks texts aloud. Silent without Qt TextToSpeech or a voice.
class Speech {
public:
    Speech();
    ~Speech();
    Q_DISABLE_COPY_MOVE(Speech)

    /// Waits for the last text to end.
    void say(const QString& text, const QLocale& locale);

private:
    struct Voice;
    std::unique_ptr<Voice> m_voice;
};

} // namespace hiki
