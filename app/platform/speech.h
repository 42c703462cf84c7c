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

    /// Cuts off the last text.
    void say(const QString& text, const QLocale& locale);

private:
    class Voice;
    QuietWorker<Voice> m_voice;
};

} // namespace hiki
