#pragma once

#include "app/cli/command.h"
#include "engine/record/reader.h"

namespace hiki::cli {

void complainOf(const BadRecord& record, const QString& path);

/// Calls `use` with each game, and its number, of the file that the command names. It complains of
/// bad games and of an InputError from `use`, goes on, and gives the exit code.
int forEachGame(const Invocation& call, const std::function<void(const GameRecord&, int)>& use);

} // namespace hiki::cli
