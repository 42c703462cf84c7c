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

bool endsTurn(const Game& game, std::size_t eventIndex) {
    return game.positionAfter(eventIndex).side != game.positionAfter(eventIndex + 1).side;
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

ClockTimes clockTimesAfter(const GameRecord& record, std::size_t eventCount) {
    const auto control = TimeControl::of(record.header);
    const Milliseconds delay = control ? control->delay() : Milliseconds{};
    ClockTimes times{.delayLeft = delay};
    if (control)
        times.left = {{control->base[Color::White], control->base[Color::Black]}};
    for (std::size_t index = 0; index < eventCount; ++index) {
        const ClockReading reading = record.game.clocks()[index];
        ClockReading& left = times.left[record.game.positionAfter(index).side];
        if (endsTurn(record.game, index)) {
            left = reading;
            times.delayLeft = delay;
        } else if (reading) {
            times.delayLeft = std::clamp(*reading - left.value_or(*reading), Milliseconds{}, delay);
            left = *reading - times.delayLeft;
        }
    }
    return times;
}

Clock::Clock(const TimeControl& control, GameRecord& record, TimeSource now)
    : m_control(control), m_now(std::move(now)) {
    const ClockTimes times = clockTimesAfter(record, record.game.events().size());
    m_delayLeft = times.delayLeft;
    for (const Color side : Colors) {
        const QTime saved = QTime::fromString(
            QString::fromStdString(record.header.tag(TimeLeftTags[side])), TimeFormat);
        m_left[side] = saved.isValid() ? Milliseconds(saved.msecsSinceStartOfDay())
                                       : times.left[side].value_or(control.base[side]);
        // Time is charged only once the delay has run out.
        if (side == record.game.position().side && m_left[side] < times.left[side])
            m_delayLeft = {};
    }
    fillMissingReadings(record);
}

Milliseconds Clock::left(Color side) const {
    const Milliseconds charged =
        m_running == side ? std::max(m_now() - m_runningSince - m_delayLeft, Milliseconds{})
                          : Milliseconds{};
    return std::max(m_left[side] - charged, Milliseconds{});
}

void Clock::run(std::optional<Color> side) {
    const Milliseconds now = m_now();
    if (m_running) {
        m_left[*m_running] = left(*m_running);
        m_delayLeft = std::max(m_delayLeft - (now - m_runningSince), Milliseconds{});
    }
    m_runningSince = now;
    m_running = side;
}

void Clock::record(Game& game, std::size_t eventIndex) {
    run(std::nullopt);
    const Color side = game.positionAfter(eventIndex).side;
    if (!endsTurn(game, eventIndex)) {
        game.setClock(eventIndex, m_left[side] + m_delayLeft);
        return;
    }
    if (std::holds_alternative<PlayedAction>(game.events()[eventIndex]))
        m_left[side] += m_control.increment();
    m_delayLeft = m_control.delay();
    game.setClock(eventIndex, m_left[side]);
}

void Clock::rewind(GameRecord& record) {
    run(std::nullopt);
    const ClockTimes times = clockTimesAfter(record, record.game.events().size());
    for (const Color side : Colors)
        m_left[side] = times.left[side].value_or(m_left[side]);
    m_delayLeft = times.delayLeft;
    fillMissingReadings(record);
}

void Clock::writeTimesTo(GameHeader& header) const {
    for (const Color side : Colors) {
        const auto time = static_cast<int>(std::min(left(side), LongestTime).count());
        header.setTag(TimeLeftTags[side],
                      QTime::fromMSecsSinceStartOfDay(time).toString(TimeFormat).toStdString());
    }
}

/// Gives each side's last turn a reading, so that what is played from here on can be undone
/// exactly.
void Clock::fillMissingReadings(GameRecord& record) const {
    Game& game = record.game;
    ByColor<ClockReading> known = clockTimesAfter(record, game.events().size()).left;
    for (std::size_t index = game.events().size(); index-- > 0;) {
        if (const Color side = game.positionAfter(index).side;
            !known[side] && endsTurn(game, index))
            game.setClock(index, known[side] = m_left[side]);
    }
}

} // namespace hiki
