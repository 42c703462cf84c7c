#pragma once

#include "app/models/app/device.h"
#include "app/models/app/plugin_findings.h"
#include "app/models/app/safekeeping.h"
#include "app/models/app/saved_games.h"
#include "app/models/app/tap_guard.h"
#include "app/models/common/settings.h"
#include "app/models/evening/evening_model.h"
#include "app/models/history/replay.h"
#include "app/models/learn/lesson_list.h"
#include "app/models/learn/odds_table.h"
#include "app/models/play/game_model.h"
#include "app/models/setup/board_editor.h"
#include "app/models/setup/new_game_form.h"
#include "app/models/study/analysis.h"

class QJSEngine;

namespace hiki {

/// QML's way in: it holds the models that outlive a page, and starts games.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hiki::Settings* settings READ settings CONSTANT)
    /// Each change of it is remembered.
    Q_PROPERTY(hiki::NewGameForm* form READ form CONSTANT)
    Q_PROPERTY(hiki::Device* device READ device CONSTANT)
    Q_PROPERTY(hiki::SavedGames* savedGames READ savedGames CONSTANT)
    Q_PROPERTY(hiki::Safekeeping* safekeeping READ safekeeping CONSTANT)
    Q_PROPERTY(hiki::TapGuard* taps READ taps CONSTANT)
    Q_PROPERTY(hiki::BoardEditor* editor READ editor CONSTANT)
    Q_PROPERTY(hiki::LessonList* lessons READ lessons CONSTANT)
    /// Those of the rulebook and its odds table.
    Q_PROPERTY(hiki::RuleSetChoice* ruleSets READ ruleSets CONSTANT)
    Q_PROPERTY(hiki::OddsTable* odds READ odds CONSTANT)
    Q_PROPERTY(hiki::PluginFindings* plugins READ plugins CONSTANT)

public:
    explicit App(Services& services);
    ~App() override;
    Q_DISABLE_COPY_MOVE(App)
    static App* create(QQmlEngine* engine, QJSEngine* /*scriptEngine*/);

    /// A new form, which QML then owns, for choices that may be dropped.
    Q_INVOKABLE hiki::NewGameForm* copyOfForm() const;
    /// The same with the rule sets of that game.
    Q_INVOKABLE hiki::NewGameForm* rulesFormFor(hiki::GameModel* game) const;
    Q_INVOKABLE void start(hiki::NewGameForm::Way way);
    /// From the editor's position.
    Q_INVOKABLE void startEdited(hiki::NewGameForm::Way way);
    Q_INVOKABLE void startLesson(int index);
    Q_INVOKABLE void rematch(hiki::GameModel* finished);
    /// The same players, in their evening, under the form's rules. A game that has begun stays.
    Q_INVOKABLE void startWithRules(hiki::GameModel* game, hiki::NewGameForm* form);
    /// Of the form's two players. These two give the evening's id, or none if it cannot be saved.
    Q_INVOKABLE QString startEvening(const QString& name);
    /// The game, and the rematches before it, become the first of an evening.
    Q_INVOKABLE QString startEveningWith(hiki::GameModel* finished, const QString& name);
    Q_INVOKABLE void startNextGame(hiki::EveningModel* evening);
    /// Goes on with a stored game; if it cannot be had, `savedGames` says why.
    Q_INVOKABLE void resume(const QString& gameId);
    /// These two are new, and QML then owns them. They are null where there is no board.
    Q_INVOKABLE hiki::Analysis* analysisOf(hiki::Replay* replay) const;
    Q_INVOKABLE hiki::Analysis* analysisOfEditor(hiki::NewGameForm::Way way) const;
    /// Starts a new game, so that no roll is counted twice.
    Q_INVOKABLE void playOn(hiki::Analysis* analysis, bool beforeLastAction, bool againstComputer);

    Q_INVOKABLE void showRulesOf(hiki::GameModel* game) { m_ruleSets.showGame(game->rules()); }
    Q_INVOKABLE void editStart();
    Q_INVOKABLE void editBoardOf(hiki::GameModel* game);
    Q_INVOKABLE void applyCorrection(hiki::GameModel* game);

    /// After an import, which may have changed anything.
    Q_INVOKABLE void refresh();

    /// Plays this game on the screen that suits its mode.
    void open(GameRecord record);

    Settings* settings() { return &m_services.settings; }
    NewGameForm* form() { return &m_form; }
    Device* device() { return &m_device; }
    SavedGames* savedGames() { return &m_savedGames; }
    Safekeeping* safekeeping() { return &m_safekeeping; }
    TapGuard* taps() { return &m_taps; }
    BoardEditor* editor() { return &m_editor; }
    LessonList* lessons() { return &m_lessons; }
    RuleSetChoice* ruleSets() { return &m_ruleSets; }
    OddsTable* odds() { return &m_odds; }
    PluginFindings* plugins() { return &m_plugins; }
    /// The topmost of the open games, if any: a lesson may lie on another game.
    GameModel* game() const;

signals:
    /// The page that shows the game closes it.
    void gameOpened(hiki::GameModel* game);
    /// Long work has ended with no result.
    void failed(const QString& cause);

private:
    void show(GameModel* game);
    void followRenames();
    void backUpDaily();

    Services& m_services;
    Device m_device;
    TapGuard m_taps;
    SavedGames m_savedGames;
    Safekeeping m_safekeeping;
    BoardEditor m_editor;
    LessonList m_lessons;
    RuleSetChoice m_ruleSets;
    OddsTable m_odds;
    PluginFindings m_plugins;
    NewGameForm m_form;
    Task m_dailyBackup{Task::Priority::Background};
};

} // namespace hiki
