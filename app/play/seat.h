#pragma once

#include "app/play/command.h"
#include "app/play/phase.h"

#include <functional>

namespace hiki {

/// Who plays a side. This base is a person at this screen, whose commands come as taps.
class Seat {
public:
    enum class Input : std::uint8_t { Screen, Own, None };
    using Send = std::function<void(const Command&)>;

    virtual ~Seat() = default;

    /// Where the seat's next action or answer comes from.
    virtual Input inputIn(const Game& /*game*/) const { return Input::Screen; }
    /// The one action that the person may take now, if they are held to one.
    virtual std::optional<Action> demandedIn(const Game& /*game*/) const { return std::nullopt; }

    /// Called after every change. `send` is null unless the phase waits for this seat's own input,
    /// and it does nothing after the next change.
    virtual void follow(const Game& /*game*/, const Phase& /*phase*/, const Send& /*send*/) {}
};

} // namespace hiki
