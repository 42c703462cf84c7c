#include "app/models/setup/new_game_form.h"

#include "app/history/names.h"
#include "app/history/players.h"
#include "app/models/common/remembered.h"
#include "app/models/common/wording.h"
#include "app/play/dice.h"
#include "engine/analysis/computer.h"

namespace hiki {
namespace {

std::string tidy(const QString& name) {
    return history::tidied(name).toStdString();
}

constexpr const char* Group = "newGame";
/// The uid and the name of each of the players who is in the history.
constexpr const char* PlayersKey = "newGame/players";

/// A released settings file has a group for each way to play. The last here to name a choice wins.
void joinGroupsOfWays() {
    QSettings file = settingsFile();
    for (const QString way : {"DiceOnly", "FollowBoard", "TwoPlayers", "AgainstComputer"}) {
        const QString group = Group + way;
        for (const QString& old : file.allKeys().filter(group + '/')) {
            const QString choice = old.section('/', 1);
            const QString key = QString("%1/%2").arg(Group, choice);
            const bool isItsOwn = choice == "againstComputer"
                                      ? way == "FollowBoard"
                                      : way != "AgainstComputer" || choice.startsWith("solo") ||
                                            choice == "level" || !file.contains(key);
            if (isItsOwn && !file.value(old).toStringList().join("").isEmpty())
                file.setValue(key, file.value(old));
            file.remove(old);
        }
    }
}

} // namespace

NewGameForm::NewGameForm(const PluginHost& plugins)
    : m_catalog(plugins.catalog()), m_rules(plugins) {
    joinGroupsOfWays();
    recallProperties(*this, Group);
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

GameSetup NewGameForm::setup(Way way) const {
    GameSetup setup{.start = {m_rules.rules(), startPosition(*m_rules.rules())}};
    setup.mode = way == DiceOnly      ? Mode::DiceOnly
                 : way == FollowBoard ? Mode::FollowBoard
                                      : Mode::Screen;
    if (way == AgainstComputer || (way == FollowBoard && m_againstComputer)) {
        const Color solo = colorOf(m_soloDrawsLots ? whims().bounded(2) == 0 : m_soloPlaysWhite);
        setup.names[solo] = soloPlayer();
        setup.computerLevels[opponentOf(solo)] = std::clamp(m_level, WeakestLevel, StrongestLevel);
    } else {
        // A merge of two players can leave one name on both sides of what is remembered.
        setup.names = {{tidy(m_whiteName), hasOnePlayerTwice() ? "" : tidy(m_blackName)}};
    }
    if (m_timed && way != DiceOnly) {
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
    rememberProperties(*this, Group);
}

void NewGameForm::followRenames(history::Database& database) {
    const QStringList known = settingsFile().value(PlayersKey).toStringList();
    QStringList now;
    bool renamed = false;
    for (QString* name : {&m_whiteName, &m_blackName, &m_soloName}) {
        for (const QString& player : known) {
            const QString latest = player.section(' ', 1) == *name
                                       ? history::nameOfPlayer(database, player.section(' ', 0, 0))
                                       : QString();
            if (!latest.isEmpty() && history::folded(latest) != history::folded(*name)) {
                *name = latest;
                renamed = true;
                break;
            }
        }
        if (const QString uid = history::uidOfPlayer(database, *name); !uid.isEmpty())
            now << uid + ' ' + *name;
    }
    if (now != known)
        settingsFile().setValue(PlayersKey, now);
    if (renamed)
        emit changed();
}

bool NewGameForm::hasTwoNames() const {
    return !history::isGuest(m_whiteName) && !history::isGuest(m_blackName) &&
           history::folded(m_whiteName) != history::folded(m_blackName);
}

bool NewGameForm::hasOnePlayerTwice() const {
    return history::areOnePlayer({{tidy(m_whiteName), tidy(m_blackName)}});
}

QString NewGameForm::levelName() const {
    return Wording::level(m_level);
}

QString NewGameForm::players() const {
    return Wording::players({.names = setup(TwoPlayers).names});
}

QString NewGameForm::soloPlayers() const {
    const QString person = soloPlayer().empty() ? tr("You") : Wording::name(soloPlayer());
    const QString computer = Wording::computer(m_level);
    if (m_soloDrawsLots)
        return tr("%1 and %2, colours by lot").arg(person, computer);
    return m_soloPlaysWhite ? person + " – " + computer : computer + " – " + person;
}

QString NewGameForm::terms() const {
    return Wording::terms(m_catalog, *m_rules.rules(), setup(TwoPlayers).timeControl);
}

std::string NewGameForm::soloPlayer() const {
    return tidy(history::isGuest(m_soloName) ? m_whiteName : m_soloName);
}

} // namespace hiki
