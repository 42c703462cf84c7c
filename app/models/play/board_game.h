#pragma once

#include "app/models/play/clock_model.h"
#include "app/models/play/game_view.h"
#include "app/models/play/play.h"
#include "app/models/play/risk_watch.h"
#include "app/play/adviser.h"
#include "app/play/picker.h"
#include "app/play/real_board.h"

namespace hiki {

/// A game with a board: two people on the screen, a real board followed, the computer or a lesson.
/// They differ only in who acts (see Director) and where the dice come from.
///
/// A tap during an animation first skips it. Taps that would roll or end a turn then count only
/// if the same volley is still under way, so a double tap never plays for the opponent.
class BoardGame : public hiki::Play {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App starts games.")
    Q_PROPERTY(hiki::GameView* view READ view CONSTANT)
    Q_PROPERTY(hiki::ClockModel* clock READ clock CONSTANT)
    Q_PROPERTY(bool againstComputer READ isAgainstComputer CONSTANT)
    /// A person against the computer sits near, and players face to face keep their seats.
    Q_PROPERTY(bool whiteSitsNear READ whiteSitsNear NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// What the game is waiting for, while no strike is on.
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool canCorrect READ canCorrect NOTIFY changed)

public:
    BoardGame(Services& services, GameRecord record, GameKeeper* keeper,
              std::unique_ptr<Director> director, Series series = {});

    Q_INVOKABLE void tapSquare(int square);
    Q_INVOKABLE void pickUp(int square);
    /// `to` is -1 off the board.
    Q_INVOKABLE void drop(int from, int to);
    /// Aims the strike with this key, or rolls it if it is aimed.
    Q_INVOKABLE void tapStrike(const QString& key);
    Q_INVOKABLE void rollAimed();
    Q_INVOKABLE void rollAll();
    Q_INVOKABLE void endTurn();
    Q_INVOKABLE void askForHint();
    /// Shows the board as it was after that many events, until cancel().
    Q_INVOKABLE void lookAt(int eventCount);
    /// Looks that many rows of the log on, or back.
    Q_INVOKABLE void lookFurther(int rows);

    void correct(const Position& position);

    GameView* view() { return &m_view; }
    ClockModel* clock() { return &m_clock; }
    bool whiteSitsNear() const;
    virtual QString title() const;
    QString status() const;
    bool canCorrect() const { return !game().winner() && game().openHit() == nullptr && !isOver(); }
    bool isAgainstComputer() const { return header().computerLevels != ByColor<int>{}; }

protected:
    void refreshOwn() override;
    void proceed() override;
    void pauseEnded() override;
    bool stopOwn() override;
    void woundBack() override;
    bool isInARun() const override { return m_rollingAll; }
    bool isOnTurn(Color side) const override;
    QString spokenInstruction() const override;

private:
    std::optional<Action> demanded() const;
    bool personMayAct() const;
    void forgetAdvice();
    void tell(const QString& notice);
    bool takeTap();
    bool takeVolleyTap();
    void follow(const Picker::Answer& answer);
    bool isAllowed(Action action);
    void request(Action action);
    void requestMove(Action move);
    void carryOut(Action action);
    /// The event that has yet to be copied to the real board.
    std::optional<std::size_t> pendingInstruction() const;
    Question optionQuestion(Action action);
    std::optional<Question> standingQuestion();

    std::unique_ptr<Director> m_director;
    Adviser m_adviser;
    Picker m_picker;
    bool m_rollingAll = false;
    RealBoard m_realBoard;
    std::optional<std::size_t> m_lookingAt;
    QString m_notice;
    GameView m_view;
    ClockModel m_clock{*this};
    RiskWatch m_risk{*white(), *black()};
};

} // namespace hiki
