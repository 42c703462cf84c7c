#include "app/models/setup/new_game_form.h"

#include "app/history/names.h"
#include "app/models/common/remembered.h"
#include "app/models/common/wording.h"
#include "engine/analysis/computer.h"

#include <QMetaEnum>
#include <QRandomGenerator>

namespace hiki {
namespace {

std::string tidy(const QString& name) {
    return history::tidied(name).toStdString();
}

/// The choices that all ways start from, as settings version 1 holds them.
constexpr const char* SharedGroup = "newGame";

QString groupOf(NewGameForm::Way way) {
    return QString("newGame%1").arg(QMetaEnum::fromType<NewGameForm::Way>().valueToKey(way));
}

} // namespace

NewGameForm::NewGameForm(const PluginHost& plugins, Way way) : m_way(way), m_rules(plugins) {
    recallProperties(*this, SharedGroup);
    // The shared clock was set for games between people.
    m_timed = m_timed && way != AgainstComputer;
    recallProperties(*this, groupOf(way));
    m_againstComputer = way == AgainstComputer || (way == FollowBoard && m_againstComputer);
    connect(&m_rules, &RuleSetChoice::changed, this, &NewGameForm::changed);
}

void NewGameForm::swap() {
    std::swap(m_whiteName, m_blackName);
    std::swap(m_whiteMinutes, m_blackMinutes);
    emit changed();
}

void NewGameForm::seat(const QString& name) {
    if (m_whiteName == name) {
        m_whiteName.clear();
    } else if (m_blackName == name) {
        m_blackName.clear();
    } else {
        (m_whiteName.isEmpty() ? m_whiteName : m_blackName) = name;
    }
    emit changed();
}

GameSetup NewGameForm::setup() const {
    GameSetup setup{.start = {m_rules.rules(), startPosition(*m_rules.rules())}};
    setup.mode = m_way == DiceOnly      ? Mode::DiceOnly
                 : m_way == FollowBoard ? Mode::FollowBoard
                                        : Mode::Screen;
    if (m_againstComputer) {
        const Color solo = colorOf(m_soloDrawsLots ? QRandomGenerator::global()->bounded(2) == 0
                                                   : m_soloPlaysWhite);
        setup.names[solo] = tidy(m_soloName);
        setup.computerLevels[opponentOf(solo)] = std::clamp(m_level, WeakestLevel, StrongestLevel);
    } else {
        // A merge of two players can leave one name on both sides of what is remembered.
        setup.names = {{tidy(m_whiteName), hasOnePlayerTwice() ? "" : tidy(m_blackName)}};
    }
    if (m_timed && m_way != DiceOnly) {
        const auto minutes = [](int count) {
            return std::chrono::minutes(std::clamp(count, 1, mostMinutes()));
        };
        setup.timeControl = {
            {{minutes(m_whiteMinutes), minutes(m_blackMinutes)}},
            std::chrono::seconds(std::clamp(m_bonusSeconds, 0, mostBonusSeconds())),
            m_bonusIsDelay};
    }
    return setup;
}

void NewGameForm::remember() const {
    rememberProperties(*this, groupOf(m_way));
}

void NewGameForm::renamePlayer(const QString& oldName, const QString& newName) {
    QSettings file = settingsFile();
    for (const QString& key : file.allKeys()) {
        if (key.startsWith(SharedGroup) && key.endsWith("Name") &&
            history::folded(file.value(key).toString()) == history::folded(oldName))
            file.setValue(key, newName);
    }
}

bool NewGameForm::hasTwoNames() const {
    return !history::isGuest(m_whiteName) && !history::isGuest(m_blackName) &&
           history::folded(m_whiteName) != history::folded(m_blackName);
}

bool NewGameForm::hasOnePlayerTwice() const {
    return !m_againstComputer && history::areOnePlayer({{tidy(m_whiteName), tidy(m_blackName)}});
}

QString NewGameForm::levelName() const {
    return Wording::level(m_level);
}

} // namespace hiki
