#pragma once

// What a rule or a sentence can begin from. None of it has ids yet.

#include "engine/house/house_rule.h"

#include <QCoreApplication>

namespace hiki {

class Starters {
    Q_DECLARE_TR_FUNCTIONS(Starters)

public:
    /// One for each type of clause, named for what it does.
    static std::vector<HouseRule> sentences();
    static std::vector<HouseRule> examples();
};

} // namespace hiki
