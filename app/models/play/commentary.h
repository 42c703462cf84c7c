#pragma once

#include "app/platform/outputs.h"
#include "app/play/controller.h"

namespace hiki {

/// Gives the sounds and the words of what a game has just shown.
class Commentary : public QObject {
    Q_OBJECT

public:
    explicit Commentary(const Controller& controller);

    void follow();
    void announce(const QString& text) { emit announced(text, false); }

    static QString reasonOfResult(const GameRecord& record);

signals:
    void sounded(hiki::Sound sound);
    /// For a screen reader; a result may also be spoken aloud.
    void announced(const QString& text, bool isResult);

private:
    std::optional<Sound> tellEvent(std::size_t index);

    const Controller& m_controller;
    Phase m_phase;
    std::size_t m_told;
    bool m_resultTold;
};

} // namespace hiki
