#pragma once

#include "app/history/search.h"
#include "engine/rules/catalog.h"

namespace hiki {

/// All that a card of the history can say in the app's own words.
std::vector<history::Label> cardLabels(const Catalog& catalog);

} // namespace hiki
