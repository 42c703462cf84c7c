#include "app/models/history/player_editor.h"

#include "app/models/common/wording.h"

namespace hiki {

void PlayerEditor::edit(const QString& player) {
    m_state.player = player;
    use([this](history::Database& database) {
        m_players = history::listPlayers(database);
        m_id = history::findPlayer(database, m_state.player);
        std::vector<ChoiceRow> rows;
        for (const history::Player& merged : history::mergedPlayers(database, m_id))
            rows.push_back({QString::number(merged.id), merged.name, false});
        m_merged.set(std::move(rows));
    });
    setNewName(player);
}

void PlayerEditor::setNewName(const QString& name) {
    m_state = {.player = m_state.player, .newName = name};
    std::vector<ChoiceRow> rows;
    for (const history::Player& other : m_players) {
        if (other.id == m_id)
            continue;
        rows.push_back(
            {other.name, other.name, history::folded(other.name) == history::folded(name)});
        if (rows.back().chosen && m_id != 0)
            weighMerge(other);
    }
    m_others.set(std::move(rows));
    m_state.canApply = m_id != 0 && !name.trimmed().isEmpty() && name != m_state.player &&
                       m_state.countTogether == 0;
    emit changed();
}

void PlayerEditor::weighMerge(const history::Player& other) {
    const QString from = Wording::isolated(m_state.player);
    const QString into = Wording::isolated(other.name);
    m_gamesTogether.assign({.player = m_id, .opponent = other.id},
                           tr("%1 against %2").arg(from, into));
    use([this](history::Database& database) {
        m_state.countTogether =
            static_cast<int>(history::countGames(database, m_gamesTogether.value()));
    });
    m_state.namesake = other.name;
    m_state.warning =
        (m_state.countTogether > 0
             ? tr("%1 and %2 have played each other, so they cannot be merged. If a game has a wrong name, edit it first.")
             : tr("All games of %1 go to %2. You can take that back here later."))
            .arg(from, into);
}

void PlayerEditor::apply() {
    const QString name =
        m_state.namesake.isEmpty() ? history::tidied(m_state.newName) : m_state.namesake;
    use([this, name](history::Database& database) {
        history::renamePlayer(database, m_id, name);
        emit renamed(name);
    });
}

void PlayerEditor::separate(const QString& key) {
    if (use([&](history::Database& database) {
            history::separatePlayer(database, key.toLongLong());
        }))
        emit renamed(m_state.player);
}

} // namespace hiki
