#include "app/play/computer_player.h"

#include "engine/analysis/computer.h"

#include <QRandomGenerator>

namespace hiki {

void ComputerPlayer::decide(const Game& game, std::function<void(const Decision&)> act) {
    const Thinking thinking{
        .level = std::clamp(m_levels[game.position().side], WeakestLevel, StrongestLevel),
        .seed = QRandomGenerator::global()->generate64()};
    m_job.start(
        [game, thinking](const LatestJob::StopFlag& stop) {
            Thinking stoppable = thinking;
            stoppable.budget.stop = &stop;
            return hiki::decide(game, stoppable);
        },
        std::move(act));
}

} // namespace hiki
