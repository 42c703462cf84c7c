#pragma once

#include "app/models/common/services.h"
#include "app/models/common/wording.h"
#include "app/models/play/board_input.h"
#include "app/models/play/commentary.h"
#include "app/models/play/dice_input.h"
#include "app/models/play/dice_pad.h"
#include "app/models/play/lesson_text.h"
#include "app/models/play/player_model.h"
#include "app/models/play/prompt_model.h"
#include "app/models/play/roll_model.h"
#include "app/models/setup/rule_set_choice.h"

namespace hiki {

/// The games that the same players have had in a row before this one.
struct Series {
    /// By the colours that they have now.
    ByColor<int> halfPoints;
    std::vector<std::string> gameIds;
};

/// A game in progress for QML. It and its parts show the controller's state and send it commands.
class GameModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App starts games.")
    Q_PROPERTY(hiki::BoardInput* board READ board CONSTANT)
    Q_PROPERTY(hiki::GameView* view READ view CONSTANT)
    Q_PROPERTY(hiki::DiceInput* dice READ dice CONSTANT)
    Q_PROPERTY(hiki::RollModel* roll READ roll CONSTANT)
    Q_PROPERTY(hiki::PromptModel* prompt READ prompt CONSTANT)
    Q_PROPERTY(hiki::DicePad* pad READ pad CONSTANT)
    Q_PROPERTY(hiki::PlayerModel* white READ white CONSTANT)
    Q_PROPERTY(hiki::PlayerModel* black READ black CONSTANT)
    /// Null unless the game is a lesson.
    Q_PROPERTY(hiki::LessonText* lesson READ lesson CONSTANT)

    /// The game is visible while its page is in front, and no menu or turn list covers it.
    Q_PROPERTY(bool inFront MEMBER m_inFront NOTIFY visibilityChanged)
    Q_PROPERTY(bool covered MEMBER m_covered NOTIFY visibilityChanged)

