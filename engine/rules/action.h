#pragma once

#include "engine/board/types.h"

#include <cassert>
#include <optional>

namespace hiki {

/// One decision of a player, in four bytes. What it does depends on the position.
class Action {
public:
    enum class Type : std::uint8_t { End, Move, Castling, Strike, EnPassant };

    /// Left unset, so that an empty ActionList costs nothing to make. `Action{}` is `end`.
    Action() = default;
    constexpr Action(Type type, Square from, Square to)
        : m_bits(place(from, From) | place(to, To) | place(type, TypeField)) {}

    static constexpr Action end() { return {Type::End, Square{}, Square{}}; }

    constexpr Type type() const { return static_cast<Type>(field(TypeField)); }
    constexpr bool isEnd() const { return type() == Type::End; }
    constexpr bool isStrike() const { return type() >= Type::Strike; }
    constexpr bool isMove() const { return !isEnd() && !isStrike(); }

    constexpr Square from() const { return static_cast<Square>(field(From)); }
    /// The square as it is written: for en passant, where the striker lands.
    constexpr Square to() const { return static_cast<Square>(field(To)); }
    constexpr Square victim() const {
        assert(isStrike());
        return type() == Type::EnPassant ? squareAt(fileOf(to()), rankOf(from())) : to();
    }

    constexpr std::optional<PieceType> promotion() const { return optional<PieceType>(Promotion); }
    /// An index into Rules::strikeKinds(); nothing for an ordinary strike.
    constexpr std::optional<int> kind() const { return optional<int>(Kind); }
    /// An index into Rules::hitChoices(); nothing for the usual end of a hit.
    constexpr std::optional<int> choice() const { return optional<int>(Choice); }

    constexpr Action promotingTo(PieceType type) const { return with(Promotion, indexOf(type)); }
    constexpr Action ofKind(int kind) const { return with(Kind, kind); }
    constexpr Action choosing(int choice) const { return with(Choice, choice); }

    /// The action without what is chosen after a hit. Strikes that agree in this are one roll.
    constexpr Action bare() const {
        Action action = *this;
        action.m_bits &= ~(maskOf(Promotion) | maskOf(Choice));
        return action;
    }

    /// Whether this is the option that stands for its roll: the usual end, and a queen if any.
    constexpr bool isUsualOption() const {
        return !choice() && promotion().value_or(PieceType::Queen) == PieceType::Queen;
    }

    constexpr bool operator==(const Action&) const = default;

private:
    struct Field {
        unsigned shift, width;
    };
    static constexpr Field From{0, 8}, To{8, 8}, TypeField{16, 3};
    static constexpr Field Promotion{19, 3}, Kind{22, 5}, Choice{27, 5};

    template <typename Value>
    static constexpr std::uint32_t place(Value value, Field at) {
        return static_cast<std::uint32_t>(value) << at.shift;
    }
    static constexpr std::uint32_t maskOf(Field at) { return place((1U << at.width) - 1, at); }
    constexpr std::uint32_t field(Field at) const { return (m_bits & maskOf(at)) >> at.shift; }

    // An optional field holds its value plus one.
    template <typename Value>
    constexpr std::optional<Value> optional(Field at) const {
        if (field(at) == 0)
            return std::nullopt;
        return static_cast<Value>(field(at) - 1);
    }
    constexpr Action with(Field at, int value) const {
        Action action = *this;
        action.m_bits = (m_bits & ~maskOf(at)) | place(value + 1, at);
        return action;
    }

    std::uint32_t m_bits;
};

} // namespace hiki
