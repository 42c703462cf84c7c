#include "app/history/search.h"

#include "app/history/names.h"

namespace hiki::history {
namespace {

constexpr int MostSearchWords = 20;
constexpr int LongestSearchWord = 100;

/// The day, month, year, hour, minute and length, as a search's words are written.
constexpr const char* NumbersOfGame =
    "printf(' %s %s %s %s %s %d', ltrim(substr(g.date, 9, 2), '0'), ltrim(substr(g.date, 6, 2), '0'), "
    "substr(g.date, 1, 4), substr(g.time, 1, 1) * 10 + substr(g.time, 2, 1), substr(g.time, 4, 2), g.turns)";

} // namespace

Label Label::ofRuleSet(const QString& words, const QString& id) {
    if (id.contains('#'))
        return {words, "EXISTS (SELECT 1 FROM rule_keys WHERE game_id = g.id AND key = ?)", {id}};
    return {words, "instr(',' || g.rules || ',', ?)", {',' + id + ','}};
}

Label Label::ofSeat(const QString& words, Color side, int computerLevel) {
    return {words,
            QString("%1.player_id ISNULL AND %1.level = ?").arg(side == Color::White ? 'w' : 'b'),
            {computerLevel}};
}

Label Label::ofEnd(const QString& words, Result result, Termination termination) {
    return {words, "g.result = ? AND g.termination = ?", {indexOf(result), indexOf(termination)}};
}

Label Label::ofLength(const QString& words, bool isDiceOnly, bool isEmpty) {
    return {words,
            "(g.mode = ?) = ? AND (g.turns = 0) = ?",
            {indexOf(Mode::DiceOnly), isDiceOnly, isEmpty}};
}

Label Label::ofMonth(const QString& words, int month) {
    if (month == 0)
        return {words, "g.place < '0001'"};
    return {words, "CAST(substr(g.date, 6, 2) AS INTEGER) = ?", {month}};
}

Label Label::ofUnrated(const QString& words) {
    return {words, "g.id IN (SELECT game_id FROM unrated_games)"};
}

Label Label::ofEvening(const QString& words) {
    return {words, "g.id IN (SELECT game_id FROM evening_games)"};
}

std::vector<Label> conditionsFor(const QString& search, const std::vector<Label>& labels) {
    if (!search.trimmed().isEmpty() && searchWordsOf(search).trimmed().isEmpty())
        return {{search, "0"}};
    const QString named = " IN (SELECT player_id FROM identities WHERE instr(search, ?))";
    const QString inStoredText =
        "instr(' ' || g.search, ?) OR w.player_id" + named + " OR b.player_id" + named;
    std::vector<Label> conditions;
    for (const QString& typed :
         search.simplified().split(' ', Qt::SkipEmptyParts).mid(0, MostSearchWords)) {
        const QString word = searchWordsOf(typed.left(LongestSearchWord));
        Label found{word, inStoredText, QVariantList(3, word)};
        if (word.size() > 1 && word[1].isDigit()) {
            found.condition += QString(" OR instr(%1, ?)").arg(NumbersOfGame);
            found.values << word;
        }
        for (const Label& label : labels) {
            if (word.size() > 1 && searchWordsOf(label.words).contains(word)) {
                found.condition += " OR " + label.condition;
                found.values += label.values;
            }
        }
        conditions.push_back(std::move(found));
    }
    return conditions;
}

} // namespace hiki::history
