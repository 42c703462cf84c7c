#pragma once

// A game's header as PGN tags. Readers throw InputError.

#include "engine/game/record.h"

namespace hiki {

/// "1-0", "0-1", "1/2-1/2" or "*".
std::string_view formatResult(Result result);
std::optional<Result> parseResult(std::string_view text);

/// Puts a tag into its field of the header, or else among the header's other tags.
void adoptTag(GameHeader& header, const Tag& tag);
/// The other tags with Event, Site and Round first and so spelt, and without those that are "?".
std::vector<Tag> tidyTagsOf(std::vector<Tag> tags);
/// The tags that have a field of the header, where they have a value.
std::vector<Tag> fieldTagsOf(const GameHeader& header);
/// All of a header, with PGN's seven tags first.
std::vector<Tag> tagsOf(const GameHeader& header);

} // namespace hiki
