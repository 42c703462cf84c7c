#pragma once

// Files and text to and from other apps. A file may have an address that is no path: "content:" on
// Android, and "browser:" on the web. It is then used through a temporary file.

#include <QObject>
#include <QUrl>

#include <QVariant>
#include <functional>

namespace hiki::exchange {

enum class Outcome : std::uint8_t {
    Done,
    /// A browser does not tell what becomes of a download.
    Downloading,
    Dismissed,
    Failed
};
/// No reply is given once its `receiver` is gone.
using Reply = std::function<void(Outcome outcome, const QString& cause)>;

/// Whether deliver() and copy() work only while a tap is being answered.
bool needsFreshTap();
/// A page on plain HTTP has none.
bool hasClipboard();
/// What a link to the app begins with. Only the web app has one.
QString siteAddress();

/// Has a browser ask for a file to open, or give an address for a new one of that name. Elsewhere
/// it gives false, since a dialog or a sheet asks.
bool askForFile(const QString& newName, QObject* receiver,
                const std::function<void(const QUrl&)>& chosen);
/// Gives the reason for a failure, or else nothing.
QString fetch(const QUrl& address, const QString& path);
void deliver(const QString& path, const QUrl& address, QObject* receiver, const Reply& reply);

void copy(const QVariant& textOrImage, QObject* receiver, const Reply& reply);
/// A browser asks the user first, and gives no text if that is refused.
void readClipboard(QObject* receiver, const std::function<void(const QString&)>& then);

} // namespace hiki::exchange
