// Which commands each phase allows, and what they do.

#include "app/play/controller.h"
#include "engine/analysis/risk.h"
#include "engine/analysis/volley.h"
#include "engine/rules/actions.h"
#include "engine/rules/explain.h"

namespace hiki {
namespace {

using namespace command;
using Question = phase::Asking::Question;

constexpr double SharpRise = 0.15;

/// The risk to the mover's king after `move`, if it is sharply higher than before. It answers
/// within a frame, from a lower bound where the exact chance would take longer.
std::optional<double> sharplyRaisedRisk(const Rules& rules, const Position& position, Action move) {
    const auto riskIn = [&](const Position& then) {
        return riskTo(position.side, rules, then, RiskWorkWithinAFrame).finish().chance;
    };
    const double after = riskIn(applied(rules, position, move));
    return after - riskIn(position) >= SharpRise ? std::optional(after) : std::nullopt;
}

/// Against the computer, a take-back is of the person's last decision.
std::optional<Color> sideToUndo(const GameHeader& header, const AskTakeBack& asked) {
    for (const Color side : Colors) {
        if (header.computerLevels[opponentOf(side)] > 0)
            return side;
    }
    return asked.side;
}

} // namespace

struct Controller::Guard {
    const Controller& game;
    Seat::Input from;

    const Position& position() const { return game.game().position(); }
    bool isOpenToOffers() const {
        return !game.m_session.isOver() && !game.isIn<phase::Asking, phase::Over>();
    }
    bool isSendersTurn() const {
        return from == Seat::Input::Own ? game.isIn<phase::Thinking>() : game.isIn<phase::Acting>();
    }

    bool mayCall() const { return game.isIn<phase::Acting>() && !game.hasBoard(); }

