#include "engine/record/reader.h"

#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/notation/position_text.h"
#include "engine/record/dates.h"
#include "engine/record/game_text.h"
#include "engine/record/limits.h"
#include "engine/record/skipping.h"
#include "engine/record/tag_text.h"
#include "engine/record/tags.h"
#include "engine/record/typed_action.h"
#include "engine/rules/explain.h"
#include "engine/support/text.h"

#include <utility>

namespace hiki {
namespace {

constexpr std::array<std::string_view, 16> NoRules{
    "?",      "-",       "none", "no", "base",   "base rules", "basic", "standard",
    "normal", "default", "n/a",  "ei", "ei ole", "ei mitään",  "perus", "perussäännöt"};

bool hasDice(const RecordWord& word) {
    return word.text.find('/') != std::string::npos;
}

bool namesMate(std::string_view text) {
    const std::string lower = asciiLower(text);
    return lower.find("checkmate") != std::string::npos || lower == "mate" || lower == "matti" ||
           lower == "shakkimatti";
}

bool captures(const RecordWord& word) {
    return word.text.find_first_of("xX") != std::string::npos && looksLikeAction(word.text);
}

/// Players may have had a tag of that name for a rule in their own words.
bool isHouseRule(std::string_view lowerName, std::string_view value) {
    return lowerName.starts_with("houserule") && trimmed(value).starts_with('{');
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
            else if (isHouseRule(name, entry.tag.value))
                readHouseRule(entry.tag);
            else if (name != "rules" && name != "fen" && name != "setup")
                adoptTag(m_record.header, entry.tag);
            if (m_record.header.tags.size() > MostTags &&
                tidyTagsOf(m_record.header.tags).size() > MostTags)
                throw InputError(Message::tr("A game has at most %1 tags.").arg(MostTags));
        }
        if (seen.contains("winner"))
            readWinner(*seen["winner"]);
        if (seen.contains("rules") || !m_houseRules.empty())
            chooseRules(seen.contains("rules") ? seen["rules"] : nullptr);
        if (seen.contains("fen"))
            setUp(*seen["fen"], seen.contains("rules") || !m_houseRules.empty());
        m_line = m_lexed.line;
        if (m_lexed.words.empty() && !m_lexed.result && !seen.contains("result") &&
            m_record.header.result == Result::Unfinished)
            throw InputError(Message::tr("The game has neither moves nor a result."));
        if (m_lexed.words.empty() && !m_lexed.result && seen.size() == 1)
            throw InputError(Message::tr("This Result tag has no game. Tags go above the turns."));
        if (!seen.contains("fen"))
            m_lastNumbered = {0, 0};
    }

    /// A player's name or a colour. Beside a result it is a tag like any other.
    void readWinner(const RecordTag& entry) {
        GameHeader& header = m_record.header;
        if (header.result != Result::Unfinished ||
            m_lexed.result.value_or(Result::Unfinished) != Result::Unfinished)
            return;
        const std::string winner = asciiLower(trimmed(entry.tag.value));
        const auto names = [&](Color side, std::initializer_list<std::string_view> words) {
            return winner == asciiLower(trimmed(header.names[side])) ||
                   std::ranges::count(words, winner) > 0;
        };
        const bool white = names(Color::White, {"white", "valkea", "valkoinen", "valkeat"});
        if (winner.empty() || winner == "?" || winner == "-")
            return;
        m_line = entry.line;
        if (white == names(Color::Black, {"black", "musta", "mustat"}))
            throw InputError(Message::tr("The winner \"%1\" is neither of the two players.")
                                 .arg(entry.tag.value));
        header.result = winFor(colorOf(white));
        header.setTag(entry.tag.name, {});
    }

    void readVariant(std::string_view value) {
        const std::string variant = asciiLower(trimmed(value));
        m_saysHiki = variant == "hiki";
        // What chess programs write by default says nothing yet: the captures will tell.
        if (!m_saysHiki && !variant.empty() && variant != "standard" && variant != "from position")
            throw InputError(Message::tr("This is a game of \"%1\", not of Hiki.").arg(value));
    }

