#pragma once

// Names and other words, as they are kept, compared, sorted and searched.

#include "engine/game/record.h"

#include <QString>

namespace hiki::history {

/// A record writes a guest as "?".
bool isGuest(const QString& name);
/// A name as it is kept: with no spare spaces, and its accents composed.
QString tidied(const QString& name);
/// A text without its case, its spare spaces and the way its accents are composed.
QString folded(const QString& text);
bool areOnePlayer(const ByColor<std::string>& names);

/// Its words without case or accents, each after one space. A search that is part of this matches
/// the beginnings of words.
QString searchWordsOf(const QString& text);
/// Sorts names as the app's language does. A browser's Qt has no collator.
QString sortKeyOf(const QString& name);
/// Twelve hex digits that every device works out alike.
QString shortHashOf(const QByteArray& bytes);

} // namespace hiki::history
