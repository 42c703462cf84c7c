#pragma once

#include "engine/rules/action.h"
#include "engine/rules/rules.h"

namespace hiki {

inline bool usesToken(const Rules& rules, Action strike) {
    const auto kind = strike.kind();
    return kind && rules.tokenUsedBy(*kind);
}

/// The strike that "Roll them all" rolls next: always a usual option, and never one that uses up a
/// token. Nothing if no such strike is left. It does not search.
std::optional<Action> nextInVolley(const Rules& rules, const Position& position);

} // namespace hiki
