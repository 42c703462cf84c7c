#pragma once

#include "app/models/common/services.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hiki {

/// What the player can do so that a browser does not lose the games.
class Safekeeping : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.safekeeping.")
    Q_PROPERTY(Advice advice MEMBER m_advice NOTIFY changed)
    /// Those that have been played here since the last backup.
    Q_PROPERTY(int gamesAtRisk MEMBER m_gamesAtRisk NOTIFY changed)

public:
    enum Advice {
        None,
        /// This copy is not for offline use.
        TrialCopy,
        /// Install it: at a tap, from the browser's menu, or from an iPhone's share sheet.
        Install,
        InstallFromMenu,
        InstallFromShare,
        /// The same, with the steps that carry the games over; and the last of those steps.
        MoveGames,
        BringGames,
        BackUp
    };
    Q_ENUM(Advice)

    explicit Safekeeping(Services& services);

    Q_INVOKABLE void refresh();
    Q_INVOKABLE void install();
    /// An advice is not given again, except a reminder after a few more games.
    Q_INVOKABLE void dismiss();
    Q_INVOKABLE void noteBackup();

signals:
    void changed();

private:
    Advice adviceNow() const;

    Services& m_services;
    Advice m_advice = None;
    int m_gamesAtRisk = 0;
    bool m_hasGames = false;
};

} // namespace hiki
