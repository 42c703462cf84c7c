#pragma once

#include "app/models/common/services.h"
#include "app/models/play/commentary.h"
#include "app/models/play/dice_input.h"
#include "app/models/play/dice_pad.h"
#include "app/models/play/ending.h"
#include "app/models/play/game_state.h"
#include "app/models/play/game_view.h"
#include "app/models/play/lesson_text.h"
#include "app/models/play/player_model.h"
#include "app/models/play/prompt_model.h"
#include "app/models/play/roll_model.h"
#include "app/models/setup/rule_set_choice.h"

namespace hiki {

/// A game in progress for QML. It and its parts show the controller's state and send it commands.
class GameModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App starts games.")
    Q_PROPERTY(hiki::GameState state READ state NOTIFY stateChanged)
    Q_PROPERTY(hiki::BoardInput* board READ board CONSTANT)
    Q_PROPERTY(hiki::GameView* view READ view CONSTANT)
    Q_PROPERTY(hiki::DiceInput* dice READ dice CONSTANT)
    Q_PROPERTY(hiki::RollModel* roll READ roll CONSTANT)
    Q_PROPERTY(hiki::PromptModel* prompt READ prompt CONSTANT)
    Q_PROPERTY(hiki::DicePad* pad READ pad CONSTANT)
    Q_PROPERTY(hiki::PlayerModel* white READ white CONSTANT)
    Q_PROPERTY(hiki::PlayerModel* black READ black CONSTANT)
    Q_PROPERTY(hiki::Ending* ending READ ending CONSTANT)
    /// Null unless the game is a lesson.
    Q_PROPERTY(hiki::LessonText* lesson READ lesson CONSTANT)

    /// The game is visible while its page is in front, and no menu or turn list covers it.
    Q_PROPERTY(bool inFront MEMBER m_inFront NOTIFY visibilityChanged)
    Q_PROPERTY(bool covered MEMBER m_covered NOTIFY visibilityChanged)

    /// Of RuleSetRow: those that are on.
    Q_PROPERTY(hiki::RowModel* ruleSets READ ruleSets CONSTANT)
    Q_PROPERTY(QString ruleSetNames READ ruleSetNames NOTIFY changed)

public:
    GameModel(Services& services, GameRecord record);
    /// `index` is its place in App.lessons. A lesson is not saved.
    GameModel(Services& services, const std::shared_ptr<LessonRun>& lesson, int index);

    Q_INVOKABLE void advance() { m_controller.handle(command::Advance{}); }
    Q_INVOKABLE void skip() { m_controller.handle(command::Skip{}); }
    /// Steps out of whatever is half done, and says whether there was anything.
    Q_INVOKABLE bool cancel();
    Q_INVOKABLE void pauseOrResume();
    Q_INVOKABLE void undo() { m_controller.handle(command::AskTakeBack{}); }
    Q_INVOKABLE void undoFor(bool white) {
        m_controller.handle(command::AskTakeBack{colorOf(white)});
    }
    Q_INVOKABLE void resign(bool white) { m_controller.handle(command::Resign{colorOf(white)}); }
    Q_INVOKABLE void offerDraw(bool white) {
        m_controller.handle(command::OfferDraw{colorOf(white)});
    }
    Q_INVOKABLE void claimDraw() { m_controller.handle(command::ClaimDraw{}); }
    Q_INVOKABLE void declareWinner(bool white) {
        m_controller.handle(command::Declare{winFor(colorOf(white))});
    }
    Q_INVOKABLE void declareDraw() { m_controller.handle(command::Declare{Result::Draw}); }
    Q_INVOKABLE void overruleFlag() { m_controller.handle(command::OverruleFlag{}); }
    Q_INVOKABLE void keepShooting();
    Q_INVOKABLE void switchToDiceOnly() { m_controller.handle(command::SwitchToDiceOnly{}); }
    Q_INVOKABLE void rename(const QString& whiteName, const QString& blackName);
    Q_INVOKABLE void turnBoard() { m_controller.handle(command::TurnBoard{}); }
    /// For its page to call as that goes.
    Q_INVOKABLE void close() { deleteLater(); }

    Controller& controller() { return m_controller; }
    const GameHeader& header() const { return m_controller.header(); }
    const Game& game() const { return m_controller.game(); }
    const Rules& rules() const { return game().rules(); }
    Commentary& commentary() { return m_commentary; }
    BoardInput* board() { return m_view.input(); }
    GameView* view() { return &m_view; }
    DiceInput* dice() { return &m_dice; }
    RollModel* roll() { return &m_roll; }
    PromptModel* prompt() { return &m_prompt; }
    DicePad* pad() { return &m_pad; }
    PlayerModel* white() { return &m_white; }
    PlayerModel* black() { return &m_black; }
    Ending* ending() { return &m_ending; }
    LessonText* lesson() { return m_lesson.get(); }

    bool isInFront() const { return m_inFront; }
    const GameState& state() const { return m_state; }
    RowModel* ruleSets() { return &m_ruleSets; }
    QString ruleSetNames() const;

signals:
    /// For every change of the game, whether or not `state` shows it.
    void changed();
    void stateChanged();
    void visibilityChanged();
    /// It has gained or lost its board, and needs another page.
    void styleChanged();
    /// For its page to send when the players leave it, as they do not when the app is closed.
    void left();

private:
    GameModel(Services& services, GameRecord record, Controller::Parts parts);
    void refresh();
    void showEnding();
    void showTimes();

    Services& m_services;
    bool m_inFront = true;
    bool m_covered = false;
    Controller m_controller;
    Rows<RuleSetRow> m_ruleSets;
    GameState m_state{.hasBoard = m_controller.hasBoard()};
    GameView m_view{m_controller, m_services.settings};
    DiceInput m_dice{m_controller};
    RollModel m_roll;
    PromptModel m_prompt{m_controller, *m_view.input()};
    DicePad m_pad{m_controller};
    PlayerModel m_white{Color::White};
    PlayerModel m_black{Color::Black};
    Commentary m_commentary{m_controller};
    Ending m_ending{m_services.store};
    std::unique_ptr<LessonText> m_lesson;
    QTimer m_digitTimer;
};

} // namespace hiki
