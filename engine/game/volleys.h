#pragma once

// What a game's events tell of a board that the app does not see.

#include "engine/game/game.h"

namespace hiki {

/// The first of the events with no board that lead up to that many.
std::size_t startOfCalls(const Game& game, std::size_t eventCount);

/// The armies and the volleys after some events. The real board is the truth: a strike that these
/// say cannot be is taken to show that its striker and its victim exist.
class Volleys {
public:
    Volleys(const Game& game, std::size_t eventCount);
    explicit Volleys(const Game& game) : Volleys(game, game.events().size()) {}

    /// Takes in the event that comes next, which has no board.
    void follow(const Game& game, std::size_t index);

    const Army& army(Color side) const { return m_armies[side]; }
    int count(Piece piece) const { return army(piece.color).pieces[piece.type]; }
    /// Whose volley the last strike was in.
    std::optional<Color> side() const { return m_side; }
    /// The index of that volley's first event.
    std::size_t firstEvent() const { return m_firstEvent; }
    /// How many of the kind have struck in it.
    int struck(Piece piece) const { return piece.color == m_side ? m_struck[piece.type] : 0; }

    /// Whether the strike cannot belong to the volley under way.
    bool mustOpenVolley(const CalledStrike& strike) const;
    /// Its striker or its victim, if the armies have none.
    std::optional<Piece> lackOf(const StrikeFacts& facts) const;

private:
    void readBoard(const Position& position);
    void add(const CalledStrike& strike, std::size_t index);

    const Rules& m_rules;
    ByColor<Army> m_armies;
    std::optional<Color> m_side;
    std::size_t m_firstEvent = 0;
    ByPieceType<int> m_struck;
};

/// The army with no more tokens than it has pieces to hold them.
Army withTokensHeld(const Rules& rules, Army army);
/// After a pawn became that piece, which brings its tokens.
Army afterPromotion(const Rules& rules, Army army, PieceType type);
Army armyOn(const Position& position, Color side);

} // namespace hiki
