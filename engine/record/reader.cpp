#include "engine/record/reader.h"

#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/notation/position_text.h"
#include "engine/record/game_text.h"
#include "engine/record/lexer.h"
#include "engine/record/limits.h"
#include "engine/record/tag_text.h"
#include "engine/record/tags.h"
#include "engine/record/typed_action.h"
#include "engine/rules/explain.h"
#include "engine/support/text.h"

namespace hiki {
namespace {

bool isOrdinaryChess(const std::vector<RecordWord>& words) {
    const auto hasDice = [](const RecordWord& word) {
        return word.text.find('/') != std::string::npos;
    };
    const auto captures = [](const RecordWord& word) {
        return word.text.find_first_of("xX") != std::string::npos && looksLikeAction(word.text);
    };
    return std::ranges::none_of(words, hasDice) && std::ranges::any_of(words, captures);
}

/// Holds a lexed game against the rules, with its piece letters in one language.
class Builder {
public:
    Builder(const Catalog& catalog, const LexedGame& lexed, Letters letters)
        : m_catalog(catalog), m_lexed(lexed), m_letters(letters), m_line(lexed.line) {}

    ReadRecord build() {
        try {
            readTags();
            readWords();
            settleResult();
            return std::move(m_record);
        } catch (const InputError& error) {
            return BadRecord{.line = m_line, .cause = error.cause()};
        }
    }

    std::size_t wordsRead() const { return m_wordsRead; }

private:
    void readTags() {
        std::map<std::string, const RecordTag*> seen;
        for (const RecordTag& entry : m_lexed.tags) {
            m_line = entry.line;
            const std::string name = asciiLower(entry.tag.name);
            const RecordTag* first = seen.emplace(name, &entry).first->second;
            if (isSingleTag(name) && first->tag.value != entry.tag.value)
                throw InputError(Message::tr("The tag %1 has two values.").arg(entry.tag.name));
            if (name == "variant")
                readVariant(entry.tag.value);
            else if (name == "rules")
                m_record.game =
                    Game(m_catalog.parseRules(asciiLower(withPlainSigns(entry.tag.value))));
            else if (name != "fen" && name != "setup")
                adoptTag(m_record.header, entry.tag);
            if (m_record.header.tags.size() > MostTags)
                throw InputError(Message::tr("A game has at most %1 tags.").arg(MostTags));
        }
        if (seen.contains("fen"))
            setUp(*seen["fen"], seen.contains("rules"));
        m_line = m_lexed.line;
        if (m_lexed.words.empty() && !m_lexed.result && !seen.contains("result"))
            throw InputError(Message::tr("The game has neither moves nor a result."));
    }

    void readVariant(std::string_view value) {
        const std::string variant = asciiLower(trimmed(value));
        m_saysHiki = variant == "hiki";
        // What chess programs write by default says nothing yet: the captures will tell.
        if (!m_saysHiki && !variant.empty() && variant != "standard" && variant != "from position")
            throw InputError(Message::tr("This is a game of \"%1\", not of Hiki.").arg(value));
    }

    void setUp(const RecordTag& fen, bool rulesAreStated) {
        m_line = fen.line;
        const SharedRules stated = m_record.game.sharedRules();
        Setup start = parsePosition(m_catalog, withPlainSigns(fen.tag.value), stated);
        if (rulesAreStated && start.rules->ids() != stated->ids())
            throw InputError(Message::tr("The position has other rule sets than the game."));
        m_record.game = Game(std::move(start));
    }

    void readWords() {
        for (const RecordWord& word : m_lexed.words) {
            m_line = word.line;
            try {
                readWord(word);
            } catch (const InputError& error) {
                if (!m_saysHiki && isOrdinaryChess(m_lexed.words)) {
                    throw InputError(Message::tr(
                        "This is an ordinary chess game, not Hiki: its captures have no dice."));
                }
                throw InputError(Message::tr("%1: %2").arg(word.text).arg(error.cause()));
            }
            ++m_wordsRead;
        }
    }

