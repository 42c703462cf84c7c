// Seeded random commands, stale ones too, under every set-up.

#include "app/play/lesson_run.h"
#include "engine/game/volleys.h"
#include "engine/record/game_text.h"
#include "engine/record/writer.h"
#include "engine/rules/actions.h"
#include "tests/play/table.h"
#include "tests/support/suite.h"

#include <set>

using namespace hiki;
using namespace hiki::command;
using namespace hiki::test;
using namespace std::chrono_literals;

namespace {

constexpr int GamesOfASetup = 8;
constexpr int CommandsInAGame = 400;
const std::array Starts{"start rules=queen,rook,tavern", "start rules=all-in,bishop,tavern",
                        "rn2k2r/1PP3P1/3q4/3Q4/8/8/1pp3p1/RN2K2R w KQkq - 98 1 rules=queen"};

/// Plays as the computer would, but when the test says, so that a seed gives one run.
struct HeldSeat final : Seat {
    Input inputIn(const Game& /*game*/) const override { return Input::Own; }
    void follow(const Game& /*game*/, const Phase& /*phase*/, const Send& next) override {
        if (next)
            send = next;
    }

    /// It stays when it has gone stale.
    Send send = [](const Command&) {};
};

/// All that can be seen of a game from outside.
struct State {
    explicit State(const Table& table)
        : header(table.game.header()), events(table.game.game().events()),
          clocks(table.game.game().clocks()), phase(table.game.phase()), notes(table.game.notes()),
          shown(table.game.shownCount()), saves(table.notebook.saves) {
        if (table.game.clock() != nullptr)
            left = {{table.left(Color::White), table.left(Color::Black)}};
    }
    bool operator==(const State&) const = default;

    GameHeader header;
    std::vector<Event> events;
    std::vector<ClockReading> clocks;
    Phase phase;
    PlayNotes notes;
    std::size_t shown;
    int saves;
    ByColor<Milliseconds> left;
};

/// Gets past what is neither stored nor a decision: animations, questions, pauses, instructions.
void settle(Controller& game) {
    while (game.handle(Cancel{}) || game.handle(Skip{}) || game.handle(Resume{}) ||
           game.handle(ConfirmBoard{})) {
    }
}

class Run {
public:
    Run(const GameRecord& record, unsigned seed, const std::shared_ptr<LessonRun>& lesson = {})
        : m_random(seed), m_lesson(lesson),
          m_table(record, seatsFor(record, m_computer), lesson.get()) {
        m_table.dice.improvise(seed);
    }

    void sendRandomCommand() {
        m_table.now += Milliseconds(below(8) == 0 ? below(9000) : 0);
        // This lets a flag fall, which no later command is then blamed for.
        m_table.game.handle(EnterFace{0});
        m_sent.push_back(randomCommand());
        const Command command = m_sent[below(4) == 0 ? below(m_sent.size()) : m_sent.size() - 1];
        if (below(2) == 0 && m_table.game.isIn<phase::Thinking>()) {
            Seat::Send(m_computer->send)(command);
            return;
        }
        const State before(m_table);
        const bool allowed = m_table.game.allows(command);
        QCOMPARE(m_table.game.handle(command), allowed);
        QVERIFY(allowed || State(m_table) == before);
        if (!m_table.game.game().events().empty())
            QCOMPARE(m_table.notebook.last->game.events(), m_table.game.game().events());
        m_phasesSeen.insert(m_table.game.phase().index());
    }

    void checkReload(bool mayDisturb) {
        Controller& game = m_table.game;
        const bool isHalfDone = game.isAnimating() || game.isIn<phase::EnteringDice>();
        if (!m_table.notebook.last || (isHalfDone && !mayDisturb))
            return;
        GameRecord stored = *m_table.notebook.last;
        stored.game = gameOf(catalog(), gameTextOf(stored.game));
        Table reloaded(stored, seatsFor(stored, std::make_shared<HeldSeat>()), m_lesson.get());
        // What is half done is not stored, so the phase to compare with is the one behind it.
        if (isHalfDone) {
            game.handle(SetVisible{false});
            while (game.handle(Cancel{})) {
            }
            game.handle(SetVisible{true});
        }
        if (game.isIn<phase::Paused>()) {
            QVERIFY(reloaded.game.isIn<phase::Paused>() || reloaded.events() == 0);
            return;
        }
        reloaded.game.handle(Resume{});
        QVERIFY(reloaded.game.phase() == game.phase());
        QVERIFY(reloaded.game.notes() == game.notes());
    }

    /// Plays one decision, undoes it, and plays it again with the same dice in the same time.
    void checkUndo() {
        Controller& game = m_table.game;
        game.handle(SetVisible{true});
        game.handle(SetPreferences{});
        // A first undo leaves the clock at the start of a decision.
        if (!undo() || !game.isIn<phase::Acting>())
            return;
        const Command decision =
            game.hasBoard() ? Command(Act{randomAction()}) : Call{randomStrike()};
        const Milliseconds thought(below(3000));
        const unsigned seed = m_random();
        const auto play = [&] {
            m_table.dice.improvise(seed);
            m_table.now += thought;
            game.handle(decision);
            if (const auto* act = std::get_if<Act>(&decision);
                act != nullptr && act->action.isMove())
                game.handle(Choose{act->action});
            settle(game);
            return comparable();
        };
        const State before = comparable();
        const State first = play();
        if (game.isIn<phase::Over>() || first.events == before.events)
            return;
        m_table.now += 1ms;
        QVERIFY(undo());
        QVERIFY(comparable() == before);
        QVERIFY(play() == first);
        ++undosChecked;
    }

