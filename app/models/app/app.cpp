#include "app/models/app/app.h"

#include "app/host/plugin_host.h"

#include "app/host/belongings.h"
#include "app/host/text.h"
#include "app/models/app/open_game.h"
#include "app/models/common/wording.h"
#include <QUuid>

namespace hiki {
namespace {

Evening newEvening(const QString& name, const GameSetup& first) {
    Evening evening{.id = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
                    .name = name.simplified().toStdString()};
    for (const Color side : Colors)
        evening.players.push_back(first.computerLevels[side] > 0 ? Evening::Computer
                                                                 : first.names[side]);
    return evening;
}

} // namespace

App::App(Services& services)
    : m_services(services), m_device(services.settings), m_taps(services.touchTime),
      m_savedGames(services), m_safekeeping(services), m_editor(services.plugins.catalog()),
      m_lessons(services.plugins.catalog()), m_ruleSets(services.plugins),
      m_plugins(services.plugins), m_form(services.plugins) {
    connect(&m_form, &NewGameForm::changed, &m_form, &NewGameForm::remember);
    connect(&m_form, &NewGameForm::changed, this, &App::followRenames);
    connect(&m_savedGames, &SavedGames::changed, this, &App::followRenames);
    connect(&Runner::instance(), &Runner::failed, this,
            [this](const Message& cause) { emit failed(translated(cause)); });
    connect(&services.settings, &Settings::retranslated, this, &App::refresh);
    connect(&m_ruleSets, &RuleSetChoice::changed, this,
            [this] { m_odds.show(m_ruleSets.rules()); });
    if (HIKI_BUNDLED == 0)
        QTimer::singleShot(std::chrono::seconds(5), this, &App::backUpDaily);
}

App::~App() {
    // A game that is left with its clock running saves its times.
    for (GameModel* game : findChildren<GameModel*>(Qt::FindDirectChildrenOnly)) {
        game->controller().handle(command::SetVisible{false});
        delete game;
    }
}

App* App::create(QQmlEngine* engine, QJSEngine* /*scriptEngine*/) {
    return new App(Services::of(*engine));
}

NewGameForm* App::copyOfForm() const {
    return new NewGameForm(m_services.plugins);
}

NewGameForm* App::rulesFormFor(GameModel* game) const {
    NewGameForm* form = copyOfForm();
    form->setRuleIds(Wording::ids(game->rules()));
    return form;
}

void App::start(NewGameForm::Way way) {
    open(m_form.setup(way).newRecord());
}

void App::startEdited(NewGameForm::Way way) {
    if (const auto start = m_editor.result()) {
        GameSetup setup = m_form.setup(way);
        setup.start = *start;
        open(setup.newRecord());
    }
}

void App::startLesson(int index) {
    const std::shared_ptr<LessonRun> run = m_lessons.run(index);
    if (!run)
        return;
    auto* game = new GameModel(m_services, run, index);
    connect(game, &GameModel::changed, this, [this, game, index] {
        if (game->state().over)
            m_lessons.markDone(index);
    });
    show(game);
}

void App::rematch(GameModel* finished) {
    open(rematchOf(finished->controller().record()));
}

void App::startWithRules(GameModel* game, NewGameForm* form) {
    GameSetup setup = GameSetup::of(game->controller().record());
    setup.start = form->setup(NewGameForm::DiceOnly).start;
    GameRecord record = setup.newRecord();
    if (const auto evening = Evening::of(game->header()))
        evening->writeTo(record.header);
    else
        m_form.setRuleIds(form->ruleIds());
    record.playNotes = PlayNotes{.series = game->controller().notes().series}.textFor(record);
    open(std::move(record));
}

QString App::startEvening(const QString& name) {
    const Evening evening = newEvening(name, m_form.setup(NewGameForm::TwoPlayers));
    const auto cause =
        failureOf([&] { history::openEvening(*m_services.store.connection(), evening); });
    if (cause)
        emit failed(translated(*cause));
    return cause ? QString() : QString::fromStdString(evening.id);
}

QString App::startEveningWith(GameModel* finished, const QString& name) {
    ByColor<std::string> names = finished->header().names;
    const Evening evening = newEvening(name, GameSetup::of(finished->controller().record()));
    if (!finished->controller().handle(command::JoinEvening{evening}))
        return {};
    std::vector<std::string> earlier = finished->controller().notes().series.gameIds;
    std::ranges::reverse(earlier);
    for (const std::string& id : earlier) {
        std::ranges::reverse(names.values);
        if (auto record = m_savedGames.resume(QString::fromStdString(id))) {
            record->header.names = names;
            evening.writeTo(record->header);
            m_services.store.save(*record);
        }
    }
    return QString::fromStdString(evening.id);
}

void App::startNextGame(EveningModel* evening) {
    if (evening->state().canStart)
        open(evening->nextRecord());
}

void App::resume(const QString& gameId) {
    if (auto record = m_savedGames.resume(gameId))
        open(std::move(*record));
}

Analysis* App::analysisOf(Replay* replay) const {
    return replay->hasBoard() ? new Analysis(m_services.dice, replay->exploration(),
                                             replay->players(), replay->betterAction())
                              : nullptr;
}

Analysis* App::analysisOfEditor(NewGameForm::Way way) const {
    const auto start = m_editor.result();
    return start ? new Analysis(m_services.dice, Exploration(*start), m_form.setup(way)) : nullptr;
}

void App::playOn(Analysis* analysis, bool beforeLastAction, bool againstComputer) {
    open(analysis->sequel(beforeLastAction, againstComputer).newRecord());
}

void App::editStart() {
    m_editor.open(m_form.setup(NewGameForm::TwoPlayers).start, false);
}

void App::editBoardOf(GameModel* game) {
    const Game& played = game->game();
    if (played.events().empty() || isOnBoard(played.events().back()))
        m_editor.open({played.sharedRules(), played.position()}, true);
    else
        m_editor.openToPlace(played);
}

void App::applyCorrection(GameModel* game) {
    if (const auto corrected = m_editor.result())
        game->controller().handle(command::Correct{corrected->position});
}

void App::open(GameRecord record) {
    auto* game = new GameModel(m_services, std::move(record));
    m_savedGames.forgetLeftOpen();
    open_game::note(game->controller());
    // It is noted until its first action, and from its result on.
    connect(game, &GameModel::changed, this, [this, game, wasUnderWay = false]() mutable {
        const bool isUnderWay = open_game::isUnderWay(game->controller());
        if (!std::exchange(wasUnderWay, isUnderWay) || !isUnderWay) {
            open_game::note(game->controller());
            followRenames();
        }
    });
    connect(game, &GameModel::styleChanged, this, [this, game] {
        game->disconnect(this);
        open(game->controller().record());
    });
    connect(game, &GameModel::left, this, [this, game] {
        game->disconnect(this);
        open_game::forget(game->state().gameId);
    });
    show(game);
}

GameModel* App::game() const {
    const auto games = findChildren<GameModel*>(Qt::FindDirectChildrenOnly);
    return games.value(games.size() - 1);
}

void App::show(GameModel* game) {
    game->setParent(this);
    m_device.attend(*game);
    emit gameOpened(game);
}

void App::refresh() {
    m_form.rules()->refresh();
    m_ruleSets.refresh();
    m_lessons.refresh();
    m_plugins.refresh();
    m_savedGames.refresh();
    m_safekeeping.refresh();
}

void App::followRenames() {
    if (m_services.store.problem().isEmpty())
        failureOf([this] { m_form.followRenames(*m_services.store.connection()); });
}

/// A history that is damaged, or a disk that is full, is told of by the store.
void App::backUpDaily() {
    if (m_services.store.problem().isEmpty()) {
        m_dailyBackup.start(
            [this, database = m_services.store.connection()] {
                return history::backUpDaily(*database, m_services.plugins.catalog(),
                                            QDate::currentDate(), belongingsOf(m_services.plugins));
            },
            [] {},
            [](const Message& cause) { qInfo("No daily backup: %s", cause.english().c_str()); });
    }
}

} // namespace hiki
