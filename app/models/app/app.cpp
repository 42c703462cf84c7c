#include "app/models/app/app.h"

#include "app/history/store.h"
#include "app/host/plugin_host.h"
#include "app/play/computer_player.h"

namespace hiki {
namespace {

Mode modeOf(bool atTheTable) {
    return atTheTable ? Mode::FollowBoard : Mode::Screen;
}

} // namespace

App::App(Services& services)
    : m_services(services), m_device(services.settings), m_savedGames(services),
      m_form(services.plugins.catalog()), m_editor(services.plugins.catalog()),
      m_lessons(services.plugins.catalog()), m_odds(services.plugins.catalog()),
      m_plugins(services.plugins) {
    connect(&services.settings, &Settings::retranslated, this, &App::retranslate);
}

App::~App() {
    // A game that is left with its clock running keeps its times.
    for (Play* game : findChildren<Play*>(Qt::FindDirectChildrenOnly)) {
        game->setActive(false);
        delete game;
    }
}

App* App::create(QQmlEngine* engine, QJSEngine* /*scriptEngine*/) {
    return new App(Services::of(*engine));
}

void App::startGame(bool atTheTable, bool againstComputer) {
    open(m_form.record(modeOf(atTheTable), againstComputer));
}

void App::startEditedGame(bool atTheTable, bool againstComputer) {
    if (const auto start = m_editor.result())
        open(m_form.record(modeOf(atTheTable), againstComputer, start));
}

void App::startDiceOnly() {
    open(m_form.record(Mode::DiceOnly, false));
}

void App::startLesson(int index) {
    const LessonRun* run = m_lessons.run(index);
    if (run == nullptr)
        return;
    auto* game = new LessonGame(m_services, *run, index);
    connect(game, &LessonGame::lessonChanged, this, [this, game] {
        if (game->isDone())
            m_lessons.markDone(game->index());
    });
    replace(m_lessonGame, game);
}

void App::rematch(Play* finished) {
    open(rematchOf(finished->session().record()), finished->seriesOfRematch());
}

void App::resume(const QString& gameId) {
    if (auto record = m_savedGames.take(gameId))
        open(std::move(*record));
}

void App::playOn(Replay* replay) {
    if (replay->canPlayOn())
        open(replay->sequel());
}

void App::standInForGames() {
    if (m_boardGame == nullptr)
        replace(m_boardGame,
                new BoardGame(m_services, m_form.record(Mode::Screen, false), nullptr, nullptr));
    if (m_diceGame == nullptr)
        replace(m_diceGame, new DiceGame(m_services, m_form.record(Mode::DiceOnly, false)));
    if (m_editor.tools()->rowCount() == 0)
        editNewBoard();
    if (m_lessonGame == nullptr)
        startLesson(0);
}

void App::editNewBoard() {
    const SharedRules& rules = m_form.rules()->rules();
    m_editor.open({rules, startPosition(*rules)}, false);
}

void App::editCurrentBoard() {
    m_boardGame->halt();
    m_editor.open({m_boardGame->game().sharedRules(), m_boardGame->game().position()}, true);
}

void App::applyCorrection() {
    if (const auto corrected = m_editor.result())
        m_boardGame->correct(corrected->position);
}

void App::applyFormNames() {
    if (m_form.names() != m_diceGame->header().names)
        m_diceGame->rename(m_form.names());
}

void App::applyFormRules() {
    if (m_form.ruleIds() == m_diceGame->ruleIds())
        return;
    GameRecord record = m_form.record(Mode::DiceOnly, false);
    record.header.names = m_diceGame->header().names;
    replace(m_diceGame, new DiceGame(m_services, std::move(record), m_diceGame->series()));
}

void App::open(GameRecord record, Series series) {
    if (record.header.mode == Mode::DiceOnly) {
        replace(m_diceGame, new DiceGame(m_services, std::move(record), series));
        emit diceGameOpened();
        return;
    }
    auto computer = std::make_unique<ComputerPlayer>(record.header.computerLevels);
    replace(m_boardGame, new BoardGame(m_services, std::move(record), &m_services.store,
                                       std::move(computer), series));
    emit boardGameOpened();
}

template <typename Kind>
void App::replace(Kind*& slot, Kind* game) {
    game->setParent(this);
    m_device.attend(*game);
    if (Kind* old = std::exchange(slot, game)) {
        old->setActive(false);
        // Items that are on their way out, or half made, may still look at it.
        QTimer::singleShot(std::chrono::seconds(1), old, &QObject::deleteLater);
    }
    emit gamesChanged();
}

void App::retranslate() {
    m_form.rules()->refresh();
    m_odds.rules()->refresh();
    m_lessons.refresh();
    m_plugins.refresh();
    m_savedGames.refresh();
}

} // namespace hiki
