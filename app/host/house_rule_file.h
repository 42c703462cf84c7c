#pragma once

// A house rule as JSON, in the format of docs/house-rules.md. Every reader throws InputError with
// the key at fault.

#include "engine/house/house_rule.h"

#include <QString>

namespace hiki {

inline constexpr qint64 LargestHouseRule = 64 * 1024;

/// Whether it is one of the app's own.
bool hasIcon(const std::string& name);

HouseRule parseHouseRule(const QString& json);
/// The same with any words around it, as from a chat.
HouseRule houseRuleIn(const QString& text);
/// UTF-8 or UTF-16, as an editor saves it.
HouseRule readHouseRule(const QString& path);
/// The same rule always gives the same text, which has no line break.
QString compactTextOf(const HouseRule& rule);
/// For a file, with a line for each clause.
QString fileTextOf(const HouseRule& rule);

/// With its JSON, so that games carry it.
RuleSet ruleSetOf(const HouseRule& rule);
/// A catalog's reader.
RuleSet ruleSetIn(std::string_view json);

} // namespace hiki
