#pragma once

#include "app/models/history/game_filter.h"

namespace hiki {

struct PlayerEditorState {
    Q_GADGET
    QML_ANONYMOUS

public:
    /// The name of the player to change; empty until one is picked.
    HIKI_ROLE(QString, player)
    HIKI_ROLE(QString, newName)
    /// The other player who has the new name, or empty.
    HIKI_ROLE(QString, namesake)
    /// What a merge would do or why it cannot be, or empty.
    HIKI_ROLE(QString, warning)
    /// The games between the two, which prevent their merge.
    HIKI_ROLE(int, countTogether)
    HIKI_ROLE(bool, canApply)
};

/// Renames a player. Another player's name merges the two.
class PlayerEditor : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::PlayerEditorState state READ state NOTIFY changed)
    Q_PROPERTY(hiki::GameFilter* gamesTogether READ gamesTogether CONSTANT)
    /// Everyone but the player, with names for keys.
    Q_PROPERTY(hiki::ChoiceList* others READ others CONSTANT)
    /// Those who have been merged into the player, with their rows for keys.
    Q_PROPERTY(hiki::ChoiceList* merged READ merged CONSTANT)

public:
    Q_INVOKABLE void edit(const QString& player);
    Q_INVOKABLE void setNewName(const QString& name);
    Q_INVOKABLE void apply();
    Q_INVOKABLE void separate(const QString& key);

    const PlayerEditorState& state() const { return m_state; }
    GameFilter* gamesTogether() { return &m_gamesTogether; }
    ChoiceList* merged() { return &m_merged; }
    ChoiceList* others() { return &m_others; }

signals:
    void changed();
    void renamed(const QString& name);

private:
    void weighMerge(const history::Player& other);

    PlayerEditorState m_state;
    history::PlayerId m_id = 0;
    std::vector<history::Player> m_players;
    GameFilter m_gamesTogether;
    ChoiceList m_others;
    ChoiceList m_merged;
};

} // namespace hiki
