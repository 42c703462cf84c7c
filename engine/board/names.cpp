#include "engine/board/names.h"

#include <cctype>

namespace hiki {
namespace {

constexpr std::string_view PieceLetters = "pnbrqk";

} // namespace

std::string nameOf(Square square) {
    return {static_cast<char>('a' + fileOf(square)), static_cast<char>('1' + rankOf(square))};
}

std::optional<Square> parseSquare(std::string_view text) {
    if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8')
        return std::nullopt;
    return squareAt(text[0] - 'a', text[1] - '1');
}

Message nameOf(PieceType type) {
    switch (type) {
    case PieceType::Pawn: return Message::tr("pawn");
    case PieceType::Knight: return Message::tr("knight");
    case PieceType::Bishop: return Message::tr("bishop");
    case PieceType::Rook: return Message::tr("rook");
    case PieceType::Queen: return Message::tr("queen");
    case PieceType::King: break;
    }
    return Message::tr("king");
}

std::optional<PieceType> parsePieceName(std::string_view english) {
    for (const PieceType type : PieceTypes) {
        if (nameOf(type).english() == english)
            return type;
    }
    return std::nullopt;
}

char letterOf(PieceType type) {
    return PieceLetters[indexOf(type)];
}

std::optional<PieceType> parsePieceLetter(char letterInAnyCase) {
    const int lower = std::tolower(static_cast<unsigned char>(letterInAnyCase));
    const std::size_t index = PieceLetters.find(static_cast<char>(lower));
    if (index == std::string_view::npos)
        return std::nullopt;
    return PieceTypes[index];
}

} // namespace hiki
