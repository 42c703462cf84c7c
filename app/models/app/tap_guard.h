#pragma once

#include "app/play/clock.h"

#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

namespace hiki {

/// Tells a meant tap from one that was aimed at what was on the screen a moment ago. It only
/// watches the window's events; Pressable and the board's squares ask it.
class TapGuard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.taps.")
    /// Whether the tap under way is the second of a double tap.
    Q_PROPERTY(bool doubled READ isDoubled NOTIFY doubledChanged)
    /// Whether a finger was used last. Qt takes the place that it left for a hovering mouse.
    Q_PROPERTY(bool byTouch MEMBER m_byTouch NOTIFY byTouchChanged)

public:
    explicit TapGuard(TimeSource now) : m_now(std::move(now)) {}

    /// For a control to note as it appears or changes its meaning. A change that a tap has just
    /// caused surprises nobody, and counts as long ago.
    Q_INVOKABLE double timeOfChange() const;
    /// Whether the tap under way is meant for a control that last changed then.
    Q_INVOKABLE bool isMeantFor(double changedAt) const;
    /// The last tap was the first of two that may well come in one place, as aim and roll do.
    Q_INVOKABLE void expectAnother() { m_anotherExpected = true; }

    /// Whether the system has taken the last touch, as for a swipe of its own.
    Q_INVOKABLE bool wasCancelled() const { return m_cancelled; }

    bool isDoubled() const { return m_doubled; }

signals:
    void doubledChanged();
    void byTouchChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(std::optional<QPointF> place, quint64 stamp);

    static constexpr Milliseconds LongAgo = -std::chrono::hours(1);

    TimeSource m_now;
    /// Nothing after a key.
    std::optional<QPointF> m_place;
    Milliseconds m_pressedAt = LongAgo;
    Milliseconds m_releasedAt = LongAgo;
    /// The event's own time. A press may have waited long for the answer to the last one.
    quint64 m_releaseStamp = 0;
    bool m_cancelled = false;
    bool m_anotherExpected = false;
    bool m_doubled = false;
    bool m_byTouch = false;
};

} // namespace hiki
