#include "engine/record/writer.h"

#include "engine/notation/position_text.h"
#include "engine/record/clock_text.h"
#include "engine/record/tag_text.h"
#include "engine/record/tags.h"
#include "engine/support/text.h"

#include <utility>

namespace hiki {
namespace {

constexpr std::size_t LineWidth = 80;

/// Joins events into turns, numbers them and wraps the lines.
class MoveWriter {
public:
    explicit MoveWriter(const GameText& game) : m_game(game) {
        if (!game.start.empty())
            adoptTurnOf(game.start);
    }

    std::string write(Result result) {
        for (std::size_t index = 0; index < m_game.events.size(); ++index)
            add(m_game.events[index],
                index < m_game.clocks.size() ? m_game.clocks[index] : std::nullopt);
        if (m_game.kingFell)
            flush();
        else
            interruptVolley();
        put(formatResult(result));
        return std::move(m_text);
    }

private:
    void add(const std::string& event, ClockReading clock) {
        if (const auto position = correctionIn(event)) {
            interruptVolley();
            m_turn = event;
            m_clock = clock;
            flush();
            adoptTurnOf(*position);
        } else if (isCalledStrike(event) || event.starts_with('{')) {
            interruptVolley();
            put(event);
        } else if (event.find('/') != std::string::npos) {
            m_turn += (m_turn.empty() ? number() : ",") + event;
            m_clock = clock;
        } else {
            if (m_turn.empty())
                m_turn = number() + event;
            m_clock = clock;
            flush();
            m_number += m_blackToPlay ? 1 : 0;
            m_blackToPlay = !m_blackToPlay;
        }
    }

    void adoptTurnOf(std::string_view position) {
        const std::vector<std::string_view> fields = split(position, " ");
        m_blackToPlay = fields.at(1) == "b";
        m_number = parseCount(fields.at(5), HighestCounter).value_or(1);
        m_numberIsDue = true;
    }

    std::string number() {
        const bool isDue = std::exchange(m_numberIsDue, false);
        if (m_blackToPlay && !isDue)
            return {};
        return std::to_string(m_number) + (m_blackToPlay ? "... " : ". ");
    }

    void interruptVolley() {
        if (!m_turn.empty())
            m_turn += ',';
        flush();
    }

    void flush() {
        if (!m_turn.empty())
            put(std::exchange(m_turn, {}));
        if (const ClockReading clock = std::exchange(m_clock, {}))
            put(clockCommentOf(*clock));
    }

    void put(std::string_view token) {
        if (m_text.size() > m_lineStart) {
            const bool fits = m_text.size() - m_lineStart + token.size() < LineWidth;
            m_text += fits ? ' ' : '\n';
            m_lineStart = fits ? m_lineStart : m_text.size();
        }
        m_text += token;
    }

    const GameText& m_game;
    std::string m_text;
    std::string m_turn;
    /// The time after the last event of `m_turn`.
    ClockReading m_clock;
    std::size_t m_lineStart = 0;
    int m_number = 1;
    bool m_blackToPlay = false;
    bool m_numberIsDue = true;
};

} // namespace

std::string writeRecord(const GameRecord& record) {
    return writeRecord(record.header, gameTextOf(record.game));
}

std::string writeRecord(const GameHeader& header, const GameText& game) {
    std::vector<Tag> tags = tagsOf(header);
    tags.push_back({"Variant", "Hiki"});
    if (!game.rules.empty())
        tags.push_back({"Rules", game.rules});
    if (!game.start.empty())
        tags.insert(tags.end(), {{"SetUp", "1"}, {"FEN", game.start}});
    std::string text;
    for (const Tag& tag : tags)
        text += formatTag(tag) + '\n';
    return text + '\n' + MoveWriter(game).write(header.result) + "\n\n";
}

} // namespace hiki
