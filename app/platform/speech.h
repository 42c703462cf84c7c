#pragma once

#include "app/platform/quiet_worker.h"

#include <QLocale>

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
    class Voice;
    QuietWorker<Voice> m_voice;
};

} // namespace hiki
