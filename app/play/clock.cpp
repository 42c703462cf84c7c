#include "app/play/clock.h"

#include <QRegularExpression>
#include <QTime>

namespace hiki {
namespace {

using std::chrono::seconds;

constexpr ByColor<const char*> ControlTags{{"TimeControl", "BlackTimeControl"}};
constexpr ByColor<const char*> TimeLeftTags{{"WhiteClock", "BlackClock"}};
constexpr Milliseconds LongestTime = std::chrono::hours(24) - Milliseconds(1);
constexpr const char* TimeFormat = "h:mm:ss.zzz";

QRegularExpressionMatch matchControl(const GameHeader& header, Color side) {
    static const QRegularExpression Pattern(R"(^([1-9]\d{0,4})(?:([+d])(\d{1,4}))?$)");
    return Pattern.match(QString::fromStdString(header.tag(ControlTags[side])));
}

} // namespace

Milliseconds monotonicNow() {
    return std::chrono::duration_cast<Milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

std::optional<TimeControl> TimeControl::of(const GameHeader& header) {
    const QRegularExpressionMatch white = matchControl(header, Color::White);
    if (!white.hasMatch())
        return std::nullopt;
    const QRegularExpressionMatch black = matchControl(header, Color::Black);
    return TimeControl{{{seconds(white.captured(1).toInt()),
                         seconds((black.hasMatch() ? black : white).captured(1).toInt())}},
                       seconds(white.captured(3).toInt()),
                       white.captured(2) == "d"};
}

void TimeControl::writeTo(GameHeader& header) const {
    for (const Color side : Colors) {
        if (side == Color::White || base[side] != base[Color::White]) {
            header.setTag(ControlTags[side], std::to_string(base[side].count()) +
                                                 (bonusIsDelay ? "d" : "+") +
                                                 std::to_string(bonus.count()));
        }
    }
}

Clock::Clock(const TimeControl& control, const GameHeader& header, TimeSource now)
    : m_control(control), m_now(std::move(now)), m_delayLeft(delayPerTurn()) {
    for (const Color side : Colors) {
        const QTime kept =
            QTime::fromString(QString::fromStdString(header.tag(TimeLeftTags[side])), TimeFormat);
        m_left[side] =
            kept.isValid() ? Milliseconds(kept.msecsSinceStartOfDay()) : control.base[side];
    }
}

Milliseconds Clock::left(Color side) const {
    const Milliseconds charged =
        m_running == side ? std::max(m_now() - m_runningSince - m_delayLeft, Milliseconds{})
                          : Milliseconds{};
    return std::max(m_left[side] - charged, Milliseconds{});
}

void Clock::run(std::optional<Color> side) {
    settle();
    m_running = side;
}

void Clock::completeTurn(Color side) {
    run(std::nullopt);
    m_left[side] += m_control.bonusIsDelay ? seconds{} : m_control.bonus;
    m_delayLeft = delayPerTurn();
}

void Clock::writeTimesTo(GameHeader& header) const {
    for (const Color side : Colors) {
        const auto time = static_cast<int>(std::min(left(side), LongestTime).count());
        header.setTag(TimeLeftTags[side],
                      QTime::fromMSecsSinceStartOfDay(time).toString(TimeFormat).toStdString());
    }
}

Milliseconds Clock::delayPerTurn() const {
    return m_control.bonusIsDelay ? m_control.bonus : seconds{};
}

void Clock::settle() {
    const Milliseconds now = m_now();
    if (m_running) {
        m_left[*m_running] = left(*m_running);
        m_delayLeft = std::max(m_delayLeft - (now - m_runningSince), Milliseconds{});
    }
    m_runningSince = now;
}

} // namespace hiki
