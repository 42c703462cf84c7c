#pragma once

#include "app/models/common/services.h"
#include "app/models/play/courtesies.h"
#include "app/models/play/dice_pad.h"
#include "app/models/play/game_log.h"
#include "app/models/play/player_model.h"
#include "app/models/play/prompt_model.h"
#include "app/models/play/roll_model.h"
#include "app/platform/sounds.h"
#include "app/play/session.h"

namespace hiki {

/// The games that the same players have had in a row before this one.
struct Series {
    /// By the colours that they have now.
    ByColor<int> halfPoints;
    int games = 0;
};

/// What a game with a board and one without have in common: a session whose events are shown one
/// at a time, after they have been kept. The screen trails the game by the roll that is tumbling.
class Play : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App starts games.")
    Q_PROPERTY(hiki::RollModel* roll READ roll CONSTANT)
    Q_PROPERTY(hiki::PromptModel* prompt READ prompt CONSTANT)
    Q_PROPERTY(hiki::DicePad* pad READ pad CONSTANT)
    Q_PROPERTY(hiki::Courtesies* courtesies READ courtesies CONSTANT)
    Q_PROPERTY(hiki::PlayerModel* white READ white CONSTANT)
    Q_PROPERTY(hiki::PlayerModel* black READ black CONSTANT)
    /// Of EventRow: all that has been shown.
    Q_PROPERTY(hiki::RowModel* log READ log CONSTANT)
    Q_PROPERTY(QString gameId READ gameId CONSTANT)
    Q_PROPERTY(QList<QString> ruleIds READ ruleIds CONSTANT)
    Q_PROPERTY(QString ruleSetNames READ ruleSetNames NOTIFY changed)
    /// Whether the pieces are on a real board.
    Q_PROPERTY(bool atTheTable READ isAtTheTable CONSTANT)
    /// Whether its page is in front. An inactive game runs no clock and no computer.
    Q_PROPERTY(bool active READ isActive WRITE setActive NOTIFY changed)
    /// Whether an animation is running that a tap would skip.
    Q_PROPERTY(bool busy READ isBusy NOTIFY changed)
    Q_PROPERTY(bool over READ isOver NOTIFY changed)
    Q_PROPERTY(QString result READ result NOTIFY changed)
    Q_PROPERTY(QString resultReason READ resultReason NOTIFY changed)
    Q_PROPERTY(bool kingFell READ kingFell NOTIFY changed)
    /// Whether the players have had an earlier game this evening.
    Q_PROPERTY(bool inSeries READ isInSeries CONSTANT)

public:
    /// Ends the phase of the roll.
    Q_INVOKABLE void advance();
    /// Shows at once all that can happen without a player.
    Q_INVOKABLE void skip();
    /// Steps out of whatever is half done, and says whether there was anything.
    Q_INVOKABLE bool cancel();

    /// The row of the log that the first `eventCount` events end in; -1 before the first.
    Q_INVOKABLE int logRowAt(int eventCount) const { return m_log.rowAt(eventCount); }

    RollModel* roll() { return &m_roll; }
    PromptModel* prompt() { return &m_prompt; }
    DicePad* pad() { return &m_pad; }
    Courtesies* courtesies() { return &m_courtesies; }
    PlayerModel* white() { return &m_white; }
    PlayerModel* black() { return &m_black; }
    PlayerModel& player(Color color) { return color == Color::White ? m_white : m_black; }
    RowModel* log() { return m_log.rows(); }
    QString gameId() const { return QString::fromStdString(header().id); }
    QStringList ruleIds() const;
    QString ruleSetNames() const;
    bool isAtTheTable() const { return header().mode != Mode::Screen; }
    bool isActive() const { return m_active; }
    void setActive(bool active);
    bool isBusy() const { return m_roll.phase() != RollModel::Idle; }
    bool isOver() const { return m_session.isOver() && !isBusy(); }
    QString result() const;
    QString resultReason() const;
    bool kingFell() const { return game().winner().has_value(); }
    bool isInSeries() const { return m_series.games > 0; }

    Session& session() { return m_session; }
    const Session& session() const { return m_session; }
    const GameHeader& header() const { return m_session.header(); }
    const Game& game() const { return m_session.game(); }
    const Rules& rules() const { return game().rules(); }
    const Series& series() const { return m_series; }
    /// With this game counted, and the colours swapped.
    Series seriesOfRematch() const;

    /// Shows what the session has gained, and goes on from there.
    void present();
    /// Shows a session that has been wound back or ended.
    void restart();
    /// Brings every model up to date.
    void refresh();
    /// Stops all that runs by itself, and shows what has already happened.
    void halt();

signals:
    void changed();
    void sounded(hiki::Sound sound);
    /// For a screen reader; a result may also be spoken aloud.
    void announced(const QString& text, bool isResult);

protected:
    Play(Services& services, GameRecord record, GameKeeper* keeper, Series series);

    const Services& services() const { return m_services; }
    std::size_t shownCount() const { return m_shown; }
    bool isAsking() const { return m_prompt.isActive() || m_pad.isActive(); }
    /// Takes the dice from the app, or asks the players for theirs.
    void takeRoll(const StrikeRow& strike, Need need, const DicePad::Receiver& receiver);
    void pause();
    const GameLog& gameLog() const { return m_log; }

    virtual void refreshOwn() = 0;
    /// Called when all has been shown. It may start the next thing that needs no tap.
    virtual void proceed() = 0;
    virtual void pauseEnded() {}
    /// Stops what runs by itself and forgets what is half picked; says whether there was any.
    virtual bool stopOwn() = 0;
    virtual void woundBack() {}
    virtual bool isInARun() const = 0;
    virtual bool isOnTurn(Color side) const = 0;
    /// What to do on a real board after the roll that is being shown.
    virtual QString spokenInstruction() const = 0;

private:
    ByColor<int> halfPoints() const;
    bool usesRealDice() const;
    Roll appRoll(Need need);
    void settleRoll();
    void showLastRoll();

    Services& m_services;
    Session m_session;
    Series m_series;
    std::size_t m_shown;
    bool m_active = false;
    bool m_skipping = false;
    RollModel m_roll;
    PromptModel m_prompt;
    DicePad m_pad;
    Courtesies m_courtesies{*this};
    PlayerModel m_white{Color::White};
    PlayerModel m_black{Color::Black};
    GameLog m_log;
};

} // namespace hiki
