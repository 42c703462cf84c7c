#pragma once

#include "app/models/history/game_filter.h"

namespace hiki {

/// Renames a player. Another player's name merges the two.
class PlayerEditor : public hiki::HistoryClient {
    Q_OBJECT
    QML_ELEMENT
    /// The name of the player to change; empty until one is picked.
    Q_PROPERTY(QString player READ player NOTIFY changed)
    Q_PROPERTY(QString newName READ newName WRITE setNewName NOTIFY changed)
    /// The other player who has the new name, or empty.
    Q_PROPERTY(QString namesake READ namesake NOTIFY changed)
    /// What a merge would do or why it cannot be, or empty.
    Q_PROPERTY(QString warning READ warning NOTIFY changed)
    /// The games between the two, which prevent their merge.
    Q_PROPERTY(int countTogether READ countTogether NOTIFY changed)
    Q_PROPERTY(hiki::GameFilter* gamesTogether READ gamesTogether CONSTANT)
    Q_PROPERTY(bool canApply READ canApply NOTIFY changed)
    /// Everyone but the player, with names for keys.
    Q_PROPERTY(hiki::ChoiceList* others READ others CONSTANT)
    /// Those who have been merged into the player, with their rows for keys.
    Q_PROPERTY(hiki::ChoiceList* merged READ merged CONSTANT)

public:
    Q_INVOKABLE void edit(const QString& player);
    Q_INVOKABLE void apply();
    Q_INVOKABLE void separate(const QString& key);

    QString player() const { return m_player; }
    QString newName() const { return m_newName; }
    void setNewName(const QString& name);
    QString namesake() const { return m_namesake; }
    QString warning() const;
    int countTogether() const { return m_countTogether; }
    GameFilter* gamesTogether() { return &m_gamesTogether; }
    bool canApply() const;
    ChoiceList* merged() { return &m_merged; }
    ChoiceList* others() { return &m_others; }

signals:
    void changed();
    void renamed(const QString& oldName, const QString& newName);

private:
    void findGamesTogether();

    QString m_player;
    QString m_newName;
    QString m_namesake;
    std::vector<history::Player> m_players;
    int m_countTogether = 0;
    GameFilter m_gamesTogether;
    ChoiceList m_others;
    ChoiceList m_merged;
};

} // namespace hiki
