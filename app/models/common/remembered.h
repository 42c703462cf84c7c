#pragma once

// An object's writable properties as a group of the user's settings file, each under its own name.
// Users' files hold those names, so a property that is renamed needs a migration.

#include "app/host/identity.h"

namespace hiki {

void recallProperties(QObject& object, const QString& group);
void rememberProperties(const QObject& object, const QString& group);

} // namespace hiki
