#pragma once

#include "engine/board/position.h"
#include "engine/rules/rule_set.h"

#include <memory>

namespace hiki {

inline constexpr int FewestRanks = 5;
inline constexpr std::size_t MostConditions = 16;
inline constexpr std::size_t MostStrikeKinds = 16;
inline constexpr std::size_t MostHitChoices = 16;
inline constexpr std::size_t MostHouseRules = 16;

using SharedRuleSet = std::shared_ptr<const RuleSet>;

/// A contribution together with the id of the rule set that made it.
template <typename Contribution>
struct Merged : Contribution {
    std::string ruleSet;
};

/// The base rules with some rule sets merged in, once, when a game starts. Contributions are sorted
/// by id, so the order of the rule sets never matters.
class Rules {
public:
    /// Throws InputError if the rule sets clash or pass one of the limits above.
    explicit Rules(std::vector<SharedRuleSet> ruleSets = {});

    /// The ids of the rule sets, sorted.
    const std::vector<std::string>& ids() const { return m_ids; }
    /// In the same order.
    const std::vector<SharedRuleSet>& ruleSets() const { return m_ruleSets; }
    /// The JSON of those that are house rules.
    std::vector<std::string> houseRules() const;
    /// Whether the sides are treated differently on purpose.
    bool isHandicap() const;

    int strengthOf(PieceType type) const { return m_strengths[type]; }
    const std::vector<Merged<Condition>>& conditions() const { return m_conditions; }
    const std::vector<Merged<Token>>& tokens() const { return m_tokens; }
    const std::vector<Merged<StrikeKind>>& strikeKinds() const { return m_strikeKinds; }
    const std::vector<Merged<HitChoice>>& hitChoices() const { return m_hitChoices; }
    const std::vector<StrikeBan>& bans() const { return m_bans; }

    bool hasBansFor(Piece striker) const { return m_hasBans[striker.color].contains(striker.type); }
    /// Those in which the piece may not make such an ordinary strike.
    DirectionSet bannedDirections(Piece striker, PieceType victim, int distance) const;

    /// The index of the token that a kind of strike uses up.
    std::optional<int> tokenUsedBy(int kind) const { return m_tokenOfKind[kind]; }
    bool mayEndEarly(const Position& position) const;

    int ranks() const { return m_ranks; }
    Bitboard squares() const { return ~Bitboard{0} >> (SquareCount - m_ranks * FileCount); }
    /// The rank that `color` calls its `nth`, counted from 0.
    int rankFor(Color color, int nth) const {
        return color == Color::White ? nth : m_ranks - 1 - nth;
    }
    Bitboard homeRank(Color color) const { return rankMask(rankFor(color, 0)); }
    Bitboard lastRank(Color color) const { return homeRank(opponentOf(color)); }

private:
    void merge(const RuleSet& ruleSet);
    void requireDistinctIds() const;

    std::vector<SharedRuleSet> m_ruleSets;
    std::vector<std::string> m_ids;
    ByPieceType<int> m_strengths{{1, 2, 2, 2, 3, 3}};
    std::vector<Merged<Condition>> m_conditions;
    std::vector<Merged<Token>> m_tokens;
    std::vector<Merged<StrikeKind>> m_strikeKinds;
    std::vector<Merged<HitChoice>> m_hitChoices;
    std::vector<StrikeBan> m_bans;
    ByColor<PieceSet> m_hasBans;
    std::vector<std::optional<int>> m_tokenOfKind;
    std::vector<decltype(RuleSet::mayEndEarly)> m_endVotes;
    int m_ranks = MostRanks;
};

using SharedRules = std::shared_ptr<const Rules>;

/// The index of the contribution with this id.
template <typename Contribution>
std::optional<int> findById(const std::vector<Contribution>& contributions, std::string_view id) {
    const auto found = std::ranges::find(contributions, id, &Contribution::id);
    if (found == contributions.end())
        return std::nullopt;
    return static_cast<int>(found - contributions.begin());
}

} // namespace hiki
