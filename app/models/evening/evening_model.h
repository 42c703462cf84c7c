#pragma once

#include "app/history/evenings.h"
#include "app/models/evening/standing_rows.h"
#include "app/models/history/game_filter.h"
#include "app/models/setup/rule_set_choice.h"
#include "app/play/game_setup.h"

namespace hiki {

/// An evening as its stored games tell it, and the proposal for its next game.
class EveningModel : public hiki::HistoryClient {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool found READ isFound NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool ended READ hasEnded WRITE setEnded NOTIFY changed)
    /// A Pairing.
    Q_PROPERTY(int pairing READ pairing WRITE setPairing NOTIFY changed)
    /// Of ChoiceRow: those who are there, chosen, and then others who could join.
    Q_PROPERTY(hiki::RowModel* players READ players CONSTANT)
    Q_PROPERTY(hiki::RowModel* standings READ standings CONSTANT)
    /// "Aino leads", or once it has ended, "Aino wins the evening".
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    /// The unlikeliest hit; the text is empty if nothing has hit.
    Q_PROPERTY(QString rareHit READ rareHit NOTIFY changed)
    Q_PROPERTY(QString rareHitGame READ rareHitGame NOTIFY changed)
    Q_PROPERTY(int rareHitEventCount READ rareHitEventCount NOTIFY changed)
    /// A line on each player's hits, once `readForm` has been answered.
    Q_PROPERTY(QString form MEMBER m_form NOTIFY changed)
    Q_PROPERTY(int gameCount READ gameCount NOTIFY changed)
    Q_PROPERTY(hiki::GameFilter* games READ games CONSTANT)
    /// A game of the evening that waits to be continued, or empty.
    Q_PROPERTY(QString unfinishedGame READ unfinishedGame NOTIFY changed)

    Q_PROPERTY(QString nextWhite READ nextWhite NOTIFY changed)
    Q_PROPERTY(QString nextBlack READ nextBlack NOTIFY changed)
    Q_PROPERTY(QString bye READ bye NOTIFY changed)
    /// The next game's Mode.
    Q_PROPERTY(int mode MEMBER m_mode NOTIFY changed)
    Q_PROPERTY(hiki::RuleSetChoice* rules READ rules CONSTANT)
    /// Its rules and its clock in words.
    Q_PROPERTY(QString terms READ terms NOTIFY changed)
    Q_PROPERTY(bool canStart READ canStart NOTIFY changed)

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

    /// With the clock of the last game.
    GameRecord nextRecord() const;

    bool isFound() const { return !m_read.evening.id.empty(); }
    QString name() const { return QString::fromStdString(m_read.evening.name); }
    bool hasEnded() const { return m_read.evening.ended; }
    void setEnded(bool ended);
    int pairing() const { return indexOf(m_read.evening.pairing); }
    void setPairing(int pairing);
    RowModel* players() { return &m_players; }
    RowModel* standings() { return &m_standings; }
    QString verdict() const;
    QString rareHit() const;
    QString rareHitGame() const;
    int rareHitEventCount() const {
        return m_read.rareHits.empty() ? 0 : m_read.rareHits.front().event + 1;
    }
    int gameCount() const { return m_read.gameCount; }
    GameFilter* games() { return &m_games; }
    QString unfinishedGame() const { return m_read.unfinishedGame; }
    QString nextWhite() const { return nameOf(m_next.players[Color::White]); }
    QString nextBlack() const { return nameOf(m_next.players[Color::Black]); }
    QString bye() const { return nameOf(m_next.bye); }
    RuleSetChoice* rules() { return m_rules.get(); }
    QString terms() const;
    bool canStart() const;

signals:
    void changed();

private:
    struct Read {
        Evening evening;
        EveningResults results;
        int gameCount = 0;
        std::string lastGame;
        QString unfinishedGame;
        /// Of the last game. With none, or if its rule sets are missing, that of the home page.
        GameSetup setup;
        std::vector<history::RareHit> rareHits;
        QStringList recentNames;
    };

    Read read(history::Database& database, const QString& id) const;
    GameSetup nextSetup() const;
    QString nameOf(const std::string& player) const { return m_read.results.nameOf(player); }
    void save();
    void show();

    Read m_read;
    NextGame m_next;
    int m_mode = 0;
    std::unique_ptr<RuleSetChoice> m_rules;
    QString m_form;
    Rows<ChoiceRow> m_players;
    Rows<StandingRow> m_standings;
    GameFilter m_games;
};

} // namespace hiki
