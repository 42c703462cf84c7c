#pragma once

#include <QMargins>

class QWindow;

namespace hiki {

/// How far notches and system bars reach into the window. Ask again when its size changes.
QMargins safeAreaOf(const QWindow& window);

} // namespace hiki
