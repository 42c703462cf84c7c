#pragma once

// One PGN tag as text. Readers throw InputError.

#include "engine/game/record.h"

namespace hiki {

/// Whether a line is meant as a tag, rather than as prose in brackets.
bool startsTag(std::string_view line);
/// The tag at the start of a line, and its length there.
std::pair<Tag, std::size_t> parseTag(std::string_view line);
Message whyNoTag(std::string_view line);
/// With escapes for the characters below the space only.
std::string formatTag(const Tag& tag);

/// Whether a line that is no tag was surely meant as one.
bool isBrokenTag(std::string_view line);
/// Whether it could have been meant as one.
bool mentionsTag(std::string_view line);
/// Those of a line such as "White: Aino, Black: Eero", in English or Finnish.
std::vector<Tag> plainTagsIn(std::string_view line);

/// Whether a tag has one meaning for the reader, so that it cannot have two values.
bool isSingleTag(std::string_view name);

} // namespace hiki
