#pragma once

#include <QString>

namespace hiki::history {

/// A text without its case and its accents, and with one kind of apostrophe.
QString plainLetters(const QString& text);

/// A GLOB pattern for the folded texts that hold a word of plain letters, with any accents.
QString patternOf(const QString& plainWord);

} // namespace hiki::history
