#pragma once

#include "app/models/board/board_scene.h"

#include <QCoreApplication>

namespace hiki {

/// From this chance of falling on, a king glows.
inline constexpr double DangerousRisk = 0.1;

class MarkNotes {
    Q_DECLARE_TR_FUNCTIONS(MarkNotes)

public:
    /// What the marks mean that are on a square, or that a touch on it has brought out.
    static QString of(const BoardScene& scene, Square square, bool tellsRisk);

private:
    static QStringList ofBadges(const BoardScene& scene, Square square, Color owner);
    static QString ofKing(const BoardScene& scene, Color owner, bool tellsRisk);
};

} // namespace hiki
