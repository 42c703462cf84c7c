#include "engine/notation/action_text.h"

#include "engine/board/names.h"
#include "engine/game/game.h"
#include "engine/rules/actions.h"
#include "engine/rules/explain.h"
#include "engine/support/text.h"

namespace hiki {
namespace {

constexpr std::string_view OpenSuffix = "open";

/// Castling and en passant are written like any other move or strike.
Action::Type typeOnBoard(const Rules& rules, const Position& position, Action written) {
    const Action::Type special =
        written.isStrike() ? Action::Type::EnPassant : Action::Type::Castling;
    const bool mayBeSpecial =
        written.isStrike() ? written.to() == position.enPassant
                           : contains(position.board.pieces(PieceType::King), written.from());
    if (mayBeSpecial &&
        ActionList(rules, position).contains({special, written.from(), written.to()}))
        return special;
    return written.type();
}

Action parseSquaresAndLetter(const Rules& rules, const Position& position, std::string_view text) {
    const bool isStrike = text.size() > 2 && text[2] == 'x';
    const std::size_t length = isStrike ? 5 : 4;
    const auto malformed = [] {
        return InputError(Message::tr("An action is written like e2e4, e4xd5/5 or end."));
    };
    if (text.size() != length && text.size() != length + 1)
        throw malformed();
    const auto from = parseSquare(text.substr(0, 2));
    const auto to = parseSquare(text.substr(length - 2, 2));
    const auto promotion = parsePieceLetter(text.back());
    if (!from || !to || (text.size() > length && !promotion))
        throw malformed();
    const Action written(isStrike ? Action::Type::Strike : Action::Type::Move, *from, *to);
    const Action action(typeOnBoard(rules, position, written), *from, *to);
    return promotion ? action.promotingTo(*promotion) : action;
}

void applySuffix(const Rules& rules, std::string_view suffix, PlayedAction& played) {
    if (!played.action.isStrike())
        throw InputError(Message::tr("Only a strike takes a suffix."));
    if (suffix == OpenSuffix)
        played.open = true;
    else if (const auto kind = findById(rules.strikeKinds(), suffix))
        played.action = played.action.ofKind(*kind);
    else if (const auto choice = findById(rules.hitChoices(), suffix))
        played.action = played.action.choosing(*choice);
    else
        throw InputError(Message::tr("No active rule set offers \"%1\".").arg(suffix));
}

/// Fills in what the notation lets a writer leave out.
PlayedAction completedStrike(const Rules& rules, const Position& position,
                             const PlayedAction& written, std::string_view dice) {
    const Action strike = written.action;
    const bool choiceWritten = strike != strike.bare();
    if (choiceWritten || optionsOf(rules, position, strike).empty())
        requireLegal(rules, position, strike);
    const Need need = StrikeAssessor(rules, position).needOf(strike);
    PlayedAction played = rolledStrike(rules, position, strike, parseRoll(need, dice));
    if (written.open) {
        if (!played.open || choiceWritten)
            throw InputError(Message::tr("Only a hit with a choice to make can be left open."));
    } else if (played.open || (choiceWritten && played.roll.hit())) {
        requireLegal(rules, position, strike);
        played.action = strike;
        played.open = false;
    }
    return played;
}

} // namespace

std::string formatAction(const Rules& rules, Action action) {
    if (action.isEnd())
        return "end";
    std::string text = nameOf(action.from()) + (action.isStrike() ? "x" : "") + nameOf(action.to());
    if (const auto promotion = action.promotion())
        text += letterOf(*promotion);
    if (const auto kind = action.kind())
        text += ":" + rules.strikeKinds()[*kind].id;
    if (const auto choice = action.choice())
        text += ":" + rules.hitChoices()[*choice].id;
    return text;
}

std::string formatNeed(Need need) {
    return "dice=" + std::to_string(need.dice) + " need=" + std::to_string(need.face) +
           " odds=" + std::to_string(need.ways()) + "/" + std::to_string(need.rolls());
}

std::string formatRoll(const Roll& roll) {
    if (roll.faces.empty())
        return roll.hit() ? "hit" : "miss";
    std::string text;
    for (const int face : roll.faces)
        text += static_cast<char>('0' + face);
    return roll.real ? text + 'r' : text;
}

Roll parseRoll(Need need, std::string_view text) {
    if (text == "hit" || text == "miss")
        return Roll::told(text == "hit" ? Outcome::Hit : Outcome::Miss);
    if (text.empty())
        throw InputError(Message::tr("A strike needs its dice after a slash, or /hit or /miss."));
    const bool real = text.ends_with('r');
    const std::string_view digits = text.substr(0, text.size() - (real ? 1 : 0));
    if (digits.find_first_not_of("123456") != std::string_view::npos)
        throw InputError(Message::tr("Dice show 1 to 6, not \"%1\".").arg(text));
    if (std::ssize(digits) != need.dice) {
        throw InputError(Message::tr("Wrong number of dice: this strike rolls %1, not %2.")
                             .arg(need.dice)
                             .arg(std::ssize(digits)));
    }
    std::vector<int> faces;
    for (const char digit : digits)
        faces.push_back(digit - '0');
    return Roll::of(need, std::move(faces), real);
}

std::string formatPlayed(const Rules& rules, const PlayedAction& played) {
    if (!played.action.isStrike())
        return formatAction(rules, played.action);
    const bool chosen = played.roll.hit() && !played.open;
    std::string text = formatAction(rules, chosen ? played.action : played.action.bare());
    if (played.open)
        text.append(":").append(OpenSuffix);
    return text + "/" + formatRoll(played.roll);
}

PlayedAction parsePlayed(const Rules& rules, const Position& position, std::string_view text) {
    const std::string lower = asciiLower(text);
    const auto [actionText, dice] = cutAt(lower, '/');
    const auto [squares, suffixes] = cutAt(actionText, ':');
    PlayedAction played;
    if (squares != "end")
        played.action = parseSquaresAndLetter(rules, position, squares);
    for (const std::string_view suffix : split(suffixes, ":"))
        applySuffix(rules, suffix, played);
    if (played.action.isStrike())
        return completedStrike(rules, position, played, dice);
    requireLegal(rules, position, played.action);
    if (actionText.size() < lower.size())
        throw InputError(Message::tr("Only a strike has dice."));
    return played;
}

} // namespace hiki