    const std::set<std::size_t>& phasesSeen() const { return m_phasesSeen; }
    int undosChecked = 0;

private:
    unsigned below(std::size_t limit) { return m_random() % limit; }

    ByColor<std::shared_ptr<Seat>> seatsFor(const GameRecord& record,
                                            const std::shared_ptr<Seat>& computer) const {
        if (m_lesson)
            return {{m_lesson, m_lesson}};
        const auto person = std::make_shared<Seat>();
        return {{person, record.header.computerLevels[Color::Black] > 0 ? computer : person}};
    }

    bool undo() {
        settle(m_table.game);
        const bool wasOver = m_table.game.isIn<phase::Over>();
        // A removal from a list is taken back by itself.
        bool allowed = false;
        for (std::size_t removals = -1;
             !wasOver &&
             std::exchange(removals, m_table.game.notes().lists.removals.size()) != removals;)
            allowed = m_table.game.handle(AskTakeBack{});
        m_table.game.handle(Answer{true});
        settle(m_table.game);
        return allowed;
    }

    /// Without what an undo is meant to leave behind.
    State comparable() const {
        State state(m_table);
        state.notes = {};
        state.saves = state.header.rollsTakenBack = 0;
        std::erase_if(state.header.tags,
                      [](const Tag& tag) { return tag.name.ends_with("Clock"); });
        return state;
    }

    Action randomAction() {
        const ActionList actions(m_table.game.rules(), m_table.game.game().position());
        if (const auto demanded = m_table.game.demanded(); demanded && below(2) == 0)
            return *demanded;
        if (actions.empty())
            return Action::end();
        return actions[below(actions.strikeCount() > 0 && below(2) == 0 ? actions.strikeCount()
                                                                        : actions.size())];
    }

    StrikeFacts randomStrike() {
        return {Colors[below(2)], PieceTypes[below(6)], PieceTypes[below(below(9) == 0 ? 6 : 5)],
                static_cast<int>(below(3)) + 1};
    }

    Command randomCommand() {
        const Color side = Colors[below(2)];
        const Game& game = m_table.game.game();
        const std::vector<Command> common{Act{randomAction()},
                                          Act{randomAction()},
                                          Choose{randomAction()},
                                          m_table.plan(),
                                          Call{randomStrike()},
                                          RollList{side},
                                          RollListed{below(game.events().size() + 1)},
                                          EnterFace{static_cast<int>(below(8))},
                                          Advance{},
                                          Skip{},
                                          ConfirmBoard{},
                                          Answer{below(3) == 0},
                                          Resume{},
                                          SetVisible{true}};
        const std::vector<Command> rare{
            KeepShooting{},
            RemoveListed{below(game.events().size() + 1)},
            TurnBoard{},
            SwitchToDiceOnly{},
            Count{{side, armyOn(game.start(), side)}},
            EnterOutcome{Outcome::Hit},
            Cancel{},
            AskTakeBack{side},
            AskTakeBack{},
            OfferDraw{side},
            Resign{side},
            ClaimDraw{},
            OverruleFlag{},
            Pause{},
            SetVisible{false},
            SetPreferences{below(2) == 0, below(2) == 0},
            Correct{game.positionAfter(below(game.events().size() + 1))},
            Rename{{{"A", below(2) == 0 ? "B" : ""}}},
            CountHint{},
            Declare{winFor(side)}};
        return below(7) == 0 ? rare[below(rare.size())] : common[below(common.size())];
    }

    std::mt19937 m_random;
    std::shared_ptr<LessonRun> m_lesson;
    std::shared_ptr<HeldSeat> m_computer = std::make_shared<HeldSeat>();
    Table m_table;
    std::vector<Command> m_sent;
    std::set<std::size_t> m_phasesSeen;
};

std::vector<GameSetup> everySetup() {
    std::vector<GameSetup> setups{{.mode = Mode::DiceOnly}};
    for (const Mode mode : {Mode::Screen, Mode::FollowBoard}) {
        for (const int level : {0, 1}) {
            for (const auto& control : std::initializer_list<std::optional<TimeControl>>{
                     std::nullopt, TimeControl{{{40s, 60s}}, 3s},
                     TimeControl{{{60s, 30s}}, 2s, true}})
                setups.push_back(
                    {.mode = mode, .computerLevels = {{0, level}}, .timeControl = control});
        }
    }
    return setups;
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void holdUnderEverySetup() {
        std::set<std::size_t> phases;
        unsigned seed = 0;
        for (GameSetup setup : everySetup()) {
            int undos = 0;
            for (int game = 0; game < GamesOfASetup; ++game) {
                setup.start = setupOf(Starts[game % Starts.size()]);
                Run run(setup.newRecord(), ++seed);
                for (int step = 1; step <= CommandsInAGame; ++step) {
                    run.sendRandomCommand();
                    run.checkReload(step % 5 == 0);
                    if (step % 20 == 0)
                        run.checkUndo();
                    QVERIFY2(!QTest::currentTestFailed(),
                             qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                }
                phases.insert(run.phasesSeen().begin(), run.phasesSeen().end());
                undos += run.undosChecked;
            }
            QVERIFY(undos > 0);
        }
        QCOMPARE(phases.size(), std::variant_size_v<Phase>);
    }

    void holdInLessons() {
        unsigned seed = 0;
        for (const Lesson& lesson : baseLessons()) {
            const auto script = std::make_shared<LessonRun>(catalog(), catalog().rules({}), lesson);
            Run run(GameSetup{.start = script->start()}.newRecord(), ++seed, script);
            for (int step = 1; step <= CommandsInAGame; ++step) {
                run.sendRandomCommand();
                run.checkReload(step % 5 == 0);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
        }
    }
};

HIKI_TEST(PropertiesTest, QCoreApplication)
#include "properties_test.moc"
