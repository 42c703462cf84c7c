#pragma once

// One PGN tag as text. Readers throw InputError.

#include "engine/game/record.h"

namespace hiki {

/// Whether a line is meant as a tag, rather than as prose in brackets.
bool startsTag(std::string_view line);
/// The tag at the start of a line, and its length there.
std::pair<Tag, std::size_t> parseTag(std::string_view line);
std::string formatTag(const Tag& tag);

/// Whether a tag has one meaning for the reader, so that it cannot have two values.
bool isSingleTag(std::string_view name);

} // namespace hiki
