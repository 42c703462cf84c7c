#pragma once

#include <QSettings>

namespace hiki {

/// Names the running program as Hiki, so that the app and hiki-cli share their folders.
void adoptIdentity();

/// The user's own folder, for the history and for plugins.
QString userDataFolder();
QSettings settingsFile();

} // namespace hiki
