#include "engine/rules/rules.h"

#include "engine/support/message.h"

#include <set>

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

template <typename Contribution>
void claimIds(std::set<std::string>& taken, const std::vector<Contribution>& contributions) {
    for (const Contribution& contribution : contributions) {
        if (!taken.insert(contribution.id).second) {
            throw InputError(
                Message::tr("These rule sets cannot be combined: the name \"%1\" is used twice.")
                    .arg(contribution.id));
        }
    }
}

} // namespace

Rules::Rules(const std::vector<RuleSet>& ruleSets) {
    for (const RuleSet& ruleSet : ruleSets)
        merge(ruleSet);
    std::ranges::sort(m_ids);
    requireDistinctIds();
    for (const StrikeKind& kind : m_strikeKinds)
        m_tokenOfKind.push_back(findById(m_tokens, kind.token));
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
    m_ranks = std::min(m_ranks, ruleSet.ranks);
    if (ruleSet.mayEndEarly != nullptr)
        m_endVotes.push_back(ruleSet.mayEndEarly);
}

void Rules::requireDistinctIds() const {
    std::set<std::string> positionFields;
    claimIds(positionFields, m_tokens);
    // These three share the suffixes of an action and the names of `odds --with`.
    std::set<std::string> strikeWords;
    claimIds(strikeWords, m_conditions);
    claimIds(strikeWords, m_strikeKinds);
    claimIds(strikeWords, m_hitChoices);
}

} // namespace hiki
