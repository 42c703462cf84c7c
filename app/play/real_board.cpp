#include "app/play/real_board.h"

namespace hiki {
namespace {

bool needsTelling(const PlayedAction& played, bool byComputer) {
    const Action action = played.action;
    if (action.isStrike())
        return played.roll.hit() && !played.open;
    return byComputer || action.type() == Action::Type::Castling || action.promotion();
}

} // namespace

std::optional<std::size_t> RealBoard::pendingIn(const GameRecord& record,
                                                std::size_t shownCount) const {
    if (record.header.mode != Mode::FollowBoard || record.header.result != Result::Unfinished)
        return std::nullopt;
    for (std::size_t index = shownCount; index-- > m_followed;) {
        const auto* played = std::get_if<PlayedAction>(&record.game.events()[index]);
        if (played != nullptr && played->action.isEnd())
            continue;
        const Color side = record.game.positionAfter(index).side;
        if (played != nullptr && needsTelling(*played, record.header.computerLevels[side] > 0))
            return index;
        break;
    }
    return std::nullopt;
}

} // namespace hiki
