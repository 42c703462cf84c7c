#pragma once

#include "app/play/computer_seat.h"
#include "app/play/controller.h"
#include "app/play/game_setup.h"
#include "engine/analysis/volley.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/scripted_dice.h"

namespace hiki::test {

inline constexpr const char* Skirmish = "4k3/8/8/3p1p2/4P3/8/8/3RK3 w - - 0 1";
inline constexpr const char* Promotion = "r3k3/1P6/8/8/8/8/8/4K3 w - -";

struct Notebook final : GameStore {
    std::optional<GameRecord> reread(const std::string& /*id*/) override { return std::nullopt; }
    std::optional<SaveConflict> save(const GameRecord& record) override {
        ++saves;
        if (!conflict)
            last = record;
        return std::exchange(conflict, {});
    }

    std::optional<GameRecord> last;
    int saves = 0;
    /// What the next save meets.
    std::optional<SaveConflict> conflict;
};

inline GameRecord recordOf(const QString& position, Mode mode = Mode::Screen,
                           std::optional<TimeControl> control = {}) {
    return GameSetup{.mode = mode, .start = setupOf(position), .timeControl = control}.newRecord();
}

/// A controller with its store, its dice and its time.
struct Table {
    explicit Table(const GameRecord& record) : Table(record, seatsOf(record.header)) {}
    Table(const GameRecord& record, const ByColor<std::shared_ptr<Seat>>& seats,
          DiceSource* source = nullptr, decltype(Controller::Parts::whenStored) whenStored = {})
        : game(record, {seats, source != nullptr ? source : &dice, &notebook,
                        [this] { return now; }, std::move(whenStored)}) {}

    /// A command that is void fails the test.
    void send(const Command& command) {
        if (!game.handle(command))
            QFAIL(qPrintable(QString("Command %1 is void in phase %2.")
                                 .arg(command.index())
                                 .arg(game.phase().index())));
    }

    Action actionOf(const QString& text) const {
        return parsePlayed(game.rules(), game.game().position(), text.toStdString()).action;
    }

    StrikeFacts strikeOf(const QString& text) const {
        return parseCalled(game.rules(), (text + "/miss").toStdString()).facts;
    }

    command::RollPlan plan() const {
        return {planOf(game.rules(), game.game().position()).strikes};
    }

    /// Plays actions that are written with their dice, and skips the animations.
    void play(const QString& actions) {
        for (const QString& text : actions.split(' ')) {
            const PlayedAction played =
                parsePlayed(game.rules(), game.game().position(), text.toStdString());
            dice.append(played.roll.faces);
            send(command::Act{played.action});
            game.handle(command::Skip{});
            if (game.isIn<phase::Choosing>() && !played.open)
                send(command::Choose{played.action});
        }
    }

    std::size_t events() const { return game.game().events().size(); }
    Milliseconds left(Color side) const { return game.clock()->left(side); }
    QString position() const { return textOf(game.rules(), game.game().position()); }

    Notebook notebook;
    ScriptedDice dice;
    Milliseconds now{0};
    Controller game;
};

} // namespace hiki::test
