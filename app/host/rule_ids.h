#pragma once

#include "engine/house/house_rule.h"
#include "engine/rules/catalog.h"

namespace hiki {

/// With an id wherever one is lacking: made from its name, and taken by nothing in the catalog.
HouseRule withIds(HouseRule rule, const Catalog& catalog);
HouseRule withoutIds(HouseRule rule);
/// The id of the catalog's rule that says the same under the same name; empty if it has none.
std::string twinOf(const HouseRule& rule, const Catalog& catalog);
/// A rule from elsewhere never replaces one that is here: it gives up an id that is taken.
HouseRule asNewcomer(HouseRule rule, const Catalog& catalog);

} // namespace hiki
