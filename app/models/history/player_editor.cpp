#include "app/models/history/player_editor.h"

#include "app/models/setup/new_game_form.h"

namespace hiki {

void PlayerEditor::edit(const QString& player) {
    m_player = player;
    setNewName(player);
    ask(history::listPlayers, [this](std::vector<history::Player> players) {
        m_players = std::move(players);
        setNewName(m_newName);
    });
}

void PlayerEditor::setNewName(const QString& name) {
    m_newName = name;
    m_namesake.clear();
    const QString wanted = history::folded(name);
    std::vector<ChoiceRow> rows;
    for (const history::Player& other : m_players) {
        if (other.name == m_player)
            continue;
        rows.push_back({other.name, other.name, history::folded(other.name) == wanted});
        if (rows.back().chosen)
            m_namesake = other.name;
    }
    m_others.set(std::move(rows));
    m_meetingCount = 0;
    if (!m_namesake.isEmpty())
        findMeetings();
    emit changed();
}

void PlayerEditor::findMeetings() {
    const auto idOf = [this](const QString& name) {
        const auto found = std::ranges::find(m_players, name, &history::Player::name);
        return found == m_players.end() ? -1 : found->id;
    };
    m_meetings.assign({.player = idOf(m_player), .opponent = idOf(m_namesake)},
                      tr("%1 against %2").arg(m_player, m_namesake));
    run([games = m_meetings.value()](
            history::Database& database) { return history::countGames(database, games); },
        [this, other = m_namesake](qint64 count) {
            m_meetingCount = other == m_namesake ? static_cast<int>(count) : 0;
            emit changed();
        });
}

QString PlayerEditor::warning() const {
    if (m_namesake.isEmpty())
        return {};
    if (m_meetingCount > 0)
        return tr("%1 and %2 have played each other, so they cannot be merged. If a game has a wrong name, edit it first.")
            .arg(m_player, m_namesake);
    return tr("All games of %1 go to %2. This cannot be undone.").arg(m_player, m_namesake);
}

bool PlayerEditor::canApply() const {
    return !m_player.isEmpty() && !m_newName.trimmed().isEmpty() && m_newName != m_player &&
           m_meetingCount == 0;
}

void PlayerEditor::apply() {
    const QString name = m_namesake.isEmpty() ? history::tidied(m_newName) : m_namesake;
    run(
        [old = m_player, name](history::Database& database) {
            history::renamePlayer(database, history::findPlayer(database, old), name);
        },
        [this, old = m_player, name] {
            NewGameForm::renamePlayer(old, name);
            emit renamed(name);
        });
}

} // namespace hiki
