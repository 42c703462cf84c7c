#pragma once

#include "app/history/evenings.h"
#include "app/models/evening/standing_rows.h"
#include "app/models/history/game_filter.h"
#include "app/models/setup/rule_set_choice.h"
#include "app/play/game_setup.h"

namespace hiki {

struct EveningState {
    Q_GADGET
    QML_ANONYMOUS

public:
    HIKI_ROLE(bool, found)
    HIKI_ROLE(QString, name)
    HIKI_ROLE(bool, ended)
    /// A Pairing.
    HIKI_ROLE(int, pairing)
    HIKI_ROLE(int, gameCount)
    /// A game of the evening that waits to be continued, or empty.
    HIKI_ROLE(QString, unfinishedGame)
    /// "Aino leads", or once it has ended, "Aino wins the evening".
    HIKI_ROLE(QString, verdict)
    /// The unlikeliest hit; the text is empty if nothing has hit.
    HIKI_ROLE(QString, rareHit)
    HIKI_ROLE(QString, rareHitGame)
    HIKI_ROLE(int, rareHitEventCount)
    /// A line on each player's hits, once `readForm` has been answered.
    HIKI_ROLE(QString, form)
    /// The next game: its players, its Mode, and its rules and clock in words.
    HIKI_ROLE(QString, nextWhite)
    HIKI_ROLE(QString, nextBlack)
    HIKI_ROLE(QString, bye)
    HIKI_ROLE(int, mode)
    HIKI_ROLE(QString, terms)
    HIKI_ROLE(bool, canStart)
};

/// An evening as its stored games tell it, and the proposal for its next game.
class EveningModel : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hiki::EveningState state READ state NOTIFY changed)
    /// Of ChoiceRow: those who are there, chosen, and then others who could join.
    Q_PROPERTY(hiki::RowModel* players READ players CONSTANT)
    Q_PROPERTY(hiki::RowModel* standings READ standings CONSTANT)
    Q_PROPERTY(hiki::GameFilter* games READ games CONSTANT)
    Q_PROPERTY(hiki::RuleSetChoice* rules READ rules CONSTANT)

public:
    void classBegin() override;

    Q_INVOKABLE void open(const QString& eveningId);
    Q_INVOKABLE void readForm();
    /// Lets one who is there leave, and anyone else join.
    Q_INVOKABLE void togglePlayer(const QString& key);
    /// Says whether they are there now.
    Q_INVOKABLE bool addPlayer(const QString& name);
    /// Gives that side of the next game to the next player who is there.
    Q_INVOKABLE void changeNext(bool white);
    Q_INVOKABLE void swapNext();
    Q_INVOKABLE void setMode(int mode);
    Q_INVOKABLE void setPairing(int pairing);
    Q_INVOKABLE void setEnded(bool ended);

    /// With the clock of the last game.
    GameRecord nextRecord() const;

    const EveningState& state() const { return m_state; }
    RowModel* players() { return &m_players; }
    RowModel* standings() { return &m_standings; }
    GameFilter* games() { return &m_games; }
    RuleSetChoice* rules() { return m_rules.get(); }

signals:
    void changed();

private:
    void readGames(history::Database& database);
    void recallChoices();
    QStringList choices() const;
    GameSetup nextSetup() const;
    QString verdict() const;
    bool isThere(const std::string& player) const;
    void save();
    void propose();
    void showPlayers();
    void show();

    Evening m_evening;
    EveningResults m_results;
    std::string m_lastGame;
    /// Of that game. With none, or if its rule sets are missing, that of the home page.
    GameSetup m_lastSetup;
    QStringList m_recentNames;
    NextGame m_next;
    std::unique_ptr<RuleSetChoice> m_rules;
    QStringList m_choices;
    EveningState m_state;
    Rows<ChoiceRow> m_players;
    Rows<StandingRow> m_standings;
    GameFilter m_games;
};

} // namespace hiki
