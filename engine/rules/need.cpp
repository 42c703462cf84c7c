#include "engine/rules/need.h"

namespace hiki {

std::array<int, MostDice> Need::targetsFor(std::span<const int> faces) const {
    assert(std::ssize(faces) == dice);
    std::array<int, MostDice> targets{DieFaces, DieFaces, DieFaces};
    // The lesser need goes to the best die that is not a six.
    std::size_t chosen = 0;
    for (std::size_t die = 1; die < faces.size(); ++die)
        chosen = faces[die] % DieFaces >= faces[chosen] % DieFaces ? die : chosen;
    targets[chosen] = face;
    return targets;
}

bool Need::isMetBy(std::span<const int> faces) const {
    const auto targets = targetsFor(faces);
    return std::equal(faces.begin(), faces.end(), targets.begin(), std::greater_equal());
}

int Need::diceThatDecide(std::span<const int> faces) const {
    std::array<int, MostDice> best{DieFaces, DieFaces, DieFaces};
    for (int seen = 1; seen < dice; ++seen) {
        best[seen - 1] = faces[seen - 1];
        if (!isMetBy(std::span(best).first(dice)))
            return seen;
    }
    return dice;
}

Need needOf(const Rules& rules, const StrikeFacts& facts) {
    Need need;
    if (facts.kind) {
        const StrikeKind& kind = rules.strikeKinds()[*facts.kind];
        need = {kind.dice, kind.need(facts.striker, facts.victim, facts.distance)};
    } else {
        need = {std::min(facts.distance, MostDice),
                BaseNeed + strengthGap(rules, facts.striker, facts.victim)};
    }
    for (std::size_t index = 0; index < rules.conditions().size(); ++index)
        need.face += facts.conditions[index] ? rules.conditions()[index].needChange : 0;
    need.face = std::clamp(need.face, 1, DieFaces);
    return need;
}

StrikeAssessor::StrikeAssessor(const Rules& rules, const Position& position)
    : m_rules(rules), m_board(position.board) {
    for (std::size_t index = 0; index < rules.conditions().size(); ++index)
        m_holds[index] = rules.conditions()[index].holds(m_board, opponentOf(position.side));
}

StrikeFacts StrikeAssessor::factsOf(Action strike) const {
    const Square victim = strike.victim();
    StrikeFacts facts{.striker = m_board.typeAt(strike.from()),
                      .victim = m_board.typeAt(victim),
                      .distance = distanceBetween(strike.from(), victim),
                      .kind = strike.kind(),
                      .conditions = {}};
    for (std::size_t index = 0; index < m_rules.conditions().size(); ++index) {
        facts.conditions[index] =
            contains(m_holds[index], victim) &&
            m_rules.conditions()[index].scope.covers(facts.striker, facts.victim, facts.distance);
    }
    return facts;
}

} // namespace hiki
