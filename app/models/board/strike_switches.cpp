#include "app/models/board/strike_switches.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "engine/rules/explain.h"

namespace hiki {
namespace {

template <typename Offer>
ChoiceRow rowOf(const Offer& offer, bool on) {
    return {QString::fromStdString(offer.id), Wording::name(translated(offer.name).toStdString()),
            on, Wording::icon(offer.ruleSet, offer.icon)};
}

} // namespace

void StrikeSwitches::toggle(const Rules& rules, const QString& key) {
    if (const auto condition = findById(rules.conditions(), key.toStdString()))
        m_conditions.flip(*condition);
    else if (const auto kind = findById(rules.strikeKinds(), key.toStdString()))
        m_kind = m_kind == kind ? std::nullopt : kind;
}

std::vector<ChoiceRow> StrikeSwitches::rowsOf(const Rules& rules) const {
    std::vector<ChoiceRow> rows;
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        if (rules.conditions()[index].holds)
            rows.push_back(rowOf(rules.conditions()[index], m_conditions[index]));
    }
    for (int index = 0; index < std::ssize(rules.strikeKinds()); ++index)
        rows.push_back(rowOf(rules.strikeKinds()[index], m_kind == index));
    return rows;
}

std::optional<StrikeFacts> StrikeSwitches::factsAt(const Rules& rules, Piece striker,
                                                   PieceType victim, Distances distances) const {
    for (int distance = distances.nearest; distance <= distances.farthest; ++distance) {
        const StrikeFacts facts{striker.color, striker.type, victim,
                                distance,      m_kind,       m_conditions};
        if (!whyImpossible(rules, facts))
            return facts;
    }
    return std::nullopt;
}

} // namespace hiki
