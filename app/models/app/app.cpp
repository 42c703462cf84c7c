#include "app/models/app/app.h"

#include "app/host/plugin_host.h"

namespace hiki {

App::App(Services& services)
    : m_services(services), m_device(services.settings), m_taps(services.touchTime),
      m_savedGames(services), m_editor(services.plugins.catalog()),
      m_lessons(services.plugins.catalog()), m_odds(services.plugins.catalog()),
      m_plugins(services.plugins) {
    connect(&services.settings, &Settings::retranslated, this, &App::retranslate);
}

App::~App() {
    // A game that is left with its clock running saves its times.
    if (m_game)
        m_game->controller().handle(command::SetVisible{false});
    qDeleteAll(findChildren<GameModel*>(Qt::FindDirectChildrenOnly));
}

App* App::create(QQmlEngine* engine, QJSEngine* /*scriptEngine*/) {
    return new App(Services::of(*engine));
}

NewGameForm* App::formFor(NewGameForm::Way way) const {
    return new NewGameForm(m_services.plugins.catalog(), way);
}

void App::start(NewGameForm* form) {
    form->remember();
    open(form->setup().newRecord());
}

void App::startAtOnce(NewGameForm::Way way) {
    open(NewGameForm(m_services.plugins.catalog(), way).setup().newRecord());
}

void App::startEdited(NewGameForm* form) {
    if (const auto start = m_editor.result()) {
        GameSetup setup = form->setup();
        setup.start = *start;
        form->remember();
        open(setup.newRecord());
    }
}

void App::startLesson(int index) {
    const std::shared_ptr<LessonRun> run = m_lessons.run(index);
    if (!run)
        return;
    auto* game = new GameModel(m_services, run, index);
    connect(game, &GameModel::changed, this, [this, game, index] {
        if (game->isOver())
            m_lessons.markDone(index);
    });
    show(game);
}

void App::rematch(GameModel* finished) {
    open(GameSetup::of(finished->controller().record()).withSidesSwapped().newRecord(),
         finished->seriesOfRematch());
}

void App::resume(const QString& gameId) {
    if (auto record = m_savedGames.resume(gameId))
        open(std::move(*record));
}

void App::playOn(Replay* replay) {
    if (replay->canPlayOn())
        open(replay->sequel().newRecord());
}

void App::editStartOf(NewGameForm* form) {
    m_editor.open(form->setup().start, false);
}

void App::editBoardOf(GameModel* game) {
    m_editor.open({game->game().sharedRules(), game->game().position()}, true);
}

void App::applyCorrection(GameModel* game) {
    if (const auto corrected = m_editor.result())
        game->controller().handle(command::Correct{corrected->position});
}

void App::open(GameRecord record, Series series) {
    show(new GameModel(m_services, std::move(record), series));
}

void App::show(GameModel* game) {
    game->setParent(this);
    m_game = game;
    m_device.attend(*game);
    emit gameOpened(game);
}

void App::retranslate() {
    m_odds.rules()->refresh();
    m_lessons.refresh();
    m_plugins.refresh();
    m_savedGames.refresh();
}

} // namespace hiki
