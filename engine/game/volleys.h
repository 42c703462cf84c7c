#pragma once

// What a game's events tell of a board that the app does not see.

#include "engine/game/game.h"

namespace hiki {

/// Like strikes that missed, and can be rolled again.
struct VolleyLine {
    StrikeFacts facts;
    int count = 0;
    /// A piece like its striker or its victim has fallen since.
    bool doubtful = false;
    /// It is from the volley before the one under way, and has not been rolled in this one.
    bool waiting = false;
};

/// The armies and the volleys after some events. The real board is the truth: a strike that these
/// say cannot be is taken to show that its striker and its victim exist.
class Volleys {
public:
    /// A side lists no more lines than this, so that all of them fit on a small screen.
    static constexpr std::size_t MostLines = 10;
    enum class Lack : std::uint8_t { Striker, Victim, Token };

    Volleys(const Game& game, std::size_t eventCount);
    explicit Volleys(const Game& game) : Volleys(game, game.events().size()) {}

    const Army& army(Color side) const { return m_armies[side]; }
    /// Whose volley the last strike was in.
    std::optional<Color> side() const { return m_side; }
    /// The index of that volley's first event.
    std::size_t firstEvent() const { return m_firstEvent; }
    /// How many of the kind have struck in it.
    int struck(Piece piece) const { return piece.color == m_side ? m_struck[piece.type] : 0; }

    /// Whether the strike cannot belong to the volley under way.
    bool mustOpenVolley(const CalledStrike& strike) const;
    /// What the armies lack for the strike, if anything.
    std::optional<Lack> lackOf(const CalledStrike& strike) const;

    /// The side's last volley less its hits and what uses a token, and what still waits of the one
    /// before. They are in the order of rolling.
    std::vector<VolleyLine> lines(Color side) const;
    /// The strikes of the side's lines that are not doubtful: the waiting ones, which go on with
    /// the volley, or else the others, which begin a new one. With `only`, those of that line, of
    /// which a doubtful one gives one strike.
    std::vector<CalledStrike> strikesOf(Color side, bool waiting,
                                        const std::optional<StrikeFacts>& only = {}) const;

private:
    void readBoard(const Position& position);
    void add(const CalledStrike& strike, std::size_t index);
    void recount(Color side, const Army& army);
    std::optional<int> tokenOf(const StrikeFacts& facts) const;

    const Rules& m_rules;
    ByColor<Army> m_armies;
    std::optional<Color> m_side;
    std::size_t m_firstEvent = 0;
    ByPieceType<int> m_struck;
    /// One for each miss, so with a count of 1.
    ByColor<std::vector<VolleyLine>> m_misses;
};

/// The army with no more tokens than it has pieces to hold them.
Army withTokensHeld(const Rules& rules, Army army);
/// After a pawn became that piece, which brings its tokens.
Army afterPromotion(const Rules& rules, Army army, PieceType type);
Army armyOn(const Position& position, Color side);

} // namespace hiki
