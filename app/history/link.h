#pragma once

// Records or a house rule as a link. All of it stands after the "#", which no server is sent.

#include <QString>

#include <optional>

namespace hiki::history {

/// In letters after the "#", and in bytes once unpacked.
inline constexpr qsizetype LongestLink = 16'000;
inline constexpr qsizetype MostBytesInALink = 250'000;

/// Nothing if the text is too long for a link.
std::optional<QString> linkTo(const QByteArray& text, const QString& site);

/// What a link holds, whatever words stand around it. Any other text is given back as it is. Throws
/// InputError for a link that is cut short, too large, or of a later version.
QString withLinkUnpacked(const QString& text);

} // namespace hiki::history
