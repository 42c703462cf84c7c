#include "engine/notation/position_text.h"

#include "engine/board/names.h"
#include "engine/rules/apply.h"
#include "engine/support/text.h"

#include <cctype>

namespace hiki {
namespace {

constexpr std::string_view CastlingLetters = "KQkq";

using NamedFields = std::map<std::string_view, std::string_view>;

Square castlingRook(const Rules& rules, std::size_t letterIndex) {
    return squareAt(letterIndex % 2 == 0 ? FileCount - 1 : 0,
                    rules.rankFor(Colors[letterIndex / 2], 0));
}

void parseRank(std::string_view text, int rank, Board& board) {
    int file = 0;
    for (const char letter : text) {
        if (letter >= '1' && letter <= '8') {
            file += letter - '0';
            continue;
        }
        const auto type = parsePieceLetter(letter);
        if (!type) {
            throw InputError(Message::tr("Rank %1, \"%2\", has a letter that is no piece.")
                                 .arg(rank + 1)
                                 .arg(text));
        }
        if (file < FileCount)
            board.put(squareAt(file, rank), {letter < 'a' ? Color::White : Color::Black, *type});
        ++file;
    }
    if (file != FileCount)
        throw InputError(Message::tr("Rank %1 has %2 squares, not 8.").arg(rank + 1).arg(file));
}

Color parseSide(std::string_view text) {
    if (text != "w" && text != "b")
        throw InputError(Message::tr("The side to play is w or b, not \"%1\".").arg(text));
    return text == "w" ? Color::White : Color::Black;
}

Bitboard parseCastling(const Rules& rules, std::string_view text) {
    Bitboard rooks = 0;
    for (const char letter : text == "-" ? std::string_view() : text) {
        const std::size_t index = CastlingLetters.find(letter);
        if (index == std::string_view::npos)
            throw InputError(Message::tr("Castling rights are KQkq or -, not \"%1\".").arg(text));
        rooks |= bitOf(castlingRook(rules, index));
    }
    return rooks;
}

Square requireSquare(std::string_view text) {
    const auto square = parseSquare(text);
    if (!square)
        throw InputError(Message::tr("\"%1\" is not a square.").arg(text));
    return *square;
}

Bitboard parseSquares(std::string_view text) {
    Bitboard squares = 0;
    for (const std::string_view name : split(text == "-" ? std::string_view() : text, ","))
        squares |= bitOf(requireSquare(name));
    return squares;
}

int parseCounter(std::string_view text) {
    const auto count = parseCount(text, HighestCounter);
    if (!count) {
        throw InputError(Message::tr("A counter is a whole number from 0 to %1, not \"%2\".")
                             .arg(HighestCounter)
                             .arg(text));
    }
    return *count;
}

Position parseFenFields(const Rules& rules, const std::vector<std::string_view>& fields) {
    if (fields.size() < 4 || fields.size() > 6) {
        throw InputError(Message::tr(
            "A position is \"start\", or a board, side, castling rights, en passant square and two counters."));
    }
    Position position{.board = parsePlacement(fields[0])};
    if (position.board.ranks() != rules.ranks()) {
        throw InputError(Message::tr("The board has %1 ranks, but these rules play on %2.")
                             .arg(position.board.ranks())
                             .arg(rules.ranks()));
    }
    position.side = parseSide(fields[1]);
    position.castling = parseCastling(rules, fields[2]);
    if (fields[3] != "-")
        position.enPassant = requireSquare(fields[3]);
    if (fields.size() > 4)
        position.quietTurns = parseCounter(fields[4]);
    if (fields.size() > 5)
        position.moveNumber = std::max(1, parseCounter(fields[5]));
    return position;
}

void applyNamedFields(const Rules& rules, const NamedFields& fields, Position& position) {
    for (std::size_t index = 0; index < rules.tokens().size(); ++index)
        position.tokens[index] = position.board.pieces(rules.tokens()[index].holders);
    for (const auto& [name, value] : fields) {
        if (name == "spent")
            position.spent = parseSquares(value);
        else if (const auto token = findById(rules.tokens(), name))
            position.tokens[*token] = parseSquares(value);
        else if (name != "rules")
            throw InputError(Message::tr("No active rule set has a token \"%1\".").arg(name));
    }
}

std::string formatSquares(Bitboard squares) {
    std::vector<std::string> names;
    for (const Square square : SquaresOf(squares))
        names.push_back(nameOf(square));
    std::ranges::sort(names);
    return names.empty() ? "-" : join(names, ",");
}

std::string formatCastling(const Rules& rules, Bitboard rooks) {
    std::string text;
    for (std::size_t index = 0; index < CastlingLetters.size(); ++index) {
        if (contains(rooks, castlingRook(rules, index)))
            text += CastlingLetters[index];
    }
    return text.empty() ? "-" : text;
}

} // namespace

Board parsePlacement(std::string_view text) {
    const auto ranks = split(text, "/");
    const auto count = static_cast<int>(std::ranges::count(text, '/')) + 1;
    if (count != std::ssize(ranks))
        throw InputError(Message::tr("The board has a rank with nothing written in it."));
    if (count > MostRanks)
        throw InputError(Message::tr("The board has %1 ranks; the most is 8.").arg(count));
    Board board(count);
    for (int row = 0; row < count; ++row)
        parseRank(ranks[row], count - 1 - row, board);
    return board;
}

std::string formatPlacement(const Board& board) {
    std::string text;
    for (int rank = board.ranks() - 1; rank >= 0; --rank) {
        for (int file = 0; file < FileCount; ++file) {
            if (const auto piece = board.at(squareAt(file, rank))) {
                const char letter = letterOf(piece->type);
                text +=
                    piece->color == Color::White ? static_cast<char>(std::toupper(letter)) : letter;
            } else if (file > 0 && std::isdigit(text.back()) != 0) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        text += rank > 0 ? "/" : "";
    }
    return text;
}

namespace {

Setup parseFields(const Catalog& catalog, std::string_view text, SharedRules defaultRules,
                  bool isSketch) {
    if (text.size() > LongestPositionText) {
        throw InputError(
            Message::tr("A position has at most %1 characters.").arg(LongestPositionText));
    }
    std::vector<std::string_view> plain;
    NamedFields named;
    for (const std::string_view field : split(text, Whitespace)) {
        const std::size_t equals = field.find('=');
        if (equals == std::string_view::npos)
            plain.push_back(field);
        else if (!named.emplace(field.substr(0, equals), field.substr(equals + 1)).second)
            throw InputError(
                Message::tr("\"%1\" is given twice.").arg(field.substr(0, equals + 1)));
    }

    SharedRules rules = defaultRules ? std::move(defaultRules) : catalog.rules({});
    if (named.contains("rules"))
        rules = catalog.parseRules(named["rules"], rules->ruleSets());
    const bool isStart = plain.size() == 1 && plain.front() == "start";
    constexpr std::array<std::string_view, 4> Defaults{"", "w", "-", "-"};
    while (isSketch && !plain.empty() && plain.size() < Defaults.size())
        plain.push_back(Defaults[plain.size()]);
    Position position = isStart ? startPosition(*rules) : parseFenFields(*rules, plain);
    applyNamedFields(*rules, named, position);
    if (auto cause = isSketch ? std::nullopt : whyImpossible(*rules, position))
        throw InputError(std::move(*cause));
    return {rules, withoutIdleRights(*rules, position)};
}

} // namespace

Setup parsePosition(const Catalog& catalog, std::string_view text, SharedRules defaultRules) {
    return parseFields(catalog, text, std::move(defaultRules), false);
}

Setup parseSketch(const Catalog& catalog, std::string_view text, SharedRules defaultRules) {
    return parseFields(catalog, text, std::move(defaultRules), true);
}

std::string formatPosition(const Rules& rules, const Position& position) {
    std::vector<std::string> fields{formatPlacement(position.board),
                                    position.side == Color::White ? "w" : "b",
                                    formatCastling(rules, position.castling),
                                    position.enPassant ? nameOf(*position.enPassant) : "-",
                                    std::to_string(position.quietTurns),
                                    std::to_string(position.moveNumber)};
    if (!rules.ids().empty())
        fields.push_back("rules=" + join(rules.ids(), ","));
    for (std::size_t index = 0; index < rules.tokens().size(); ++index)
        fields.push_back(rules.tokens()[index].id + "=" + formatSquares(position.tokens[index]));
    if (position.inVolley())
        fields.push_back("spent=" + formatSquares(position.spent));
    return join(fields, " ");
}

} // namespace hiki
