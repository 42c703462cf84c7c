#pragma once

#include "engine/rules/rule_set.h"

class QObject;

namespace hiki {

inline constexpr const char* Interface1 = "Hiki.RuleSetPlugin/1";

/// What a plugin that was built for interface 1 describes; nothing if it is not one.
std::optional<RuleSet> ruleSetOfInterface1(QObject& plugin);

} // namespace hiki
