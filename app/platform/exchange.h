#pragma once

// Files and text to and from other apps. A file may have an address that is no path: "content:" on
// Android, and "browser:" on the web. It is then used through a temporary file.

#include <QUrl>

#include <functional>

namespace hiki::exchange {

/// Has a browser ask for a file to open, or give an address for a new one of that name. Elsewhere
/// it gives false, since a dialog or a sheet asks.
bool askForFile(const QString& newName, const std::function<void(const QUrl&)>& chosen);

/// These two are for any thread. They give the reason for a failure, or else nothing.
QString fetch(const QUrl& address, const QString& path);
QString deliver(const QString& path, const QUrl& address);

/// A browser asks the user first, and gives no text if that is refused.
void readClipboard(const std::function<void(const QString&)>& then);

} // namespace hiki::exchange
