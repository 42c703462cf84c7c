#include "app/models/history/player_editor.h"

#include "app/models/common/wording.h"

namespace hiki {

void PlayerEditor::edit(const QString& player) {
    m_player = player;
    use([this](history::Database& database) {
        m_players = history::listPlayers(database);
        std::vector<ChoiceRow> rows;
        for (const history::Player& merged :
             history::mergedPlayers(database, history::findPlayer(database, m_player)))
            rows.push_back({QString::number(merged.id), merged.name, false});
        m_merged.set(std::move(rows));
    });
    setNewName(player);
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
    m_countTogether = 0;
    if (!m_namesake.isEmpty())
        findGamesTogether();
    emit changed();
}

void PlayerEditor::findGamesTogether() {
    const auto idOf = [this](const QString& name) {
        const auto found = std::ranges::find(m_players, name, &history::Player::name);
        return found == m_players.end() ? -1 : found->id;
    };
    m_gamesTogether.assign(
        {.player = idOf(m_player), .opponent = idOf(m_namesake)},
        tr("%1 against %2").arg(Wording::isolated(m_player), Wording::isolated(m_namesake)));
    use([this](history::Database& database) {
        m_countTogether = static_cast<int>(history::countGames(database, m_gamesTogether.value()));
    });
}

QString PlayerEditor::warning() const {
    if (m_namesake.isEmpty())
        return {};
    if (m_countTogether > 0)
        return tr("%1 and %2 have played each other, so they cannot be merged. If a game has a wrong name, edit it first.")
            .arg(Wording::isolated(m_player), Wording::isolated(m_namesake));
    return tr("All games of %1 go to %2. You can take that back here later.")
        .arg(Wording::isolated(m_player), Wording::isolated(m_namesake));
}

bool PlayerEditor::canApply() const {
    return !m_player.isEmpty() && !m_newName.trimmed().isEmpty() && m_newName != m_player &&
           m_countTogether == 0;
}

void PlayerEditor::apply() {
    const QString name = m_namesake.isEmpty() ? history::tidied(m_newName) : m_namesake;
    use([this, name](history::Database& database) {
        history::renamePlayer(database, history::findPlayer(database, m_player), name);
        emit renamed(QString(m_player), name);
    });
}

void PlayerEditor::separate(const QString& key) {
    if (use([&](history::Database& database) {
            history::separatePlayer(database, key.toLongLong());
        }))
        emit renamed(m_player, m_player);
}

} // namespace hiki
