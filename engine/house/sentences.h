#pragma once

// A house rule in words.

#include "engine/house/house_rule.h"
#include "engine/support/message.h"

namespace hiki {

/// Gives what is to stand in place of a key's words.
using ChoiceMarker = std::function<Message(Clause::Key key)>;

/// It leaves out the keys that narrow nothing.
Message sentenceOf(const Clause& clause, const ChoiceMarker& mark = {});
Message sentencesOf(const HouseRule& rule);

/// The words for one key's value, as the sentence has them.
Message wordsFor(const Clause& clause, Clause::Key key);
/// "beside its own pawn".
Message stateOf(const Clause& clause);
/// The same as a question about a victim.
Message questionOf(const Clause& clause);
/// "5", or "4 against a pawn and 5 against a rook".
Message needsOf(const Clause& shot);

} // namespace hiki
