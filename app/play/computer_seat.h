#pragma once

#include "app/jobs/runner.h"
#include "app/play/seat.h"
#include "engine/analysis/computer.h"

namespace hiki {

/// Has the computer decide on a copy of the game.
void startThinking(Task& task, const Game& game, int level,
                   std::function<void(const Decision&)> done);

class ComputerSeat final : public Seat {
public:
    explicit ComputerSeat(int level) : m_level(level) {}

    Input inputIn(const Game& /*game*/) const override { return Input::Own; }
    void follow(const Game& game, const Phase& phase, const Send& send) override;

private:
    int m_level;
    Task m_task;
};

/// A person or the computer for each side, as the header says.
ByColor<std::shared_ptr<Seat>> seatsOf(const GameHeader& header);

} // namespace hiki
