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
    return {facts.kind ? rules.strikeKinds()[*facts.kind].dice : std::min(facts.distance, MostDice),
            std::clamp(unboundedFaceOf(rules, facts), 1, DieFaces)};
}

int unboundedFaceOf(const Rules& rules, const StrikeFacts& facts) {
    int face = facts.kind ? rules.strikeKinds()[*facts.kind].need(facts.striker, facts.victim,
                                                                  facts.distance)
                          : BaseNeed + strengthGap(rules, facts.striker, facts.victim);
    const ConditionSet counted = conditionsFor(rules, facts);
    for (std::size_t index = 0; index < rules.conditions().size(); ++index)
        face += counted[index] ? rules.conditions()[index].needChange : 0;
    return face;
}

ConditionSet conditionsFor(const Rules& rules, const StrikeFacts& facts) {
    ConditionSet counted;
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        const Condition& condition = rules.conditions()[index];
        counted[index] =
            (facts.conditions[index] || !condition.holds) && facts.isIn(condition.scope);
    }
    return counted;
}

std::vector<Distances> distancesOf(const Rules& rules) {
    std::vector<Distances> groups;
    for (int distance = 1; distance < FileCount; ++distance) {
        const auto changesHere = [distance](const auto& part) {
            return part.scope.nearest == distance || part.scope.farthest == distance - 1;
        };
        if (distance <= MostDice || std::ranges::any_of(rules.conditions(), changesHere) ||
            std::ranges::any_of(rules.bans(), changesHere) ||
            std::ranges::any_of(rules.hitChoices(), changesHere))
            groups.push_back({distance});
        groups.back().farthest = distance;
    }
    return groups;
}

StrikeAssessor::StrikeAssessor(const Rules& rules, const Position& position)
    : m_rules(rules), m_board(position.board), m_side(position.side) {
    for (std::size_t index = 0; index < rules.conditions().size(); ++index)
        m_holds[index] = piecesIn(rules.conditions()[index], m_board, opponentOf(m_side));
}

StrikeFacts StrikeAssessor::factsOf(Action strike) const {
    const Square victim = strike.victim();
    StrikeFacts facts{.side = m_side,
                      .striker = m_board.typeAt(strike.from()),
                      .victim = m_board.typeAt(victim),
                      .distance = distanceBetween(strike.from(), victim),
                      .kind = strike.kind(),
                      .conditions = {}};
    for (std::size_t index = 0; index < m_rules.conditions().size(); ++index) {
        facts.conditions[index] =
            contains(m_holds[index], victim) && facts.isIn(m_rules.conditions()[index].scope);
    }
    return facts;
}

} // namespace hiki
