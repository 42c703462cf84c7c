#include "app/platform/safe_area.h"

#include <QWindow>

namespace hiki {

QMargins safeAreaOf([[maybe_unused]] const QWindow& window) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 9, 0)
    return window.safeAreaMargins();
#else
    // An older Qt keeps its windows clear of the system's bars by itself.
    return {};
#endif
}

} // namespace hiki