    void readHouseRule(const Tag& tag) {
        try {
            m_houseRules.push_back(m_catalog.readHouseRule(tag.value));
        } catch (const InputError& error) {
            throw InputError(Message::tr("%1: %2").arg(tag.name).arg(error.cause()));
        }
        if (std::ranges::count(m_houseRules, m_houseRules.back()->id, &RuleSet::id) > 1)
            throw InputError(Message::tr("\"%1\" is given twice.").arg(m_houseRules.back()->id));
    }

    /// A house rule that the record brings is on, whether its Rules tag says so or not.
    void chooseRules(const RecordTag* stated) {
        m_line = stated != nullptr ? stated->line : m_line;
        std::string ids = stated != nullptr ? asciiLower(withPlainSigns(stated->tag.value)) : "";
        if (std::ranges::count(NoRules, trimmed(ids)) > 0 && !m_catalog.find(trimmed(ids)))
            ids.clear();
        for (const SharedRuleSet& houseRule : m_houseRules)
            ids += ',' + houseRule->id;
        m_record.game = Game(m_catalog.parseRules(ids, m_houseRules));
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
        const std::vector<RecordWord>& words = m_lexed.words;
        const bool mayBeChess = !m_saysHiki && std::ranges::none_of(words, hasDice);
        m_record.game.addComment(0, m_lexed.openingComment);
        for (; m_wordsRead < words.size(); ++m_wordsRead) {
            const RecordWord word = wholeWord();
            m_line = word.line;
            try {
                readWord(word);
            } catch (const InputError& error) {
                if (mayBeChess && std::ranges::any_of(words, captures)) {
                    throw InputError(Message::tr(
                        "This is an ordinary chess game, not Hiki: its captures have no dice."));
                }
                throw InputError(Message::tr("%1: %2").arg(word.text).arg(error.cause()));
            }
        }
        if (mayBeChess && (m_lexed.saysMate || namesMate(m_record.header.tag("Termination")) ||
                           (!words.empty() && namesMate(words.back().comment))))
            throw InputError(Message::tr("This is an ordinary chess game: Hiki has no mate."));
    }

    /// The word that is due, joined with the next if it is the first half of "e2 - e4".
    RecordWord wholeWord() {
        const RecordWord& word = m_lexed.words[m_wordsRead];
        if (m_wordsRead + 1 == m_lexed.words.size() || !word.dashFollows)
            return word;
        const RecordWord& next = m_lexed.words[m_wordsRead + 1];
        if (next.number || next.isPosition || next.isArmy ||
            !isOnlyAnOrigin(m_record.game.position(), word.text))
            return word;
        ++m_wordsRead;
        RecordWord whole = next;
        whole.text = word.text + next.text;
        whole.number = word.number;
        return whole;
    }

    void readWord(const RecordWord& word) {
        Game& game = m_record.game;
        if (game.winner())
            throw InputError(whyOver());
        if (word.isPosition) {
            game.add(parseCorrection(m_catalog, game, word.text));
            m_lastNumbered.reset();
        } else if (word.isArmy || isCalledStrike(word.text)) {
            if (game.events().empty() && m_record.header.mode == Mode::Screen)
                m_record.header.mode = Mode::DiceOnly;
            game.add(word.isArmy ? Event(parseRecount(game.rules(), word.text))
                                 : parseCalled(game.rules(), word.text, word.opensVolley));
        } else {
            readAction(word);
        }
        game.setClock(game.events().size() - 1, word.clock);
        game.addComment(game.events().size(), word.comment);
    }

    void readAction(const RecordWord& word) {
        Game& game = m_record.game;
        if (word.number)
            checkNumber(*word.number);
        const std::string action =
            inCoordinates(game.rules(), game.position(), word.text, m_letters);
        game.add(parsePlayed(game.rules(), game.position(), action));
        if (game.position().inVolley() && !game.winner() && game.openHit() == nullptr &&
            (!word.commaFollows || commaEndsTurn()))
            game.add(PlayedAction{});
    }

