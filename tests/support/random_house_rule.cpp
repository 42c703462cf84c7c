#include "tests/support/random_house_rule.h"

#include "tests/support/fixtures.h"

namespace hiki::test {
namespace {

class ClauseDrawer {
public:
    explicit ClauseDrawer(std::mt19937& random) : m_random(random) {}

    int between(int least, int most) {
        return least + static_cast<int>(m_random() % (most - least + 1));
    }

    Clause clause(const std::string& id) {
        Clause clause{.type = static_cast<Clause::Type>(between(0, indexOf(Clause::Type::Ranks))),
                      .id = id,
                      .pieces = someOf(PieceTypes),
                      .scope = {someOf(PieceTypes), someOf(PieceTypes)},
                      .when = static_cast<Clause::When>(between(0, indexOf(Clause::When::FarHalf))),
                      .friends = someOf(PieceTypes),
                      .directions = someOf(StrikeDirections),
                      .dice = between(1, MostDice),
                      .reach = static_cast<Clause::Reach>(between(0, 2)),
                      .once = between(0, 1) == 1,
                      .ranks = between(FewestRanks, MostRanks)};
        clause.change = between(-clause.largestChange(), clause.largestChange());
        std::ranges::generate(clause.needs.values, [this] { return between(1, DieFaces); });
        StrikeScope& scope = clause.scope;
        if (between(0, 1) == 1) {
            scope.nearest = between(1, 4);
            scope.farthest = between(scope.nearest, FileCount - 1);
        }
        if (clause.has(Clause::Key::By) && between(0, 3) == 0)
            scope.by = Colors[between(0, 1)];
        if (clause.isChoice())
            scope.strikers =
                scope.strikers.without(PieceType::Pawn).with(PieceTypes[between(1, 5)]);
        return clause;
    }

private:
    template <typename Enum, std::size_t Count>
    EnumSet<Enum, Count> someOf(const std::array<Enum, Count>& members) {
        if (between(0, 2) == 0)
            return EnumSet<Enum, Count>::all();
        EnumSet<Enum, Count> set;
        for (int count = between(1, 3); count > 0; --count)
            set = set.with(members[m_random() % Count]);
        return set;
    }

    std::mt19937& m_random;
};

} // namespace

HouseRule randomHouseRule(const std::string& id, std::mt19937& random) {
    ClauseDrawer draw(random);
    HouseRule rule{.id = id, .name = "Rule " + id};
    for (int count = draw.between(1, 4); count > 0; --count)
        rule.clauses.push_back(draw.clause(id + '-' + std::to_string(count)));
    return rule;
}

SharedRules randomRules(std::mt19937& random) {
    std::vector<SharedRuleSet> ruleSets = catalog().ruleSets();
    std::erase_if(ruleSets, [&](const SharedRuleSet&) { return random() % 3 != 0; });
    for (auto count = 1 + random() % 3; count > 0; --count) {
        const HouseRule rule = randomHouseRule("h" + std::to_string(count), random);
        ruleSets.push_back(catalog().readHouseRule(compactTextOf(rule).toStdString()));
    }
    return std::make_shared<const Rules>(ruleSets);
}

} // namespace hiki::test
