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
    emit changed();
}

QString PlayerEditor::warning() const {
    if (m_namesake.isEmpty())
        return {};
    return tr("All games of %1 go to %2. This cannot be undone.").arg(m_player, m_namesake);
}

bool PlayerEditor::canApply() const {
    return !m_player.isEmpty() && !m_newName.trimmed().isEmpty() && m_newName != m_player;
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
