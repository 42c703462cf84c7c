#include "engine/notation/called_text.h"

#include "engine/board/names.h"
#include "engine/notation/action_text.h"
#include "engine/rules/explain.h"
#include "engine/support/text.h"

#include <cctype>

namespace hiki {
namespace {

[[noreturn]] void refuseCalledStrike() {
    throw InputError(Message::tr("A strike with no board is written like w:RxP@3/626."));
}

char capitalOf(PieceType type) {
    return static_cast<char>(std::toupper(letterOf(type)));
}

} // namespace

std::string formatFacts(const Rules& rules, const StrikeFacts& facts) {
    std::string text{capitalOf(facts.striker), 'x', capitalOf(facts.victim), '@'};
    text += std::to_string(facts.distance);
    if (facts.kind)
        text += ":" + rules.strikeKinds()[*facts.kind].id;
    for (std::size_t index = 0; index < rules.conditions().size(); ++index)
        text += facts.conditions[index] ? ":" + rules.conditions()[index].id : "";
    return text;
}

StrikeFacts parseFacts(const Rules& rules, Color side, std::string_view text) {
    const std::string lower = asciiLower(text);
    const auto [head, names] = cutAt(lower, ':');
    if (head.size() != 5 || head[1] != 'x' || head[3] != '@')
        refuseCalledStrike();
    const auto striker = parsePieceLetter(head[0]);
    const auto victim = parsePieceLetter(head[2]);
    const auto distance = parseCount(head.substr(4), 9);
    if (!striker || !victim || !distance)
        refuseCalledStrike();
    StrikeFacts facts{side, *striker, *victim, *distance, std::nullopt, {}};
    for (const std::string_view id : split(names, ":"))
        addNamedFact(rules, id, facts);
    if (auto cause = whyImpossible(rules, facts))
        throw InputError(std::move(*cause));
    // What always holds may be named, and changes nothing.
    for (std::size_t index = 0; index < rules.conditions().size(); ++index)
        facts.conditions[index] = facts.conditions[index] && rules.conditions()[index].holds;
    return facts;
}

void addNamedFact(const Rules& rules, std::string_view id, StrikeFacts& facts) {
    if (const auto condition = findById(rules.conditions(), id)) {
        facts.conditions.set(*condition);
        return;
    }
    const auto kind = findById(rules.strikeKinds(), id);
    if (!kind)
        throw InputError(Message::tr("No active rule set offers \"%1\".").arg(id));
    if (facts.kind && facts.kind != kind)
        throw InputError(Message::tr("A strike is of one kind only."));
    facts.kind = kind;
}

std::string formatCalled(const Rules& rules, const CalledStrike& strike) {
    return (strike.facts.side == Color::White ? "w:" : "b:") + formatFacts(rules, strike.facts) +
           "/" + formatRoll(strike.roll);
}

CalledStrike parseCalled(const Rules& rules, std::string_view text, bool opensVolley) {
    const std::string lower = asciiLower(text);
    const auto [strikeText, dice] = cutAt(lower, '/');
    const auto [side, factsText] = cutAt(strikeText, ':');
    if (side != "w" && side != "b")
        refuseCalledStrike();
    const StrikeFacts facts =
        parseFacts(rules, side == "w" ? Color::White : Color::Black, factsText);
    return {facts, parseRoll(needOf(rules, facts), dice), opensVolley};
}

std::string formatRecount(const Rules& rules, const Recount& recount) {
    std::string text = recount.side == Color::White ? "w " : "b ";
    const std::size_t piecesStart = text.size();
    for (const PieceType type : PieceTypes)
        text.insert(piecesStart, recount.army.pieces[type], capitalOf(type));
    for (std::size_t token = 0; token < rules.tokens().size(); ++token)
        text += ' ' + rules.tokens()[token].id + '=' + std::to_string(recount.army.tokens[token]);
    return text;
}

Recount parseRecount(const Rules& rules, std::string_view text) {
    const std::string lower = asciiLower(text);
    const std::vector<std::string_view> fields = split(lower, Whitespace);
    const auto require = [](bool holds) {
        if (!holds)
            throw InputError(Message::tr("An army is written like w KQRBNPP arrow=1."));
    };
    require(fields.size() >= 2 && (fields[0] == "w" || fields[0] == "b"));
    Recount recount{.side = fields[0] == "w" ? Color::White : Color::Black};
    for (const char letter : fields[1]) {
        const auto type = parsePieceLetter(letter);
        require(type.has_value());
        ++recount.army.pieces[*type];
    }
    for (std::size_t field = 2; field < fields.size(); ++field) {
        const auto [id, digits] = cutAt(fields[field], '=');
        const auto token = findById(rules.tokens(), id);
        const auto count = parseCount(digits, Army::MostOfAKind);
        require(token && count);
        recount.army.tokens[*token] = *count;
    }
    return recount;
}

} // namespace hiki
