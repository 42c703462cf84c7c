#include "app/models/app/safekeeping.h"

#include "app/history/store.h"
#include "app/models/common/remembered.h"
#include "app/platform/storage.h"

namespace hiki {
namespace {

constexpr const char* BackupTimeKey = "storage/backedUpAt";
constexpr const char* PutOffKey = "storage/gamesWhenPutOff";
constexpr int GamesBetweenReminders = 3;

QString keyOf(Safekeeping::Advice advice) {
    return "storage/dismissed" + QVariant::fromValue(advice).toString();
}

} // namespace

Safekeeping::Safekeeping(Services& services) : m_services(services) {
    connect(&services.storage, &Storage::changed, this, &Safekeeping::refresh);
}

void Safekeeping::refresh() {
    if (const Storage::State& state = m_services.storage.state();
        state.mayBeCleared || state.installsApart) {
        failureOf([this] {
            const auto database = m_services.store.connection();
            m_hasGames = !history::listGames(*database, {}, 1).empty();
            m_gamesAtRisk = history::countGamesPlayedSince(
                *database, settingsFile().value(BackupTimeKey).toLongLong());
        });
    }
    m_advice = adviceNow();
    emit changed();
}

Safekeeping::Advice Safekeeping::adviceNow() const {
    const Storage::State& state = m_services.storage.state();
    Advice advice = None;
    if (state.isTrialCopy)
        advice = TrialCopy;
    else if (state.isInstalled)
        advice = state.installsApart && !m_hasGames ? BringGames : None;
    else if (state.installsApart)
        advice = m_hasGames ? MoveGames : InstallFromShare;
    else if (state.mayBeCleared)
        advice = state.canInstall ? Install : InstallFromMenu;
    if (advice != None &&
        !settingsFile().value(keyOf(advice == InstallFromMenu ? Install : advice)).toBool())
        return advice;
    const bool isDue =
        m_gamesAtRisk >= settingsFile().value(PutOffKey).toInt() + GamesBetweenReminders;
    return state.mayBeCleared && isDue ? BackUp : None;
}

void Safekeeping::install() {
    Storage::install();
}

void Safekeeping::dismiss() {
    if (m_advice != BackUp)
        settingsFile().setValue(keyOf(m_advice == InstallFromMenu ? Install : m_advice), true);
    settingsFile().setValue(PutOffKey, m_gamesAtRisk);
    refresh();
}

void Safekeeping::noteBackup() {
    settingsFile().setValue(BackupTimeKey, QDateTime::currentMSecsSinceEpoch());
    settingsFile().remove(PutOffKey);
    refresh();
}

} // namespace hiki
