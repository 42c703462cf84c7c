#pragma once

#include "app/platform/quiet_worker.h"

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
    class Player;
    QuietWorker<Player> m_player;
};

} // namespace hiki
