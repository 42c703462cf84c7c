#include "app/models/app/tap_guard.h"

#include "app/jobs/runner.h"

#include <QLineF>
#include <QPointerEvent>

namespace hiki {
namespace {

/// Longer than the gap in a double tap, and shorter than it takes to read the screen and act.
constexpr Milliseconds Moment{350};
/// The screen has answered a tap by then.
constexpr Milliseconds AnswerTime{50};
/// Less than the way from one control or square to the next.
constexpr double SamePlace = 30;

} // namespace

double TapGuard::timeOfChange() const {
    const Milliseconds now = m_now();
    return static_cast<double>((now - m_releasedAt < AnswerTime ? LongAgo : now).count());
}

bool TapGuard::isMeantFor(double changedAt) const {
    return !m_place ||
           (!m_doubled && static_cast<double>((m_pressedAt - Moment).count()) >= changedAt);
}

bool TapGuard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress)
        press(std::nullopt, 0);
    m_cancelled = m_cancelled || event->type() == QEvent::TouchCancel;
    // A double click comes on top of its press.
    if (!event->isPointerEvent() || event->type() == QEvent::MouseButtonDblClick)
        return false;
    const auto* pointer = static_cast<QPointerEvent*>(event);
    const bool byTouch = pointer->deviceType() == QInputDevice::DeviceType::TouchScreen;
    if ((byTouch || event->type() == QEvent::MouseMove) &&
        std::exchange(m_byTouch, byTouch) != byTouch)
        emit byTouchChanged();
    for (const QEventPoint& point : pointer->points()) {
        if (point.state() == QEventPoint::Pressed) {
            press(point.position(), pointer->timestamp());
        } else if (point.state() == QEventPoint::Released) {
            Runner::instance().waitForAFrame();
            m_place = point.position();
            m_releasedAt = m_now();
            m_releaseStamp = pointer->timestamp();
        }
    }
    return false;
}

void TapGuard::press(std::optional<QPointF> place, quint64 stamp) {
    Runner::instance().waitForAFrame();
    m_cancelled = false;
    m_pressedAt = m_now();
    const bool doubled = !std::exchange(m_anotherExpected, false) && place && m_place &&
                         std::cmp_less(stamp - m_releaseStamp, Moment.count()) &&
                         QLineF(*place, *m_place).length() < SamePlace;
    m_place = place;
    if (std::exchange(m_doubled, doubled) != doubled)
        emit doubledChanged();
}

} // namespace hiki
