#include "app/models/play/game_model.h"

#include "app/history/store.h"
#include "app/host/plugin_host.h"
#include "app/models/common/wording.h"
#include "app/platform/storage.h"
#include "app/play/computer_seat.h"
#include "app/play/game_setup.h"

namespace hiki {

GameModel::GameModel(Services& services, GameRecord record)
    : GameModel(services, record,
                {seatsOf(record.header), &services.dice, &services.store, services.now,
                 services.storage.whenStored}) {
    refresh();
}

GameModel::GameModel(Services& services, const std::shared_ptr<LessonRun>& lesson, int index)
    : GameModel(services, GameSetup{.start = lesson->start()}.newRecord(),
                {{{lesson, lesson}}, lesson.get(), nullptr, services.now}) {
    m_lesson = std::make_unique<LessonText>(m_controller, *lesson, index);
    connect(m_lesson.get(), &LessonText::told, &m_commentary, &Commentary::announce);
    refresh();
}

GameModel::GameModel(Services& services, GameRecord record, Controller::Parts parts)
    : m_services(services), m_controller(std::move(record), std::move(parts)) {
    const Settings& settings = services.settings;
    const auto passPreferences = [this, &settings] {
        return m_controller.handle(
            command::SetPreferences{settings.realDice(), settings.riskWarning()});
    };
    const auto passVisibility = [this] {
        m_controller.handle(
            command::SetVisible{m_inFront && !m_covered && !m_view.state().lookingBack});
    };
    const auto showRuleSets = [this] {
        std::vector<RuleSetRow> cards;
        for (const SharedRuleSet& ruleSet : inShownOrder(rules().ruleSets()))
            cards.push_back(cardOf(*ruleSet));
        m_ruleSets.set(std::move(cards));
    };
    passPreferences();
    showRuleSets();
    connect(&settings, &Settings::retranslated, this, showRuleSets);
    connect(&m_controller, &Controller::changed, this, &GameModel::refresh);
    connect(&settings, &Settings::changed, this, [this, passPreferences] {
        if (!passPreferences())
            refresh();
    });
    connect(&settings, &Settings::retranslated, this, [this] {
        view()->forgetLog();
        m_ending.follow(nullptr);
        refresh();
    });
    connect(this, &GameModel::visibilityChanged, this, passVisibility);
    connect(this, &GameModel::visibilityChanged, this, &GameModel::showEnding);
    connect(&m_view, &GameView::lookingBackChanged, this, passVisibility);
    connect(board(), &BoardInput::told, &m_commentary, &Commentary::announce);
    connect(&m_prompt, &PromptModel::asked, &m_commentary, &Commentary::announced);
    m_digitTimer.setSingleShot(true);
    m_digitTimer.setTimerType(Qt::PreciseTimer);
    m_digitTimer.callOnTimeout(this, &GameModel::showTimes);
}

bool GameModel::cancel() {
    return m_controller.handle(command::Cancel{}) ||
           (m_state.hasBoard ? m_view.cancel() : m_dice.call()->cancel());
}

void GameModel::pauseOrResume() {
    m_controller.handle(m_state.paused ? Command(command::Resume{}) : command::Pause{});
}

void GameModel::keepShooting() {
    if (!m_controller.handle(command::Skip{}))
        m_controller.handle(command::KeepShooting{});
}

void GameModel::rename(const QString& whiteName, const QString& blackName) {
    const ByColor<std::string> names{
        {history::tidied(whiteName).toStdString(), history::tidied(blackName).toStdString()}};
    m_controller.handle(command::Rename{names});
}

QString GameModel::ruleSetNames() const {
    return Wording::ruleSets(m_services.plugins.catalog(), Wording::ids(rules()),
                             rules().houseRules());
}

void GameModel::refresh() {
    if (m_controller.hasBoard() != m_state.hasBoard) {
        m_controller.disconnect(this);
        emit styleChanged();
        return;
    }
    const GameState before =
        std::exchange(m_state, stateOf(m_controller, m_services.settings.faceToFace()));
    if (m_lesson)
        m_state.title = m_lesson->title();
    if (m_state.hasBoard)
        m_view.refresh();
    else
        m_dice.refresh();
    m_white.show(m_controller);
    m_black.show(m_controller);
    m_roll.show(m_controller);
    m_commentary.follow();
    m_prompt.refresh();
    m_pad.refresh();
    if (m_lesson)
        m_lesson->refresh();
    showEnding();
    showTimes();
    if (m_state != before)
        emit stateChanged();
    emit changed();
}

void GameModel::showEnding() {
    m_ending.follow(m_state.over && m_inFront && !m_lesson ? &m_controller.record() : nullptr);
}

/// It wakes only when a digit changes.
void GameModel::showTimes() {
    using namespace std::chrono_literals;
    const Clock* clock = m_controller.clock();
    if (clock == nullptr)
        return;
    m_white.showTime(clock->left(Color::White));
    m_black.showTime(clock->left(Color::Black));
    if (const auto running = clock->running()) {
        const Milliseconds left = clock->left(*running);
        // During a delay the time stands still, perhaps just short of a change.
        m_digitTimer.start(
            std::max(left % (left <= Wording::LowTime ? 100ms : 1000ms) + 1ms, 50ms));
    }
}

} // namespace hiki
