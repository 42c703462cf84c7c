#include "engine/record/typed_action.h"

#include "engine/board/names.h"
#include "engine/record/game_text.h"
#include "engine/rules/actions.h"
#include "engine/rules/castling.h"
#include "engine/support/text.h"

namespace hiki {
namespace {

constexpr std::string_view Digits = "0123456789";

/// What a word says of an action. The parts that it leaves out are 0.
struct Typed {
    char piece = 0;
    char file = 0;
    char rank = 0;
    char promotion = 0;
    bool strikes = false;
    Square to{};
    /// Suffixes and dice.
    std::string_view tail;

    bool isFull() const { return file != 0 && rank != 0; }
};

char lower(char letter) {
    return asciiLower({&letter, 1})[0];
}

char takeLast(std::string_view& text, std::string_view oneOf) {
    if (text.empty() || oneOf.find(text.back()) == std::string_view::npos)
        return 0;
    const char last = text.back();
    text.remove_suffix(1);
    return last;
}

/// Read from the back, where a piece letter cannot be taken for a file.
std::optional<Typed> parseTyped(std::string_view word) {
    std::string_view head = word.substr(0, word.find_first_of(":/"));
    Typed typed{.tail = word.substr(head.size())};
    typed.promotion = takeLast(head, "qrbndtlQRBNDTL");
    takeLast(head, "=");
    const auto to =
        head.size() < 2 ? std::nullopt : parseSquare(asciiLower(head.substr(head.size() - 2)));
    if (!to)
        return std::nullopt;
    typed.to = *to;
    head.remove_suffix(2);
    typed.strikes = lower(takeLast(head, "xX-")) == 'x' || word.find('/') != std::string_view::npos;
    typed.rank = takeLast(head, "12345678");
    // In "B1c3" case cannot tell a bishop from a file, and full coordinates come first.
    typed.file = lower(takeLast(head, typed.rank != 0 ? "abcdefghABCDEFGH" : "abcdefgh"));
    typed.piece = takeLast(head, typed.isFull() ? "PNBRQKSLTDpnbrqksltd" : "PNBRQKSLTD");
    return head.empty() ? std::optional(typed) : std::nullopt;
}

std::optional<PieceType> pieceOf(char letter, Letters letters) {
    const std::string_view all = letters == Letters::English ? "pnbrqk" : "srltdk";
    const std::size_t index = all.find(lower(letter));
    return index == std::string_view::npos ? std::nullopt : std::optional(PieceTypes[index]);
}

PieceType requirePiece(char letter, Letters letters) {
    if (const auto piece = pieceOf(letter, letters))
        return *piece;
    throw InputError(Message::tr("The game mixes English and Finnish piece letters."));
}

/// The file on which the king lands.
std::optional<int> castlingFile(std::string_view word) {
    std::string text = asciiLower(word);
    std::ranges::replace(text, '0', 'o');
    if (text != "o-o" && text != "o-o-o")
        return std::nullopt;
    return KingFile + (text == "o-o" ? 2 : -2);
}

std::optional<int> kindIn(const Rules& rules, std::string_view tail) {
    const std::string suffixes = asciiLower(tail.substr(0, tail.find('/')));
    for (const std::string_view suffix : split(suffixes, ":")) {
        if (const auto kind = findById(rules.strikeKinds(), suffix))
            return kind;
    }
    return std::nullopt;
}

Square onlyOrigin(const Rules& rules, const Position& position, const Typed& typed,
                  Letters letters) {
    const PieceType piece = typed.piece == 0 ? PieceType::Pawn : requirePiece(typed.piece, letters);
    const auto kind = kindIn(rules, typed.tail);
    std::optional<Square> origin;
    for (const Action action : ActionList(rules, position)) {
        if (action.isEnd() || action.to() != typed.to || action.isStrike() != typed.strikes ||
            action.kind() != kind || position.board.typeAt(action.from()) != piece ||
            (typed.file != 0 && fileOf(action.from()) != typed.file - 'a') ||
            (typed.rank != 0 && rankOf(action.from()) != typed.rank - '1'))
            continue;
        if (origin && origin != action.from()) {
            throw InputError(Message::tr("The pieces on %1 and %2 both fit. Write the square.")
                                 .arg(nameOf(*origin))
                                 .arg(nameOf(action.from())));
        }
        origin = action.from();
    }
    if (!origin)
        throw InputError(Message::tr("No piece can do that here."));
    return *origin;
}

Square statedOrigin(const Position& position, const Typed& typed, Letters letters) {
    const Square from = squareAt(typed.file - 'a', typed.rank - '1');
    if (typed.piece != 0 &&
        !contains(position.board.pieces(requirePiece(typed.piece, letters)), from))
        throw InputError(Message::tr("No such piece stands on %1.").arg(nameOf(from)));
    return from;
}

char promotionLetter(const Typed& typed, Letters letters) {
    // The notation's own small letters mean the same in every game.
    const bool isOwn = typed.isFull() && typed.promotion == lower(typed.promotion) &&
                       pieceOf(typed.promotion, Letters::English);
    return letterOf(requirePiece(typed.promotion, isOwn ? Letters::English : letters));
}

} // namespace

std::string bareWord(std::string_view typed) {
    std::string word = withPlainSigns(typed);
    const std::size_t numberEnd = word.find_first_not_of(Digits, word.starts_with('$') ? 1 : 0);
    if (numberEnd == std::string::npos)
        return {};
    if (word[numberEnd] == '.' || (word[numberEnd] == ':' && numberEnd > 0))
        word.erase(0, word.find_first_not_of(".:", numberEnd));
    if (const std::size_t at = word.find("e.p."); at != std::string::npos)
        word.erase(at, 4);
    if (word != "--" && word.find_first_not_of("+-=/xX") == std::string::npos)
        return {};
    // What is left of a dash or a cross with a space on one side.
    if (word != "--" && (word.ends_with('-') || word.ends_with('x')))
        word.pop_back();
    std::erase_if(
        word, [](char sign) { return sign == '!' || sign == '?' || sign == '+' || sign == '#'; });
    return word;
}

bool looksLikeAction(std::string_view word) {
    return parseTyped(word) || castlingFile(word) || isCalledStrike(word);
}

bool isOnlyAnOrigin(const Position& position, std::string_view word) {
    const auto typed = word.size() <= 3 ? parseTyped(word) : std::nullopt;
    return typed && !typed->strikes && contains(position.board.pieces(position.side), typed->to);
}

bool opensNextTurn(const Position& position, std::string_view word) {
    const auto typed = parseTyped(word);
    if (!typed)
        return castlingFile(word).has_value();
    return !typed->strikes || contains(position.board.pieces(position.side), typed->to);
}

std::string inCoordinates(const Rules& rules, const Position& position, std::string_view word,
                          Letters letters) {
    const auto typed = parseTyped(word);
    if (!typed) {
        const auto file = castlingFile(word);
        if (!file)
            return std::string(word);
        const int rank = rules.rankFor(position.side, 0);
        const Square home = squareAt(KingFile, rank);
        if (!contains(position.board.pieces(position.side, PieceType::King), home))
            throw InputError(Message::tr("No piece can do that here."));
        return nameOf(home) + nameOf(squareAt(*file, rank));
    }
    const Square from = typed->isFull() ? statedOrigin(position, *typed, letters)
                                        : onlyOrigin(rules, position, *typed, letters);
    std::string text = nameOf(from) + (typed->strikes ? "x" : "") + nameOf(typed->to);
    if (typed->promotion != 0)
        text += promotionLetter(*typed, letters);
    return text.append(typed->tail);
}

} // namespace hiki
