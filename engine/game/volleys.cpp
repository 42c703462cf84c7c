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

Volleys::Volleys(const Game& game, std::size_t eventCount) : m_rules(game.rules()) {
    m_firstEvent = eventCount;
    while (m_firstEvent > 0 && !isOnBoard(game.events()[m_firstEvent - 1]))
        --m_firstEvent;
    readBoard(game.positionAfter(m_firstEvent));
    for (std::size_t index = m_firstEvent; index < eventCount; ++index) {
        if (const auto* counted = std::get_if<Recount>(&game.events()[index]))
            recount(counted->side, counted->army);
        else
            add(std::get<CalledStrike>(game.events()[index]), index);
    }
}

bool Volleys::mustOpenVolley(const CalledStrike& strike) const {
    const PieceType striker = strike.facts.striker;
    return strike.facts.side != m_side ||
           m_struck[striker] >= std::max(army(strike.facts.side).pieces[striker], 1);
}

std::optional<Volleys::Lack> Volleys::lackOf(const CalledStrike& strike) const {
    if (army(strike.facts.side).pieces[strike.facts.striker] == 0)
        return Lack::Striker;
    if (army(opponentOf(strike.facts.side)).pieces[strike.facts.victim] == 0)
        return Lack::Victim;
    const auto token = tokenOf(strike.facts);
    return token && army(strike.facts.side).tokens[*token] == 0 ? std::optional(Lack::Token)
                                                                : std::nullopt;
}

std::vector<VolleyLine> Volleys::lines(Color side) const {
    std::vector<VolleyLine> lines;
    for (const bool waiting : {false, true}) {
        for (const VolleyLine& miss : m_misses[side]) {
            const int unspent = army(side).pieces[miss.facts.striker] -
                                (waiting ? struck({side, miss.facts.striker}) : 0);
            if (miss.waiting != waiting || unspent <= 0 || lackOf({miss.facts}))
                continue;
            const auto like = std::ranges::find_if(lines, [&](const VolleyLine& line) {
                return line.facts == miss.facts && line.waiting == waiting;
            });
            if (like != lines.end())
                *like = {miss.facts, std::min(like->count + 1, unspent),
                         like->doubtful || miss.doubtful, waiting};
            else if (lines.size() < MostLines)
                lines.push_back(miss);
        }
    }
    std::ranges::stable_sort(lines, std::greater(), [this](const VolleyLine& line) {
        const StrikeFacts& facts = line.facts;
        return std::tuple(facts.victim == PieceType::King, needOf(m_rules, facts).chance(),
                          facts.victim, facts.striker);
    });
    return lines;
}

std::vector<CalledStrike> Volleys::strikesOf(Color side, bool waiting,
                                             const std::optional<StrikeFacts>& only) const {
    std::vector<CalledStrike> strikes;
    ByPieceType<int> used = waiting ? m_struck : ByPieceType<int>{};
    for (const VolleyLine& line : lines(side)) {
        if (line.waiting != waiting || (only ? line.facts != *only : line.doubtful))
            continue;
        const PieceType striker = line.facts.striker;
        for (int left = line.doubtful ? 1 : line.count;
             left > 0 && used[striker]++ < army(side).pieces[striker]; --left)
            strikes.push_back({.facts = line.facts, .opensVolley = !waiting && strikes.empty()});
    }
    return strikes;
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
    const Color enemy = opponentOf(strike.facts.side);
    std::vector<VolleyLine>& misses = m_misses[strike.facts.side];
    if (strike.opensVolley || mustOpenVolley(strike)) {
        for (const Color side : Colors)
            std::erase_if(m_misses[side], std::mem_fn(&VolleyLine::waiting));
        for (VolleyLine& miss : misses)
            miss.waiting = true;
        m_side = strike.facts.side;
        m_firstEvent = index;
        m_struck = {};
    }
    ++m_struck[facts.striker];
    Army& own = m_armies[strike.facts.side];
    own.pieces[facts.striker] = std::max(own.pieces[facts.striker], 1);
    m_armies[enemy].pieces[facts.victim] = std::max(army(enemy).pieces[facts.victim], 1);

    const auto repeated = std::ranges::find_if(
        misses, [&](const VolleyLine& miss) { return miss.waiting && miss.facts == facts; });
    if (repeated != misses.end())
        misses.erase(repeated);
    if (const auto token = tokenOf(facts))
        own.tokens[*token] = std::max(own.tokens[*token] - 1, 0);
    else if (!strike.roll.hit())
        misses.push_back({.facts = facts, .count = 1});
    if (strike.roll.hit()) {
        Army rest = army(enemy);
        --rest.pieces[facts.victim];
        recount(enemy, rest);
    }
}

void Volleys::recount(Color side, const Army& army) {
    const auto hasFallen = [&](PieceType type) {
        return army.pieces[type] < m_armies[side].pieces[type];
    };
    for (VolleyLine& miss : m_misses[side])
        miss.doubtful = miss.doubtful || hasFallen(miss.facts.striker);
    for (VolleyLine& miss : m_misses[opponentOf(side)])
        miss.doubtful = miss.doubtful || hasFallen(miss.facts.victim);
    m_armies[side] = withTokensHeld(m_rules, army);
}

std::optional<int> Volleys::tokenOf(const StrikeFacts& facts) const {
    return facts.kind ? m_rules.tokenUsedBy(*facts.kind) : std::nullopt;
}

} // namespace hiki
