#pragma once

#include <QString>

#include <array>
#include <memory>

namespace hiki {

enum class Sound { Move, Roll, Hit, Miss, Fall };

/// The sound effects. Silent without Qt Multimedia or an audio device.
class Sounds {
public:
    Sounds();
    ~Sounds();
    Q_DISABLE_COPY_MOVE(Sounds)

    void play(Sound sound);

private:
    static QString fileOf(Sound sound) {
        static constexpr std::array Names{"move", "roll", "hit", "miss", "fall"};
        return QString(":/sounds/%1.wav").arg(Names.at(static_cast<std::size_t>(sound)));
    }

    struct Player;
    std::unique_ptr<Player> m_player;
};

} // namespace hiki
