#pragma once

// All that can be asked of a game.

#include "engine/game/evening.h"

namespace hiki {
namespace command {

/// Makes a move, rolls a strike or ends the turn.
struct Act {
    Action action = Action::end();
};
struct Choose {
    Action option = Action::end();
};
/// Rolls these strikes one by one, as far as the first hit.
struct RollPlan {
    std::vector<Action> strikes;
};
/// Rolls a strike with no board.
struct Call {
    StrikeFacts facts;
};
/// Rolls what StrikeLists::nextOf gives, as far as the first hit.
struct RollList {
    Color side = Color::White;
};
/// These two name a listed strike by its event.
struct RollListed {
    std::size_t listed = 0;
};
struct RemoveListed {
    std::size_t listed = 0;
};
/// At a real board: rolls both sides' volleys in turn until something hits.
struct KeepShooting {};

struct EnterFace {
    int face = 0;
};
struct EnterOutcome {
    Outcome outcome = Outcome::Miss;
};

/// The time of an animation is up.
struct Advance {};
/// Ends all animations, up to the next thing that needs a decision. It stops a stand-off.
struct Skip {};
/// Steps back out of what is half done: a die, a promotion, a question or a run of strikes.
struct Cancel {};
/// The real board has followed the instruction.
struct ConfirmBoard {};

/// Back to before the last decision of `side`, or of any person.
struct AskTakeBack {
    std::optional<Color> side;
};
struct OfferDraw {
    Color side = Color::White;
};
struct Resign {
    Color side = Color::White;
};
struct Answer {
    bool yes = false;
};
struct ClaimDraw {};
/// With no board, only the players know how a game ended.
struct Declare {
    Result result = Result::Draw;
};
/// At a real board: plays on after a loss on time.
struct OverruleFlag {};

struct Pause {};
struct Resume {};
/// While nobody can see the game, its clock stands and nothing goes on by itself.
struct SetVisible {
    bool visible = true;
};
struct SetPreferences {
    bool realDice = false;
    bool riskWarning = false;

    bool operator==(const SetPreferences&) const = default;
};

/// In a game with no board, it also goes back to following one.
struct Correct {
    Position position;
};
struct Count {
    Recount recount;
};
struct SwitchToDiceOnly {};
struct Rename {
    ByColor<std::string> names;
};
struct TurnBoard {};
struct CountHint {};
struct JoinEvening {
    Evening evening;
};

} // namespace command

using Command =
    std::variant<command::Act, command::Choose, command::RollPlan, command::Call, command::RollList,
                 command::RollListed, command::RemoveListed, command::TurnBoard,
                 command::KeepShooting, command::EnterFace, command::EnterOutcome, command::Advance,
                 command::Skip, command::Cancel, command::ConfirmBoard, command::AskTakeBack,
                 command::OfferDraw, command::Resign, command::Answer, command::ClaimDraw,
                 command::Declare, command::OverruleFlag, command::Pause, command::Resume,
                 command::SetVisible, command::SetPreferences, command::Correct, command::Rename,
                 command::CountHint, command::Count, command::SwitchToDiceOnly,
                 command::JoinEvening>;

} // namespace hiki
