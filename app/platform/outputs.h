#pragma once

#include <QLocale>

#include <array>
#include <memory>

namespace hiki {

enum class Sound { Move, Roll, Hit, Miss, Fall };

/// The speaker, the voice and the screen's light. Where one is missing, its call does nothing.
class Outputs {
public:
    Outputs();
    ~Outputs();
    Q_DISABLE_COPY_MOVE(Outputs)

    void play(Sound sound);
    /// Waits for the last text to end.
    void say(const QString& text, const QLocale& locale);
    /// Keeps the screen from dimming and locking, until it is told to stop or is destroyed.
    void setAwake(bool awake);

private:
    static QString fileOf(Sound sound) {
        static constexpr std::array Names{"move", "roll", "hit", "miss", "fall"};
        return QString(":/sounds/%1.wav").arg(Names.at(static_cast<std::size_t>(sound)));
    }

    struct Workers;
    std::unique_ptr<Workers> m_workers;
    bool m_awake = false;
};

} // namespace hiki
