#pragma once

#include "app/models/play/prompt_model.h"
#include "engine/game/event.h"

#include <QCoreApplication>

namespace hiki {

/// What a game on a board asks and advises.
class BoardQuestions {
    Q_DECLARE_TR_FUNCTIONS(BoardQuestions)

public:
    using Chooser = std::function<void(Action)>;

    /// Which option of a promoting move, or of a strike that has hit. Where one is `demanded`, the
    /// others are shown but do nothing.
    static Question option(const Rules& rules, const Position& position, Action action,
                           std::optional<Action> demanded, const Chooser& choose);
    static QString hint(const Rules& rules, const Position& position, Action action);
    static Question riskyMove(Color side, double risk, std::function<void()> moveAnyway);
    static Question instruction(const Rules& rules, const Position& before,
                                const PlayedAction& played, std::function<void()> done);
};

} // namespace hiki
