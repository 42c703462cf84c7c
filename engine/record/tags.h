#pragma once

// A game's header as PGN tags. Readers throw InputError.

#include "engine/game/record.h"

namespace hiki {

/// "1-0", "0-1", "1/2-1/2" or "*".
std::string_view formatResult(Result result);
std::optional<Result> parseResult(std::string_view text);

/// Whether a line is meant as a tag, rather than as prose in brackets.
bool startsTag(std::string_view line);
/// The tag at the start of a line, and its length there.
std::pair<Tag, std::size_t> parseTag(std::string_view line);
std::string formatTag(const Tag& tag);

/// Puts a tag into its field of the header, or else among the header's other tags.
void adoptTag(GameHeader& header, const Tag& tag);
/// All of a header, with PGN's usual tags first.
std::vector<Tag> tagsOf(const GameHeader& header);

/// Whether a tag has one meaning for the reader, so that it cannot have two values.
bool isSingleTag(std::string_view name);

} // namespace hiki
