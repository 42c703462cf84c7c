#include "app/host/identity.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace hiki {

void adoptIdentity() {
    QCoreApplication::setApplicationName("hiki");
    QCoreApplication::setApplicationVersion(HIKI_VERSION);
}

QString userDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

QSettings settingsFile() {
    return {QSettings::IniFormat, QSettings::UserScope, "hiki", "settings"};
}

} // namespace hiki
