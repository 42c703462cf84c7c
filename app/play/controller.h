#pragma once

#include "app/play/dice.h"
#include "app/play/seat.h"
#include "app/play/session.h"

#include "app/play/play_notes.h"
#include <QTimer>

namespace hiki {

/// The flow of a game in progress, with no window. A command changes the game, the game is saved,
/// the next phase is set and `changed` is sent, in that order. A command that the phase does not
/// allow is void.
class Controller : public QObject {
    Q_OBJECT

public:
    struct Parts {
        ByColor<std::shared_ptr<Seat>> seats;
        /// These two must outlive the controller. With no store the game is not saved.
        DiceSource* dice = nullptr;
        GameStore* store = nullptr;
        TimeSource now;
        /// Where a save is not safe at once, this calls back when it is. Until then a roll is held
        /// in the air, and commands wait.
        std::function<void(std::function<void()>)> whenStored;
    };

    /// A game with a clock that has been begun starts paused.
    Controller(GameRecord record, Parts parts);

    bool allows(const Command& command) const { return allows(command, Seat::Input::Screen); }
    /// Says whether the command was carried out.
    bool handle(const Command& command) { return handle(command, Seat::Input::Screen); }

    const Phase& phase() const { return m_phase; }
    template <typename... Kinds>
    bool isIn() const {
        return (std::holds_alternative<Kinds>(m_phase) || ...);
    }
    bool isAnimating() const { return isIn<phase::Rolling, phase::Showing>(); }
    bool isRollHeld() const { return m_phase == Phase(phase::Rolling{.held = true}); }

    const GameRecord& record() const { return m_session.record(); }
    const GameHeader& header() const { return record().header; }
    const Game& game() const { return record().game; }
    const Rules& rules() const { return game().rules(); }
    const Clock* clock() const { return m_session.clock(); }
    const PlayNotes& notes() const { return m_notes; }
    bool isBegun() const { return m_session.isBegun(); }
    bool isAtTheTable() const { return header().mode != Mode::Screen; }
    bool hasBoard() const { return header().mode != Mode::DiceOnly; }

    /// The events that the players may see. It trails the game by the roll that is in the air.
    std::size_t shownCount() const { return m_shown; }
    /// With no board, as far as the game has been shown.
    StrikeLists lists() const { return {game(), m_notes.lists, m_shown}; }
    /// Whether strikes are being rolled one after another.
    bool isInRun() const { return m_run != Run::None; }
    /// Whether another of them comes after the last one that was rolled.
    bool runGoesOn() const;
    /// The round of the stand-off that is on, or 0.
    int standOffRound() const { return isInStandOff() ? (m_standOffVolleys + 1) / 2 : 0; }
    std::optional<Action> demanded() const { return seatOnTurn().demandedIn(game()); }

signals:
    void changed();

private:
    enum class Run : std::uint8_t { None, Volley, StandOff };

    bool allows(const Command& command, Seat::Input from) const;
    bool handle(const Command& command, Seat::Input from);
    /// Which commands a phase allows, and what they do, in controller_commands.cpp.
    struct Guard;
    struct Effect;

    bool isInStandOff() const { return m_run == Run::StandOff; }
    const Seat& seatOnTurn() const { return *m_parts.seats[game().position().side]; }
    std::optional<std::size_t> pendingInstruction() const;
    Phase waitingPhase() const;

    void startStrike(const StrikeToRoll& next);
    void addStrike(StrikeToRoll next, Roll roll);
    void rollListed(const ListedStrike& listed, ListNotes::By by);
    void play(Action action);
    void showNext();
    void releaseRoll();
    void land();
    bool continueRun();
    bool continueOnBoard();
    bool continueList();
    void interrupt();
    void finish(Result result, Termination termination);
    bool endIfOutOfTime();
    void checkClock();
    void scheduleClockCheck();
    void conclude();
    bool save();
    void goOnFrom(GameRecord record);
    void takeUpEdits();
    void tellSeats();

    Parts m_parts;
    Session m_session;
    Phase m_phase;
    std::size_t m_shown;
    PlayNotes m_notes = PlayNotes::of(record());
    PlayNotes m_savedNotes = m_notes;
    Run m_run = Run::None;
    /// On a board, the rest of the run.
    std::vector<Action> m_plan;
    int m_standOffVolleys = 0;
    std::optional<phase::Paused> m_pause;
    /// Those that came while a roll was held.
    std::vector<Command> m_waitingCommands;
    bool m_visible = true;
    command::SetPreferences m_preferences;
    /// Counts the changes, so that a seat's late reply is known.
    int m_changes = 0;
    QTimer m_clockTimer;
    int m_clockChecks = 0;
};

} // namespace hiki
