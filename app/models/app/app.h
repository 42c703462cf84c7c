#pragma once

#include "app/models/app/device.h"
#include "app/models/app/plugin_findings.h"
#include "app/models/app/saved_games.h"
#include "app/models/common/settings.h"
#include "app/models/history/replay.h"
#include "app/models/learn/lesson_game.h"
#include "app/models/learn/lesson_list.h"
#include "app/models/learn/odds_table.h"
#include "app/models/play/dice_game.h"
#include "app/models/setup/board_editor.h"
#include "app/models/setup/new_game_form.h"

class QJSEngine;

namespace hiki {

/// QML's way in: it holds the models that outlive a page, and starts games.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(hiki::Settings* settings READ settings CONSTANT)
    Q_PROPERTY(hiki::Device* device READ device CONSTANT)
    Q_PROPERTY(hiki::SavedGames* savedGames READ savedGames CONSTANT)
    Q_PROPERTY(hiki::NewGameForm* form READ form CONSTANT)
    Q_PROPERTY(hiki::BoardEditor* editor READ editor CONSTANT)
    Q_PROPERTY(hiki::LessonList* lessons READ lessons CONSTANT)
    Q_PROPERTY(hiki::OddsTable* odds READ odds CONSTANT)
    Q_PROPERTY(hiki::PluginFindings* plugins READ plugins CONSTANT)
    // The last game of each kind stays until another replaces it, so no page is left with null.
    Q_PROPERTY(hiki::BoardGame* boardGame READ boardGame NOTIFY gamesChanged)
    Q_PROPERTY(hiki::DiceGame* diceGame READ diceGame NOTIFY gamesChanged)
    Q_PROPERTY(hiki::LessonGame* lessonGame READ lessonGame NOTIFY gamesChanged)

public:
    explicit App(Services& services);
    ~App() override;
    Q_DISABLE_COPY_MOVE(App)
    static App* create(QQmlEngine* engine, QJSEngine* /*scriptEngine*/);

    Q_INVOKABLE void startGame(bool atTheTable, bool againstComputer);
    Q_INVOKABLE void startEditedGame(bool atTheTable, bool againstComputer);
    Q_INVOKABLE void startDiceOnly();
    Q_INVOKABLE void startLesson(int index);
    Q_INVOKABLE void rematch(hiki::Play* finished);
    /// Goes on with a stored game; if it cannot be had, the shelf says why.
    Q_INVOKABLE void resume(const QString& gameId);
    /// Starts a new game from the board that it shows, so that no roll is counted twice.
    Q_INVOKABLE void playOn(hiki::Replay* replay);

    /// Gives the editor and each kind of game that has not been used yet something to show, so that
    /// its page can be made ahead.
    Q_INVOKABLE void standInForGames();

    Q_INVOKABLE void editNewBoard();
    Q_INVOKABLE void editCurrentBoard();
    Q_INVOKABLE void applyCorrection();

    /// For the dice-only game, which starts with no form.
    Q_INVOKABLE void applyFormNames();
    Q_INVOKABLE void applyFormRules();

    /// Plays this game on the screen that suits its mode.
    void open(GameRecord record, Series series = {});

    Settings* settings() { return &m_services.settings; }
    Device* device() { return &m_device; }
    SavedGames* savedGames() { return &m_savedGames; }
    NewGameForm* form() { return &m_form; }
    BoardEditor* editor() { return &m_editor; }
    LessonList* lessons() { return &m_lessons; }
    OddsTable* odds() { return &m_odds; }
    PluginFindings* plugins() { return &m_plugins; }
    BoardGame* boardGame() const { return m_boardGame; }
    DiceGame* diceGame() const { return m_diceGame; }
    LessonGame* lessonGame() const { return m_lessonGame; }

signals:
    void gamesChanged();
    void boardGameOpened();
    void diceGameOpened();

private:
    template <typename Kind>
    void replace(Kind*& slot, Kind* game);
    void retranslate();

    Services& m_services;
    Device m_device;
    SavedGames m_savedGames;
    NewGameForm m_form;
    BoardEditor m_editor;
    LessonList m_lessons;
    OddsTable m_odds;
    PluginFindings m_plugins;
    BoardGame* m_boardGame = nullptr;
    DiceGame* m_diceGame = nullptr;
    LessonGame* m_lessonGame = nullptr;
};

} // namespace hiki