    bool operator()(const Act& act) const {
        return isSendersTurn() && game.hasBoard() && game.game().openHit() == nullptr &&
               game.demanded().value_or(act.action).bare() == act.action.bare() &&
               ActionList(game.rules(), position()).contains(act.action);
    }
    bool operator()(const Choose& choose) const {
        const auto* choosing = std::get_if<phase::Choosing>(&game.m_phase);
        const PlayedAction* open = isSendersTurn() ? game.game().openHit() : nullptr;
        return (choosing != nullptr || open != nullptr) &&
               (choosing != nullptr ? choosing->action : open->action).bare() ==
                   choose.option.bare() &&
               game.demanded().value_or(choose.option) == choose.option &&
               ActionList(game.rules(), position()).contains(choose.option);
    }
    bool operator()(const RollPlan& plan) const {
        const bool goesOn = game.isIn<phase::Instructing>() && position().inVolley() &&
                            game.seatOnTurn().inputIn(game.game()) == from;
        return (goesOn || game.isIn<phase::Acting>()) && game.hasBoard() && !plan.strikes.empty() &&
               (!game.demanded() ||
                (plan.strikes.size() == 1 && plan.strikes[0].bare() == game.demanded()->bare())) &&
               std::ranges::all_of(plan.strikes, &Action::isStrike) &&
               ActionList(game.rules(), position()).contains(plan.strikes.front());
    }
    bool operator()(const Call& call) const {
        return mayCall() && !whyImpossible(game.rules(), call.facts);
    }
    bool operator()(RollList list) const {
        return mayCall() && !game.lists().nextOf(list.side).empty();
    }
    bool operator()(RollListed roll) const { return mayCall() && game.lists().find(roll.listed); }
    bool operator()(RemoveListed remove) const { return (*this)(RollListed{remove.listed}); }
    bool operator()(KeepShooting /*standOff*/) const {
        if (!game.hasBoard())
            return (*this)(RollList{Color::White}) && (*this)(RollList{Color::Black});
        return game.isAtTheTable() && game.header().computerLevels == ByColor<int>{} &&
               game.isIn<phase::Acting>() && nextInVolley(game.rules(), position()) &&
               nextInVolley(game.rules(), withTurnFor(position(), opponentOf(position().side)));
    }
    bool operator()(EnterFace entered) const {
        return game.isIn<phase::EnteringDice>() && entered.face >= 1 && entered.face <= DieFaces;
    }
    bool operator()(EnterOutcome /*entered*/) const { return game.isIn<phase::EnteringDice>(); }
    bool operator()(Advance /*advance*/) const { return game.isAnimating(); }
    bool operator()(Skip /*skip*/) const { return game.isAnimating(); }
    bool operator()(Cancel /*cancel*/) const {
        const auto* choosing = std::get_if<phase::Choosing>(&game.m_phase);
        return game.isIn<phase::EnteringDice, phase::Asking>() ||
               (choosing != nullptr ? choosing->action.isMove()
                                    : game.isInRun() && game.isAnimating());
    }
    bool operator()(ConfirmBoard /*confirm*/) const {
        return game.isIn<phase::Instructing, phase::Restoring>();
    }
    bool operator()(const AskTakeBack& asked) const {
        if (game.isIn<phase::Asking>() || (game.m_session.isOver() && !game.isAtTheTable()))
            return false;
        return (game.m_session.isOver() && !game.game().winner()) ||
               game.m_session.takeBack(sideToUndo(game.header(), asked));
    }
    bool operator()(OfferDraw /*offer*/) const { return isOpenToOffers(); }
    bool operator()(Resign /*resign*/) const { return isOpenToOffers(); }
    bool operator()(Answer /*answer*/) const {
        const auto* asking = std::get_if<phase::Asking>(&game.m_phase);
        return asking != nullptr && game.m_parts.seats[asking->to]->inputIn(game.game()) == from;
    }
    bool operator()(ClaimDraw /*claim*/) const {
        return isOpenToOffers() && mayClaimDraw(position());
    }
    bool operator()(Declare declared) const {
        return isOpenToOffers() && !game.hasBoard() && declared.result != Result::Unfinished;
    }
    bool operator()(OverruleFlag /*overrule*/) const {
        return game.isIn<phase::Over>() && game.isAtTheTable() && !game.game().winner() &&
               game.header().termination == Termination::Time;
    }
    bool operator()(Pause /*pause*/) const {
        return game.clock() != nullptr && !game.m_pause && isOpenToOffers();
    }
    bool operator()(Resume /*resume*/) const { return game.isIn<phase::Paused>(); }
    bool operator()(SetVisible set) const { return set.visible != game.m_visible; }
    bool operator()(SetPreferences set) const { return set != game.m_preferences; }
    bool operator()(const Correct& correct) const {
        return isOpenToOffers() && game.isAtTheTable() && game.game().openHit() == nullptr &&
               !correct.position.isOver() && !whyImpossible(game.rules(), correct.position);
    }
    bool operator()(const Count& count) const {
        return game.isIn<phase::Acting>() && !game.hasBoard() && isPossible(count.recount.army) &&
               count.recount.army != Volleys(game.game()).army(count.recount.side);
    }
    bool operator()(SwitchToDiceOnly /*style*/) const {
        return isOpenToOffers() && game.header().mode == Mode::FollowBoard &&
               game.game().openHit() == nullptr && game.header().computerLevels == ByColor<int>{};
    }
    bool operator()(const JoinEvening& /*join*/) const { return !Evening::of(game.header()); }
    bool operator()(const Rename& rename) const { return rename.names != game.header().names; }
    bool operator()(TurnBoard /*turn*/) const { return game.hasBoard(); }
    bool operator()(CountHint /*hint*/) const { return game.isIn<phase::Acting>(); }
};

struct Controller::Effect {
    Controller& game;
    Seat::Input from;
    Session& session = game.m_session;

    void ask(const phase::Asking& question) const {
        game.interrupt();
        game.m_phase = question;
    }

    void chooseOrPlay(Action action) const {
        if (action.isMove() && action.promotion() && from == Seat::Input::Screen)
            game.m_phase = phase::Choosing{action};
        else
            game.play(action);
    }

    /// Goes on from a game that was changed by hand, which the real board is then taken to match.
    void restart() const {
        game.m_notes.followed = closedEventsOf(game.game());
        game.interrupt();
    }

    void undo(const TakeBack& takeBack) const {
        // A correction changed the app's board, not the real one.
        const bool movesPieces =
            game.isAtTheTable() &&
            std::holds_alternative<PlayedAction>(game.game().events()[takeBack.eventsLeft]);
        const Board realBoard = game.m_notes.realBoard.value_or(game.game().position().board);
        session.undo(takeBack);
        game.m_notes.lists.truncate(takeBack.eventsLeft);
        game.m_notes.realBoard.reset();
        if (movesPieces && realBoard != game.game().position().board)
            game.m_notes.realBoard = realBoard;
        restart();
    }