    void readWord(const RecordWord& word) {
        Game& game = m_record.game;
        if (game.winner())
            throw InputError(whyOver());
        if (word.isPosition) {
            game.add(parseCorrection(m_catalog, game, word.text));
        } else if (word.isArmy || isCalledStrike(word.text)) {
            if (game.events().empty() && m_record.header.mode == Mode::Screen)
                m_record.header.mode = Mode::DiceOnly;
            game.add(word.isArmy ? Event(parseRecount(game.rules(), word.text))
                                 : parseCalled(game.rules(), word.text, word.opensVolley));
        } else {
            const std::string action =
                inCoordinates(game.rules(), game.position(), word.text, m_letters);
            game.add(parsePlayed(game.rules(), game.position(), action));
            if (game.position().inVolley() && !word.commaFollows && !game.winner() &&
                game.openHit() == nullptr)
                game.add(PlayedAction{});
        }
        game.setClock(game.events().size() - 1, word.clock);
    }

    /// The tag, the last token and the board may each give the result, but not different ones.
    void settleResult() {
        m_line = m_lexed.result ? m_lexed.resultLine : m_line;
        Result& result = m_record.header.result;
        const Result written = m_lexed.result.value_or(Result::Unfinished);
        if (result == Result::Unfinished)
            result = written;
        if (written != Result::Unfinished && written != result) {
            throw InputError(Message::tr("The Result tag says %1, but the game ends in %2.")
                                 .arg(formatResult(result))
                                 .arg(formatResult(written)));
        }
        const auto winner = m_record.game.winner();
        if (!winner)
            return;
        if (result != Result::Unfinished && result != winFor(*winner)) {
            throw InputError(
                Message::tr("The result is given as %1, but the fallen king makes it %2.")
                    .arg(formatResult(result))
                    .arg(formatResult(winFor(*winner))));
        }
        result = winFor(*winner);
    }

    const Catalog& m_catalog;
    const LexedGame& m_lexed;
    Letters m_letters;
    int m_line;
    std::size_t m_wordsRead = 0;
    bool m_saysHiki = false;
    GameRecord m_record;
};

/// If neither language fits, the fault is the one of the language that got further.
ReadRecord recordOf(const Catalog& catalog, const LexedGame& lexed) {
    if (lexed.fault)
        return BadRecord{.line = lexed.fault->line, .cause = lexed.fault->cause};
    Builder english(catalog, lexed, Letters::English);
    ReadRecord record = english.build();
    if (std::holds_alternative<GameRecord>(record))
        return record;
    Builder finnish(catalog, lexed, Letters::Finnish);
    ReadRecord other = finnish.build();
    return finnish.wordsRead() > english.wordsRead() ? other : record;
}

} // namespace

Message BadRecord::describe(std::string_view fileName) const {
    // The name goes in whole, however long it is.
    Message file({}, std::string(fileName));
    if (game == 0)
        return Message::tr("%1: %2").arg(std::move(file)).arg(cause);
    return Message::tr("%1:%2: game %3: %4").arg(std::move(file)).arg(line).arg(game).arg(cause);
}

RecordReader::RecordReader(const Catalog& catalog, ByteSource source)
    : m_catalog(catalog), m_text(std::move(source)) {}

RecordReader::RecordReader(const Catalog& catalog, std::string_view bytes)
    : RecordReader(catalog, sourceOf(bytes)) {}

std::optional<ReadRecord> RecordReader::next() {
    if (m_ended)
        return std::nullopt;
    while (const auto lexed = m_text.isText() ? lexGame(m_text) : std::nullopt) {
        ReadRecord record = recordOf(m_catalog, *lexed);
        auto* bad = std::get_if<BadRecord>(&record);
        // Text above the first tag may happen to begin like a move.
        if (bad != nullptr && m_games == 0 && lexed->mayBeProse && m_text.ahead(1) == "[")
            continue;
        ++m_games;
        if (bad != nullptr)
            bad->game = m_games;
        return record;
    }
    m_ended = true;
    if (m_games > 0)
        return std::nullopt;
    return BadRecord{.cause = m_text.isText() ? Message::tr("There is no game in it.")
                                              : Message::tr("It is not a text file.")};
}

} // namespace hiki
