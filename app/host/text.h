#pragma once

#include "engine/support/message.h"

#include <QString>

namespace hiki {

/// The engine's and the plugins' texts in the current language.
QString translated(const Message& message);
QString translated(const Words& words);

} // namespace hiki
