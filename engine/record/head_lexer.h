#pragma once

#include "engine/record/lexer.h"

namespace hiki {

/// Skips any prose, and reads a game's tags. Nothing at the end of the text.
std::optional<LexedGame> lexHead(TextStream& text, std::vector<RecordFault>& skipped);

} // namespace hiki