    Q_PROPERTY(QString gameId READ gameId NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// Of RuleSetRow: those that are on.
    Q_PROPERTY(hiki::RowModel* ruleSets READ ruleSets CONSTANT)
    Q_PROPERTY(QString ruleSetNames READ ruleSetNames NOTIFY changed)
    Q_PROPERTY(bool atTheTable READ isAtTheTable CONSTANT)
    Q_PROPERTY(bool hasBoard READ hasBoard CONSTANT)
    Q_PROPERTY(bool againstComputer READ isAgainstComputer CONSTANT)
    Q_PROPERTY(bool inSeries READ isInSeries NOTIFY changed)
    /// Empty for a game that is in no evening.
    Q_PROPERTY(QString eveningId READ eveningId NOTIFY changed)
    /// Whether a person plays with no name.
    Q_PROPERTY(bool hasGuest READ hasGuest NOTIFY changed)
    /// Which ranks of a real board to use; empty if all.
    Q_PROPERTY(QString ranksNote READ ranksNote NOTIFY changed)
    /// A person against the computer sits near, and players face to face keep their seats.
    Q_PROPERTY(bool whiteSitsNear READ whiteSitsNear NOTIFY changed)

    /// Whether an animation is running that a tap would skip.
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(bool paused READ isPaused NOTIFY changed)
    Q_PROPERTY(bool over READ isOver NOTIFY changed)
    Q_PROPERTY(bool kingFell READ kingFell NOTIFY changed)
    Q_PROPERTY(QString result READ result NOTIFY changed)
    Q_PROPERTY(QString resultReason READ resultReason NOTIFY changed)

    Q_PROPERTY(bool inStandOff READ isInStandOff NOTIFY changed)
    Q_PROPERTY(int standOffRounds READ standOffRounds NOTIFY changed)

    Q_PROPERTY(bool canKeepShooting READ canKeepShooting NOTIFY changed)
    Q_PROPERTY(bool canSwitchToDiceOnly READ canSwitchToDiceOnly NOTIFY changed)
    Q_PROPERTY(bool canPause READ canPause NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canResign READ canResign NOTIFY changed)
    Q_PROPERTY(bool canClaimDraw READ canClaimDraw NOTIFY changed)
    Q_PROPERTY(bool canCorrect READ canCorrect NOTIFY changed)
    Q_PROPERTY(bool canOverruleFlag READ canOverruleFlag NOTIFY changed)

public:
    GameModel(Services& services, GameRecord record, const Series& series);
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
    /// For its page to call as that goes.
    Q_INVOKABLE void close() { deleteLater(); }

    Controller& controller() { return m_controller; }
    const GameHeader& header() const { return m_controller.header(); }
    const Game& game() const { return m_controller.game(); }
    const Rules& rules() const { return game().rules(); }
    Commentary& commentary() { return m_commentary; }
    BoardInput* board() { return &m_board; }
    GameView* view() { return m_board.view(); }
    DiceInput* dice() { return &m_dice; }
    RollModel* roll() { return &m_roll; }
    PromptModel* prompt() { return &m_prompt; }
    DicePad* pad() { return &m_pad; }
    PlayerModel* white() { return &m_white; }
    PlayerModel* black() { return &m_black; }
    LessonText* lesson() { return m_lesson.get(); }

    bool isInFront() const { return m_inFront; }
    QString gameId() const { return QString::fromStdString(header().id); }
    QString title() const { return m_lesson ? m_lesson->title() : Wording::mode(header()); }
    RowModel* ruleSets() { return &m_ruleSets; }
    QString ruleSetNames() const;
    bool isAtTheTable() const { return m_controller.isAtTheTable(); }
    bool hasBoard() const { return m_hasBoard; }
    bool isAgainstComputer() const { return header().computerLevels != ByColor<int>{}; }
    bool isInSeries() const { return !m_series.gameIds.empty(); }
    const Series& series() const { return m_series; }
    QString eveningId() const {
        return QString::fromStdString(Evening::of(header()).value_or(Evening()).id);
    }
    bool hasGuest() const;
    QString ranksNote() const;
    bool isInStandOff() const { return m_controller.isInStandOff(); }
    int standOffRounds() const { return m_controller.standOffRounds(); }
    bool canKeepShooting() const { return m_controller.allows(command::KeepShooting{}); }
    bool canSwitchToDiceOnly() const { return m_controller.allows(command::SwitchToDiceOnly{}); }
    bool whiteSitsNear() const;
    bool isBusy() const { return m_controller.isAnimating(); }
    bool isPaused() const { return m_controller.isIn<phase::Paused>(); }
    bool isOver() const { return m_controller.isIn<phase::Over>(); }
    bool kingFell() const { return game().winner().has_value(); }
    QString result() const { return Wording::result(header()); }
    QString resultReason() const { return Commentary::reasonOfResult(m_controller.record()); }
    bool canPause() const { return m_controller.allows(command::Pause{}); }
    /// Also during any roll, or its button would give away that a king falls.
    bool canUndo() const {
        return m_controller.isIn<phase::Rolling>() || m_controller.allows(command::AskTakeBack{});
    }
    bool canResign() const { return m_controller.allows(command::Resign{}); }
    bool canClaimDraw() const { return m_controller.allows(command::ClaimDraw{}); }
    bool canCorrect() const { return m_controller.allows(command::Correct{game().position()}); }
    bool canOverruleFlag() const { return m_controller.allows(command::OverruleFlag{}); }
    /// With this game counted, and the colours swapped.
    Series seriesOfRematch() const;

signals:
    void changed();
    void visibilityChanged();
    /// It has gained or lost its board, and needs another page.
    void styleChanged();
    /// For any part of its page to send, since the sheet for names belongs to the page.
    void namesWanted(bool forEvening);

private:
    GameModel(Services& services, GameRecord record, Controller::Parts parts);
    void refresh();
    void showTimes();
    ByColor<int> halfPoints() const;

    Services& m_services;
    Series m_series;
    bool m_inFront = true;
    bool m_covered = false;
    Controller m_controller;
    Rows<RuleSetRow> m_ruleSets;
    bool m_hasBoard = m_controller.hasBoard();
    BoardInput m_board{m_controller, m_services.settings};
    DiceInput m_dice{m_controller};
    RollModel m_roll;
    PromptModel m_prompt{m_controller};
    DicePad m_pad{m_controller};
    PlayerModel m_white{Color::White};
    PlayerModel m_black{Color::Black};
    Commentary m_commentary{m_controller};
    std::unique_ptr<LessonText> m_lesson;
    QTimer m_digitTimer;
};

} // namespace hiki