    bool commaEndsTurn() const {
        if (m_wordsRead + 1 == m_lexed.words.size())
            return false;
        const RecordWord& next = m_lexed.words[m_wordsRead + 1];
        const Position& position = m_record.game.position();
        return !next.isPosition && !next.isArmy && !isOnlyAnOrigin(position, next.text) &&
               opensNextTurn(position, next.text);
    }

    /// A number may repeat, count half moves or be left out, but a leap shows that turns are lost.
    void checkNumber(int written) {
        const int actual = m_record.game.position().moveNumber;
        const auto last = std::exchange(m_lastNumbered, {{written, actual}});
        if (last && written - last->written > std::max(1, actual - last->actual)) {
            throw InputError(Message::tr("It has the number %1, but %2 is due. Is a turn missing?")
                                 .arg(written)
                                 .arg(last->written + std::max(1, actual - last->actual)));
        }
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

    struct Numbered {
        int written = 0;
        int actual = 0;
    };

    const Catalog& m_catalog;
    const LexedGame& m_lexed;
    Letters m_letters;
    int m_line;
    std::size_t m_wordsRead = 0;
    bool m_saysHiki = false;
    std::optional<Numbered> m_lastNumbered;
    std::vector<SharedRuleSet> m_houseRules;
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
    if (game == 0 && line > 0)
        return Message::tr("%1:%2: %3").arg(std::move(file)).arg(line).arg(cause);
    if (game > 0 && line == 0)
        return Message::tr("%1: game %2: %3").arg(std::move(file)).arg(game).arg(cause);
    if (game == 0)
        return Message::tr("%1: %2").arg(std::move(file)).arg(cause);
    return Message::tr("%1:%2: game %3: %4").arg(std::move(file)).arg(line).arg(game).arg(cause);
}

RecordReader::RecordReader(const Catalog& catalog, TextSource source, Listener listener)
    : m_catalog(catalog), m_text(std::move(source)), m_listener(std::move(listener)) {}

RecordReader::RecordReader(const Catalog& catalog, std::string_view text, Listener listener)
    : RecordReader(catalog, sourceOf(text), std::move(listener)) {}

std::optional<ReadRecord> RecordReader::next() {
    if (m_ended)
        return std::nullopt;
    std::vector<RecordFault> skipped;
    while (const auto lexed = m_text.isText() ? lexGame(m_text, skipped) : std::nullopt) {
        ReadRecord record = recordOf(m_catalog, *lexed);
        auto* bad = std::get_if<BadRecord>(&record);
        // Text above the first tag may happen to begin like a move.
        if (bad != nullptr && m_games == 0 && lexed->mayBeProse && m_text.next() == '[' &&
            !lexed->words.empty()) {
            addRemark(skipped, lexed->line, whySkipped(lexed->words.front().text));
            continue;
        }
        ++m_games;
        m_line = lexed->line;
        tell(skipped, 0);
        if (bad != nullptr) {
            bad->game = m_games;
        } else {
            GameHeader& header = std::get<GameRecord>(record).header;
            m_typedHeader = header;
            header.tags = tidyTagsOf(header.tags);
            header.date = header.date == UnknownDate ? "" : header.date;
            tell(lexed->remarks, m_games);
        }
        return record;
    }
    m_ended = true;
    if (m_games > 0) {
        tell(skipped, 0);
        return std::nullopt;
    }
    return BadRecord{.cause =
                         m_text.isText()
                             ? Message::tr("There is no game in it.")
                             : Message::tr("It is not a text file in UTF-8. Save it as UTF-8.")};
}

void RecordReader::tell(const std::vector<RecordFault>& remarks, int game) const {
    for (const RecordFault& remark : remarks) {
        if (m_listener)
            m_listener({remark.line, game, remark.cause});
    }
}

} // namespace hiki
