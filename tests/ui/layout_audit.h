#pragma once

#include <QStringList>

class QQuickWindow;

namespace hiki::test {

/// A line for each text that is clipped, and for each control that is too small, has no accessible
/// name, leaves the window or overlaps another. With a sheet open, only the sheet is looked at.
QStringList layoutFaultsOf(QQuickWindow& window);

/// The visible texts that are in English although the Finnish catalogue has other words for them.
QStringList englishLeftIn(QQuickWindow& window);

QStringList textsSmallerThan(int pixels, QQuickWindow& window);

} // namespace hiki::test
