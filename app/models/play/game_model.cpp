#include "app/models/play/game_model.h"

#include "app/history/store.h"
#include "app/host/plugin_host.h"
#include "app/models/play/instructions.h"
#include "app/platform/storage.h"
#include "app/play/computer_seat.h"
#include "app/play/game_setup.h"

namespace hiki {

GameModel::GameModel(Services& services, GameRecord record, const Series& series)
    : GameModel(services, record,
                {seatsOf(record.header), &services.dice, &services.store, services.now,
                 services.storage.whenStored}) {
    m_series = series;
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
            command::SetVisible{m_inFront && !m_covered && !m_board.isLookingBack()});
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
        refresh();
    });
    connect(this, &GameModel::visibilityChanged, this, passVisibility);
    connect(&m_board, &BoardInput::lookingBackChanged, this, passVisibility);
    connect(&m_board, &BoardInput::told, &m_commentary, &Commentary::announce);
    connect(&m_prompt, &PromptModel::asked, &m_commentary, &Commentary::announced);
    m_digitTimer.setSingleShot(true);
    m_digitTimer.setTimerType(Qt::PreciseTimer);
    m_digitTimer.callOnTimeout(this, &GameModel::showTimes);
}

bool GameModel::cancel() {
    return m_controller.handle(command::Cancel{}) || m_board.cancel() || m_dice.call()->cancel();
}

void GameModel::pauseOrResume() {
    m_controller.handle(isPaused() ? Command(command::Resume{}) : command::Pause{});
}

void GameModel::keepShooting() {
    if (!m_controller.handle(command::Skip{}))
        m_controller.handle(command::KeepShooting{});
}

void GameModel::rename(const QString& whiteName, const QString& blackName) {
    const ByColor<std::string> names{
        {history::tidied(whiteName).toStdString(), history::tidied(blackName).toStdString()}};
    // The score so far is not a newcomer's.
    for (const Color side : Colors) {
        if (!header().names[side].empty() && header().names[side] != names[side])
            m_series = {};
    }
    m_controller.handle(command::Rename{names});
}

bool GameModel::hasGuest() const {
    return std::ranges::any_of(Colors, [this](Color side) {
        return header().names[side].empty() && header().computerLevels[side] == 0;
    });
}

QString GameModel::ranksNote() const {
    return isAtTheTable() ? Instructions::ranks(rules()) : QString();
}

QString GameModel::ruleSetNames() const {
    return Wording::ruleSets(m_services.plugins.catalog(), Wording::ids(rules()),
                             rules().houseRules());
}

bool GameModel::whiteSitsNear() const {
    if (isAgainstComputer())
        return header().computerLevels[Color::White] == 0;
    return !m_services.settings.faceToFace() || m_series.gameIds.size() % 2 == 0;
}

Series GameModel::seriesOfRematch() const {
    const ByColor<int> points = halfPoints();
    Series next{{{points[Color::Black], points[Color::White]}}, m_series.gameIds};
    next.gameIds.push_back(header().id);
    return next;
}

ByColor<int> GameModel::halfPoints() const {
    ByColor<int> points = m_series.halfPoints;
    if (const auto winner = winnerOf(header().result))
        points[*winner] += 2;
    for (const Color side : Colors)
        points[side] += header().result == Result::Draw ? 1 : 0;
    return points;
}

void GameModel::refresh() {
    if (m_controller.hasBoard() != m_hasBoard) {
        m_controller.disconnect(this);
        emit styleChanged();
        return;
    }
    if (hasBoard())
        m_board.refresh();
    else
        m_dice.refresh();
    m_white.show(m_controller, m_services.settings.aids(), halfPoints()[Color::White]);
    m_black.show(m_controller, m_services.settings.aids(), halfPoints()[Color::Black]);
    m_roll.show(m_controller);
    m_commentary.follow();
    m_prompt.refresh();
    m_pad.refresh();
    if (m_lesson)
        m_lesson->refresh();
    showTimes();
    emit changed();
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