    void enter(Roll roll) const {
        game.addStrike(std::get<phase::EnteringDice>(game.m_phase), std::move(roll));
    }

    /// Whether the last thing done was to remove a listed strike, which then comes back.
    bool undoRemoval() const {
        std::vector<ListNotes::Removal>& removals = game.m_notes.lists.removals;
        if (session.isOver() || removals.empty() ||
            removals.back().eventCount != game.game().events().size())
            return false;
        removals.pop_back();
        game.interrupt();
        return true;
    }

    void operator()(const Act& act) const {
        const Position& now = game.game().position();
        const bool warns =
            game.m_preferences.riskWarning && act.action.isMove() && from == Seat::Input::Screen;
        if (const auto risk =
                warns ? sharplyRaisedRisk(game.rules(), now, act.action) : std::nullopt)
            ask({Question::RiskyMove, now.side, now.side, {}, act.action, *risk});
        else
            chooseOrPlay(act.action);
    }
    void operator()(const Choose& choose) const {
        if (choose.option.isMove()) {
            game.play(choose.option);
            return;
        }
        session.choose(choose.option);
        game.showNext();
    }
    void operator()(const RollPlan& plan) const {
        game.m_plan = plan.strikes;
        game.m_run = Run::Volley;
        (*this)(ConfirmBoard{});
    }
    void operator()(const Call& call) const {
        const Color side = call.facts.side;
        if (Volleys(game.game()).lackOf(call.facts))
            ask({.question = Question::ImpossibleStrike,
                 .from = side,
                 .to = side,
                 .strike = call.facts});
        else
            game.startStrike({{call.facts}});
    }
    void operator()(RollList list) const {
        game.m_run = Run::Volley;
        game.rollListed(game.lists().nextOf(list.side).front(), ListNotes::By::Button);
    }
    void operator()(RollListed roll) const {
        game.rollListed(*game.lists().find(roll.listed), ListNotes::By::ItsOwnTap);
    }
    void operator()(RemoveListed remove) const {
        game.m_notes.lists.removals.push_back({remove.listed, game.game().events().size()});
    }
    void operator()(KeepShooting /*standOff*/) const {
        const bool goesOn =
            game.hasBoard() ? game.game().position().inVolley() : !game.lists().rest().empty();
        game.m_run = Run::StandOff;
        game.m_standOffVolleys = goesOn ? 1 : 0;
        game.continueRun();
    }
    void operator()(EnterFace entered) const {
        auto& entering = std::get<phase::EnteringDice>(game.m_phase);
        const Need need = needOf(game.rules(), entering.strike.facts);
        entering.faces.push_back(entered.face);
        if (std::ssize(entering.faces) == need.dice)
            enter(Roll::of(need, entering.faces, true));
    }
    void operator()(EnterOutcome entered) const { enter(Roll::told(entered.outcome)); }
    void operator()(Advance /*advance*/) const {
        if (game.isIn<phase::Rolling>())
            game.land();
        else
            game.showNext();
    }
    void operator()(Skip /*skip*/) const {
        if (game.isInStandOff())
            game.interrupt();
        while (game.isAnimating() && !game.isRollHeld())
            (*this)(Advance{});
        if (game.isRollHeld())
            game.m_waitingCommands.emplace_back(Skip{});
    }
    void operator()(Cancel /*cancel*/) const {
        auto* entering = std::get_if<phase::EnteringDice>(&game.m_phase);
        if (entering != nullptr && !entering->faces.empty())
            entering->faces.pop_back();
        else
            game.interrupt();
    }
    void operator()(ConfirmBoard /*confirm*/) const {
        game.m_notes.followed = closedEventsOf(game.game());
        game.m_notes.realBoard.reset();
        game.showNext();
    }
    void operator()(const AskTakeBack& asked) const {
        if (undoRemoval())
            return;
        const std::optional<Color> side = sideToUndo(game.header(), asked);
        if (session.isOver() && !game.game().winner()) {
            ask({Question::Reopening, side.value_or(Color::White), side.value_or(Color::White)});
            return;
        }
        const TakeBack takeBack = *session.takeBack(side);
        const bool needsConsent =
            !game.isAtTheTable() && game.header().computerLevels == ByColor<int>{};
        const Event& undone = game.game().events()[takeBack.eventsLeft];
        if (needsConsent || takeBack.rolls > 0 || !std::holds_alternative<PlayedAction>(undone)) {
            ask({Question::TakeBack, takeBack.side,
                 needsConsent ? opponentOf(takeBack.side) : takeBack.side, takeBack});
        } else {
            undo(takeBack);
        }
    }
    void operator()(OfferDraw offer) const {
        ask({Question::Draw, offer.side, opponentOf(offer.side)});
    }
    void operator()(Resign resign) const { ask({Question::Resignation, resign.side, resign.side}); }
    void operator()(Answer answer) const {
        const auto asked = std::get<phase::Asking>(game.m_phase);
        game.interrupt();
        if (!answer.yes)
            return;
        switch (asked.question) {
        case Question::TakeBack: undo(asked.takeBack); break;
        case Question::Draw: game.finish(Result::Draw, Termination::Agreement); break;
        case Question::Resignation:
            game.finish(winFor(opponentOf(asked.from)), Termination::Resignation);
            break;
        case Question::RiskyMove: chooseOrPlay(asked.move); break;
        case Question::ImpossibleStrike: game.startStrike({{*asked.strike}}); break;
        case Question::Reopening: (*this)(OverruleFlag{});
        }
    }
    void operator()(ClaimDraw /*claim*/) const {
        game.finish(Result::Draw, Termination::QuietTurns);
    }
    void operator()(Declare declared) const {
        game.finish(declared.result, declared.result == Result::Draw ? Termination::Agreement
                                                                     : Termination::Unstated);
    }
    void operator()(OverruleFlag /*overrule*/) const {
        session.reopen();
        game.interrupt();
    }
    void operator()(Pause /*pause*/) const {
        game.m_pause.emplace();
        game.interrupt();
    }
    void operator()(Resume /*resume*/) const {
        game.m_pause.reset();
        game.interrupt();
    }
    void operator()(SetVisible set) const {
        game.m_visible = set.visible;
        game.m_run = Run::None;
        if (game.isAnimating())
            game.interrupt();
        if (set.visible && game.isIn<phase::Over>())
            game.takeUpEdits();
    }
    void operator()(SetPreferences set) const {
        game.m_preferences = set;
        if (const auto* entering = std::get_if<phase::EnteringDice>(&game.m_phase);
            entering != nullptr && !set.realDice)
            game.startStrike(*entering);
    }
    void operator()(const Correct& correct) const {
        const Game& played = game.game();
        if (correct.position != played.position() ||
            (!played.events().empty() && !isOnBoard(played.events().back())))
            session.add(Correction{correct.position});
        session.header().mode = Mode::FollowBoard;
        game.m_notes.realBoard.reset();
        restart();
    }
    void operator()(const Count& count) const {
        session.add(count.recount);
        restart();
    }
    void operator()(SwitchToDiceOnly /*style*/) const {
        session.header().mode = Mode::DiceOnly;
        game.m_pause.reset();
        game.interrupt();
    }
    void operator()(const JoinEvening& join) const { join.evening.writeTo(session.header()); }
    void operator()(const Rename& rename) const {
        // The score so far is not a newcomer's.
        for (const Color side : Colors) {
            if (!game.header().names[side].empty() &&
                game.header().names[side] != rename.names[side])
                game.m_notes.series = {};
        }
        session.header().names = rename.names;
    }
    void operator()(TurnBoard /*turn*/) const { game.m_notes.isTurned = !game.m_notes.isTurned; }
    void operator()(CountHint /*hint*/) const { ++session.header().hints; }
};

bool Controller::allows(const Command& command, Seat::Input from) const {
    return std::visit(Guard{*this, from}, command);
}

bool Controller::handle(const Command& command, Seat::Input from) {
    endIfOutOfTime();
    if (!allows(command, from) && !(isRollHeld() && std::holds_alternative<SetVisible>(command)))
        return false;
    if (isRollHeld()) {
        m_waitingCommands.push_back(command);
        return true;
    }
    std::visit(Effect{*this, from}, command);
    conclude();
    return true;
}

} // namespace hiki
