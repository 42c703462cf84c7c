#include "engine/rules/rules.h"

#include "engine/support/message.h"

#include <map>

namespace hiki {
namespace {

template <typename Contribution>
void mergeInto(std::vector<Merged<Contribution>>& merged, const std::vector<Contribution>& added,
               const RuleSet& ruleSet, std::size_t most, Message what) {
    for (const Contribution& contribution : added)
        merged.push_back({contribution, ruleSet.id});
    if (merged.size() > most) {
        throw InputError(Message::tr("These rule sets together have too many %1; the limit is %2.")
                             .arg(std::move(what))
                             .arg(static_cast<int>(most)));
    }
    std::ranges::sort(merged, {}, &Contribution::id);
}

/// `owners` has the rule set of each id that is taken.
template <typename Contribution>
void claimIds(std::map<std::string, std::string>& owners,
              const std::vector<Merged<Contribution>>& contributions) {
    for (const auto& contribution : contributions) {
        const auto [owner, isNew] = owners.emplace(contribution.id, contribution.ruleSet);
        if (isNew)
            continue;
        Message cause =
            owner->second == contribution.ruleSet
                ? Message::tr("The id \"%1\" is used twice in \"%2\".")
                : Message::tr("\"%2\" and \"%3\" cannot be combined: both use the id \"%1\".");
        throw InputError(
            std::move(cause).arg(contribution.id).arg(owner->second).arg(contribution.ruleSet));
    }
}

} // namespace

Rules::Rules(std::vector<SharedRuleSet> ruleSets) : m_ruleSets(std::move(ruleSets)) {
    std::ranges::sort(m_ruleSets, {}, &RuleSet::id);
    for (const SharedRuleSet& ruleSet : m_ruleSets)
        merge(*ruleSet);
    requireDistinctIds();
    if (houseRules().size() > MostHouseRules)
        throw InputError(Message::tr("A game has at most %1 house rules.").arg(MostHouseRules));
    for (const StrikeKind& kind : m_strikeKinds)
        m_tokenOfKind.push_back(findById(m_tokens, kind.token));
}

std::vector<std::string> Rules::houseRules() const {
    std::vector<std::string> texts;
    for (const SharedRuleSet& ruleSet : m_ruleSets) {
        if (!ruleSet->houseRule.empty())
            texts.push_back(ruleSet->houseRule);
    }
    return texts;
}

bool Rules::isHandicap() const {
    const auto isOneSided = [](const auto& part) { return part.scope.by.has_value(); };
    return std::ranges::any_of(m_ruleSets, &RuleSet::isHandicap) ||
           std::ranges::any_of(m_conditions, isOneSided) || std::ranges::any_of(m_bans, isOneSided);
}

DirectionSet Rules::bannedDirections(Piece striker, PieceType victim, int distance) const {
    DirectionSet directions;
    for (const StrikeBan& ban : m_bans) {
        if (ban.scope.covers(striker.type, victim, distance) && ban.scope.isFor(striker.color))
            directions = directions | ban.directions;
    }
    return directions;
}

bool Rules::mayEndEarly(const Position& position) const {
    const VolleyState volley{position.board, position.side, position.spent};
    return std::ranges::all_of(m_endVotes, [&](auto vote) { return vote(volley); });
}

void Rules::merge(const RuleSet& ruleSet) {
    m_ids.push_back(ruleSet.id);
    for (const StrengthChange& change : ruleSet.strengthChanges)
        m_strengths[change.piece] += change.amount;
    mergeInto(m_conditions, ruleSet.conditions, ruleSet, MostConditions, Message::tr("conditions"));
    mergeInto(m_tokens, ruleSet.tokens, ruleSet, MostTokens, Message::tr("tokens"));
    mergeInto(m_strikeKinds, ruleSet.strikeKinds, ruleSet, MostStrikeKinds,
              Message::tr("kinds of strike"));
    mergeInto(m_hitChoices, ruleSet.hitChoices, ruleSet, MostHitChoices,
              Message::tr("choices after a hit"));
    for (const StrikeBan& ban : ruleSet.bans) {
        m_bans.push_back(ban);
        for (const Color side : Colors) {
            if (ban.scope.isFor(side))
                m_hasBans[side] = m_hasBans[side] | ban.scope.strikers;
        }
    }
    m_ranks = std::min(m_ranks, ruleSet.ranks);
    if (ruleSet.mayEndEarly != nullptr)
        m_endVotes.push_back(ruleSet.mayEndEarly);
}

void Rules::requireDistinctIds() const {
    std::map<std::string, std::string> positionFields;
    claimIds(positionFields, m_tokens);
    // These three share the suffixes of an action and the names of `odds --with`.
    std::map<std::string, std::string> strikeWords;
    claimIds(strikeWords, m_conditions);
    claimIds(strikeWords, m_strikeKinds);
    claimIds(strikeWords, m_hitChoices);
}

} // namespace hiki
