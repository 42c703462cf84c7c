#include "engine/game/volleys.h"

namespace hiki {

Army withTokensHeld(const Rules& rules, Army army) {
    for (std::size_t token = 0; token < rules.tokens().size(); ++token) {
        int holders = 0;
        for (const PieceType type : PieceTypes)
            holders += rules.tokens()[token].holders.contains(type) ? army.pieces[type] : 0;
        army.tokens[token] = std::min(army.tokens[token], holders);
    }
    return army;
}

Army afterPromotion(const Rules& rules, Army army, PieceType type) {
    --army.pieces[PieceType::Pawn];
    ++army.pieces[type];
    for (std::size_t token = 0; token < rules.tokens().size(); ++token)
        army.tokens[token] += rules.tokens()[token].holders.contains(type) ? 1 : 0;
    return withTokensHeld(rules, army);
}

Army armyOn(const Position& position, Color side) {
    Army army;
    for (const PieceType type : PieceTypes)
        army.pieces[type] = countOf(position.board.pieces(side, type));
    for (std::size_t token = 0; token < MostTokens; ++token)
        army.tokens[token] = countOf(position.tokens[token] & position.board.pieces(side));
    return army;
}

std::size_t startOfCalls(const Game& game, std::size_t eventCount) {
    while (eventCount > 0 && !isOnBoard(game.events()[eventCount - 1]))
        --eventCount;
    return eventCount;
}

Volleys::Volleys(const Game& game, std::size_t eventCount)
    : m_rules(game.rules()), m_firstEvent(startOfCalls(game, eventCount)) {
    readBoard(game.positionAfter(m_firstEvent));
    for (std::size_t index = m_firstEvent; index < eventCount; ++index)
        follow(game, index);
}

void Volleys::follow(const Game& game, std::size_t index) {
    if (const auto* counted = std::get_if<Recount>(&game.events()[index]))
        m_armies[counted->side] = withTokensHeld(m_rules, counted->army);
    else
        add(std::get<CalledStrike>(game.events()[index]), index);
}

bool Volleys::mustOpenVolley(const CalledStrike& strike) const {
    const PieceType striker = strike.facts.striker;
    return strike.facts.side != m_side ||
           m_struck[striker] >= std::max(army(strike.facts.side).pieces[striker], 1);
}

std::optional<Piece> Volleys::lackOf(const StrikeFacts& facts) const {
    for (const Piece piece : {facts.strikingPiece(), facts.struckPiece()}) {
        if (count(piece) == 0)
            return piece;
    }
    return std::nullopt;
}

void Volleys::readBoard(const Position& position) {
    for (const Color side : Colors)
        m_armies[side] = armyOn(position, side);
    for (const Square square : SquaresOf(position.spent)) {
        m_side = position.side;
        ++m_struck[position.board.typeAt(square)];
    }
}

void Volleys::add(const CalledStrike& strike, std::size_t index) {
    const StrikeFacts& facts = strike.facts;
    if (strike.opensVolley || mustOpenVolley(strike)) {
        m_side = facts.side;
        m_firstEvent = index;
        m_struck = {};
    }
    ++m_struck[facts.striker];
    Army& own = m_armies[facts.side];
    Army& enemy = m_armies[opponentOf(facts.side)];
    own.pieces[facts.striker] = std::max(own.pieces[facts.striker], 1);
    enemy.pieces[facts.victim] = std::max(enemy.pieces[facts.victim], 1);
    if (const auto token = tokenUsedBy(m_rules, facts))
        own.tokens[*token] = std::max(own.tokens[*token] - 1, 0);
    if (strike.roll.hit()) {
        --enemy.pieces[facts.victim];
        enemy = withTokensHeld(m_rules, enemy);
    }
}

} // namespace hiki
