#include "app/play/computer_seat.h"
#include "app/play/dice.h"

namespace hiki {

void startThinking(Task& task, const Game& game, int level,
                   std::function<void(const Decision&)> done) {
    const Thinking thinking{.level = std::clamp(level, WeakestLevel, StrongestLevel),
                            .seed = whims().generate64()};
    task.start([game, thinking] { return decide(game, thinking); }, std::move(done));
}

void ComputerSeat::follow(const Game& game, const Phase& phase, const Send& send) {
    m_task.cancel();
    if (!send)
        return;
    if (const auto* asking = std::get_if<phase::Asking>(&phase)) {
        send(command::Answer{asking->question == phase::Asking::Question::TakeBack});
        return;
    }
    startThinking(m_task, game, m_level,
                  [send, chooses = game.openHit() != nullptr](const Decision& decision) {
                      if (chooses)
                          send(command::Choose{decision.action});
                      else if (decision.claimsDraw)
                          send(command::ClaimDraw{});
                      else
                          send(command::Act{decision.action});
                  });
}

ByColor<std::shared_ptr<Seat>> seatsOf(const GameHeader& header) {
    ByColor<std::shared_ptr<Seat>> seats;
    for (const Color side : Colors) {
        const int level = header.mode == Mode::DiceOnly ? 0 : header.computerLevels[side];
        seats[side] = level > 0 ? std::make_shared<ComputerSeat>(level) : std::make_shared<Seat>();
    }
    return seats;
}

} // namespace hiki
