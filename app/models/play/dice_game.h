#pragma once

#include "app/models/play/play.h"
#include "app/models/play/strike_call.h"

#include <deque>

namespace hiki {

/// A game on a real board of which the app sees only the strikes.
class DiceGame : public hiki::Play {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App starts games.")
    Q_PROPERTY(hiki::StrikeCall* call READ call CONSTANT)
    /// Of StrikeRow: what each side can roll again.
    Q_PROPERTY(hiki::RowModel* whiteVolley READ whiteVolley CONSTANT)
    Q_PROPERTY(hiki::RowModel* blackVolley READ blackVolley CONSTANT)
    /// What to do after the roll that is shown.
    Q_PROPERTY(QString instruction READ instruction NOTIFY changed)
    /// The strikes of a volley that a hit has interrupted.
    Q_PROPERTY(int restCount READ restCount NOTIFY changed)
    /// As typed: empty for a guest.
    Q_PROPERTY(QString whiteName READ whiteName NOTIFY changed)
    Q_PROPERTY(QString blackName READ blackName NOTIFY changed)

public:
    DiceGame(Services& services, GameRecord record, Series series = {});

    /// Rolls the strike that has been tapped in.
    Q_INVOKABLE void rollAt(int distance);
    Q_INVOKABLE void repeat(bool white, const QString& key);
    Q_INVOKABLE void drop(bool white, const QString& key);
    /// Rolls that side's volley, as far as its first hit.
    Q_INVOKABLE void rollVolley(bool white);
    Q_INVOKABLE void rollRest();

    void rename(const ByColor<std::string>& names);

    StrikeCall* call() { return &m_call; }
    RowModel* whiteVolley() { return &m_volleys[Color::White]; }
    RowModel* blackVolley() { return &m_volleys[Color::Black]; }
    QString instruction() const;
    int restCount() const { return m_rolling ? 0 : static_cast<int>(m_queue.size()); }
    QString whiteName() const { return QString::fromStdString(header().names[Color::White]); }
    QString blackName() const { return QString::fromStdString(header().names[Color::Black]); }

protected:
    void refreshOwn() override;
    void proceed() override;
    bool stopOwn() override;
    void woundBack() override;
    bool isInARun() const override { return m_rolling; }
    bool isOnTurn(Color /*side*/) const override { return false; }
    QString spokenInstruction() const override { return instruction(); }

private:
    bool takeTap();
    std::optional<CalledStrike> kept(bool white, const QString& key) const;
    void strike(const CalledStrike& called);

    StrikeCall m_call{game()};
    ByColor<Rows<StrikeRow>> m_volleys;
    /// What is left of the volley that was last rolled as a whole.
    std::deque<CalledStrike> m_queue;
    bool m_rolling = false;
};

} // namespace hiki
