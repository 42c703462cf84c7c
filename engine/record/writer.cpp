#include "engine/record/writer.h"

#include "engine/notation/position_text.h"
#include "engine/record/clock_text.h"
#include "engine/record/tag_text.h"
#include "engine/record/tags.h"
#include "engine/support/text.h"

#include <utility>

namespace hiki {
namespace {

constexpr std::size_t LongestLine = 79;

/// Joins events into turns and numbers them. Each turn and each comment is one token.
class MoveWriter {
public:
    explicit MoveWriter(const GameText& game) : m_game(game) {
        if (!game.start.empty())
            adoptTurnOf(game.start);
    }

    std::vector<std::string> write(Result result) {
        putComments();
        for (const std::string& event : m_game.events) {
            const std::size_t index = m_added++;
            add(event, index < m_game.clocks.size() ? m_game.clocks[index] : std::nullopt);
        }
        if (m_game.kingFell)
            flush();
        else
            interruptVolley();
        putComments();
        put(formatResult(result));
        return std::move(m_tokens);
    }

private:
    void add(const std::string& event, ClockReading clock) {
        if (const auto position = correctionIn(event)) {
            interruptVolley();
            m_turn = event;
            m_clock = clock;
            flush();
            putComments();
            adoptTurnOf(*position);
        } else if (isCalledStrike(event) || event.starts_with('{')) {
            interruptVolley();
            put(event);
            putComments();
        } else if (event.find('/') != std::string::npos) {
            m_turn += (m_turn.empty() ? number() : ",") + event;
            m_clock = clock;
        } else {
            if (m_turn.empty())
                m_turn = number() + event;
            m_clock = clock;
            flush();
            putComments();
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

    /// Those inside a turn wait for its end.
    void putComments() {
        std::vector<std::string> due;
        for (; m_comment != m_game.comments.end() && m_comment->first <= m_added; ++m_comment)
            due.push_back(m_comment->second);
        if (!due.empty())
            put('{' + join(due, " ") + '}');
    }

    void put(std::string_view token) { m_tokens.emplace_back(token); }

    const GameText& m_game;
    Comments::const_iterator m_comment = m_game.comments.begin();
    std::vector<std::string> m_tokens;
    std::string m_turn;
    /// The time after the last event of `m_turn`.
    ClockReading m_clock;
    std::size_t m_added = 0;
    int m_number = 1;
    bool m_blackToPlay = false;
    bool m_numberIsDue = true;
};

/// Cuts a token that is too long for a line at a space, or after a volley's comma.
void addInParts(std::vector<std::string>& parts, std::string_view token) {
    const char seam = token.starts_with('{') ? ' ' : ',';
    while (token.size() > LongestLine) {
        std::size_t at = token.rfind(seam, LongestLine - 1);
        // A line that began with a bracket would be taken for a tag.
        while (at != std::string_view::npos && at > 0 && token[at + 1] == '[')
            at = token.rfind(seam, at - 1);
        if (at == std::string_view::npos || at == 0)
            break;
        parts.emplace_back(token.substr(0, at + (seam == ',' ? 1 : 0)));
        token.remove_prefix(at + 1);
    }
    if (!token.empty())
        parts.emplace_back(token);
}

std::string recordTextOf(std::vector<Tag> tags, const GameText& game,
                         const std::vector<std::string>& tokens, std::size_t longestLine) {
    tags.push_back({"Variant", "Hiki"});
    if (!game.rules.empty())
        tags.push_back({"Rules", game.rules});
    for (std::size_t index = 0; index < game.houseRules.size(); ++index)
        tags.push_back({"HouseRule" + std::to_string(index + 1), game.houseRules[index]});
    if (!game.start.empty())
        tags.insert(tags.end(), {{"SetUp", "1"}, {"FEN", game.start}});
    std::string text;
    for (const Tag& tag : tags)
        text += formatTag(tag) + '\n';
    text += '\n';
    std::size_t lineStart = text.size();
    for (const std::string& token : tokens) {
        if (text.size() > lineStart) {
            const bool fits = text.size() - lineStart + token.size() < longestLine;
            text += fits ? ' ' : '\n';
            lineStart = fits ? lineStart : text.size();
        }
        text += token;
    }
    return text + "\n\n";
}

} // namespace

std::string writeRecord(const GameRecord& record) {
    return writeRecord(record.header, gameTextOf(record.game));
}

std::string writeRecord(const GameHeader& header, const GameText& game) {
    std::vector<std::string> parts;
    for (const std::string& token : MoveWriter(game).write(header.result))
        addInParts(parts, token);
    return withControlsEscaped(recordTextOf(tagsOf(header), game, parts, LongestLine));
}

std::string identityOf(GameHeader typed, GameText game) {
    game.clocks.clear();
    game.comments.clear();
    std::vector<Tag>& tags = typed.tags;
    std::ranges::stable_sort(tags, {}, &Tag::name);
    const std::vector<Tag> fields = fieldTagsOf(typed);
    tags.insert(std::ranges::find_if(
                    tags, [](const Tag& tag) { return tag.name != "Event" && tag.name != "Site"; }),
                fields.begin(), fields.end());
    return recordTextOf(std::move(tags), game, MoveWriter(game).write(typed.result),
                        LongestLine + 1);
}

} // namespace hiki
