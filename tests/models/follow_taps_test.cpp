// How many taps the table games take in Follow the board.

#include "app/models/play/game_view.h"
#include "app/models/play/prompt_model.h"
#include "engine/record/reader.h"
#include "engine/rules/actions.h"
#include "tests/play/table.h"
#include "tests/support/suite.h"

using namespace hiki;
using namespace hiki::test;

namespace {

const PlayedAction& playedAt(const Game& game, std::size_t index) {
    return std::get<PlayedAction>(game.events()[index]);
}

/// How many events from `index` on the plan's button would play, or 0 if it would play another.
std::size_t eventsOf(const std::vector<Action>& plan, const Game& game, std::size_t index) {
    std::size_t count = 0;
    for (const Action strike : plan) {
        const PlayedAction& played = playedAt(game, index + count++);
        if (played.action.bare() != strike.bare())
            return 0;
        if (played.roll.hit())
            break;
    }
    return count;
}

bool followsAnInstruction(const Game& game, std::size_t index) {
    if (index > 0 && playedAt(game, index - 1).action.isEnd())
        --index;
    if (index == 0)
        return false;
    const PlayedAction& last = playedAt(game, index - 1);
    return last.action.isStrike()
               ? last.roll.hit()
               : last.action.type() == Action::Type::Castling || last.action.promotion();
}

bool restIsUsual(const Game& game, std::size_t index) {
    const Rules& rules = game.rules();
    for (; index < game.events().size() && playedAt(game, index).action.isStrike(); ++index) {
        if (nextInVolley(rules, game.positionAfter(index)) !=
            optionsOf(rules, game.positionAfter(index), playedAt(game, index).action).front())
            return false;
    }
    return index == game.events().size() || !nextInVolley(rules, game.positionAfter(index));
}

int tapsAfterAHit(const Rules& rules, const Position& before, Action strike,
                  const Position& after) {
    return (optionsOf(rules, before, strike).size() > 1 ? 1 : 0) +
           (ActionList(rules, after).size() > 1 ? 1 : 0);
}

/// Before there were plans: two taps for a move or a single strike, one to roll all that was left
/// in the app's own order, and one each for a choice, an instruction that had to be confirmed, and
/// an early end.
int tapsWithNoPlan(const Game& game) {
    const Rules& rules = game.rules();
    int taps = 0;
    bool isRolling = false;
    for (std::size_t index = 0; index < game.events().size(); ++index) {
        const PlayedAction& played = playedAt(game, index);
        const Position& before = game.positionAfter(index);
        const Position& after = game.positionAfter(index + 1);
        if (played.action.isEnd()) {
            taps += ActionList(rules, before).size() > 1 ? 1 : 0;
            isRolling = false;
        } else if (played.action.isMove()) {
            taps += played.action.promotion() ? 3 : 2;
        } else if (!isRolling) {
            isRolling = restIsUsual(game, index);
            taps += isRolling && (before.inVolley() || !followsAnInstruction(game, index)) ? 1 : 2;
        }
        if (played.action.isStrike() && played.roll.hit() && !after.isOver())
            taps += tapsAfterAHit(rules, before, played.action, after);
    }
    return taps;
}

/// Enters a game by the calls that taps make, and counts them.
class Follower {
public:
    explicit Follower(const Game& real)
        : m_real(real),
          m_table(GameSetup{Mode::FollowBoard, {real.sharedRules(), real.start()}}.newRecord()) {
        const auto refresh = [this] {
            m_view.refresh();
            m_prompt.refresh();
        };
        QObject::connect(&m_table.game, &Controller::changed, &m_view, refresh);
        refresh();
    }

    int enter() {
        while (m_table.events() < m_real.events().size()) {
            const std::size_t index = m_table.events();
            const Action action = playedAt(m_real, index).action;
            if (action.isStrike()) {
                strike(index);
            } else if (action.isMove()) {
                tapSquare(action.from());
                tapSquare(action.to());
            } else {
                confirm();
                tap([this] { m_input.endTurn(); });
            }
            choose(action.isMove() ? action : playedAt(m_real, m_table.events() - 1).action);
            if (m_table.events() == index)
                return -1;
        }
        return m_taps;
    }

private:
    void tap(const std::function<void()>& call) {
        ++m_taps;
        call();
        m_table.game.handle(command::Skip{});
    }
    void tapSquare(Square square) {
        tap([&] { m_input.tapSquare(indexOf(square)); });
    }
    void tapStrike(const std::function<bool(Action)>& isIt) {
        const auto& rows = static_cast<Rows<StrikeRow>*>(m_input.strikes())->rows();
        tap([&] {
            m_input.tapStrike(static_cast<int>(
                std::ranges::find_if(rows, isIt, &StrikeRow::action) - rows.begin()));
        });
    }
    void confirm() {
        if (m_prompt.state().active)
            tap([this] { m_prompt.answer(0); });
    }
    void choose(Action option) {
        const auto& rows = static_cast<Rows<OptionRow>*>(m_input.options())->rows();
        if (m_input.state().choosing)
            tap([&] {
                m_input.choose(static_cast<int>(
                    std::ranges::find(rows, option, &OptionRow::action) - rows.begin()));
            });
    }

    /// By the plan's button where that rolls just what was played, and else one strike.
    void strike(std::size_t index) {
        const Action action = playedAt(m_real, index).action.bare();
        const std::vector<Action> plan = m_input.plan().strikes;
        const std::size_t count = eventsOf(plan, m_real, index);
        for (std::size_t event = index; event < index + std::max<std::size_t>(count, 1); ++event)
            m_table.dice.append(playedAt(m_real, event).roll.faces);
        if (count > 0 && m_prompt.state().active && m_prompt.answers()->rowCount() > 1)
            return tap([this] { m_prompt.answer(1); });
        Picker picker;
        picker.prefer(plan);
        picker.tap(m_real.rules(), m_real.positionAfter(index), action.to());
        const bool ringAimsIt =
            count == 0 && picker.aimed() && picker.aimed()->from() == action.from();
        if (!ringAimsIt || m_real.positionAfter(index).inVolley())
            confirm();
        if (ringAimsIt)
            tapSquare(action.to());
        else if (count == 0)
            tapStrike([&](Action row) { return row.from() == action.from(); });
        if (count == 0 && m_input.aimed().value().bare() != action)
            tapStrike([&](Action row) { return row.bare() == action; });
        tap([this] { m_input.roll(); });
    }

    const Game& m_real;
    Table m_table;
    Settings m_settings;
    GameView m_view{m_table.game, m_settings};
    BoardInput& m_input = *m_view.input();
    PromptModel m_prompt{m_table.game, m_input};
    int m_taps = 0;
};

} // namespace

class FollowTapsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlanCostsNoMoreTapsThanRollingThemAllDid() {
        const std::string text = readFile(dataPath("conformance/table-games.pgn")).toStdString();
        RecordReader reader(catalog(), text);
        int taps = 0;
        int before = 0;
        while (const auto read = reader.next()) {
            const Game& real = std::get<GameRecord>(*read).game;
            const int entered = Follower(real).enter();
            QVERIFY(entered > 0);
            taps += entered;
            before += tapsWithNoPlan(real);
        }
        qInfo("%d taps, and %d with no plan", taps, before);
        QVERIFY(taps <= before);
    }
};

HIKI_TEST(FollowTapsTest, QCoreApplication)
#include "follow_taps_test.moc"
