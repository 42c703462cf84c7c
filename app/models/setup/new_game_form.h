#pragma once

#include "app/history/database.h"
#include "app/models/setup/rule_set_choice.h"
#include "app/play/game_setup.h"

namespace hiki {

/// Who plays, under which rules and with what clock: the same for all ways to play. A new one has
/// the choices that were last remembered.
class NewGameForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.form.")
    /// Whether Follow the board is against the computer.
    Q_PROPERTY(bool againstComputer MEMBER m_againstComputer NOTIFY changed)
    Q_PROPERTY(hiki::RuleSetChoice* rules READ rules CONSTANT)
    Q_PROPERTY(QStringList ruleIds READ ruleIds WRITE setRuleIds NOTIFY changed)
    Q_PROPERTY(QString whiteName MEMBER m_whiteName NOTIFY changed)
    Q_PROPERTY(QString blackName MEMBER m_blackName NOTIFY changed)
    /// Whether both are named, and are not the same player.
    Q_PROPERTY(bool hasTwoNames READ hasTwoNames NOTIFY changed)
    Q_PROPERTY(bool hasOnePlayerTwice READ hasOnePlayerTwice NOTIFY changed)
    /// The person who plays the computer. With no name it is White.
    Q_PROPERTY(QString soloName MEMBER m_soloName NOTIFY changed)
    Q_PROPERTY(bool soloPlaysWhite MEMBER m_soloPlaysWhite NOTIFY changed)
    Q_PROPERTY(bool soloDrawsLots MEMBER m_soloDrawsLots NOTIFY changed)
    Q_PROPERTY(int level MEMBER m_level NOTIFY changed)
    Q_PROPERTY(QString levelName READ levelName NOTIFY changed)
    Q_PROPERTY(bool timed MEMBER m_timed NOTIFY changed)
    Q_PROPERTY(int whiteMinutes MEMBER m_whiteMinutes NOTIFY changed)
    Q_PROPERTY(int blackMinutes MEMBER m_blackMinutes NOTIFY changed)
    Q_PROPERTY(int bonusSeconds MEMBER m_bonusSeconds NOTIFY changed)
    Q_PROPERTY(bool bonusIsDelay MEMBER m_bonusIsDelay NOTIFY changed)
    /// These three are the choices in words.
    Q_PROPERTY(QString players READ players NOTIFY changed)
    Q_PROPERTY(QString soloPlayers READ soloPlayers NOTIFY changed)
    Q_PROPERTY(QString terms READ terms NOTIFY changed)
    Q_PROPERTY(int mostMinutes READ mostMinutes CONSTANT)
    Q_PROPERTY(int mostBonusSeconds READ mostBonusSeconds CONSTANT)

public:
    enum Way { DiceOnly, FollowBoard, TwoPlayers, AgainstComputer };
    Q_ENUM(Way)

    explicit NewGameForm(const PluginHost& plugins);

    /// Swaps the players, with their times.
    Q_INVOKABLE void swap();
    /// Puts a player in the first free seat, or takes them out of theirs.
    Q_INVOKABLE void seat(const QString& name);

    GameSetup setup(Way way) const;
    void remember() const;
    /// Gives each player the name that the history has now, or the next game would make a new
    /// player of the old one.
    void followRenames(history::Database& database);

    RuleSetChoice* rules() { return &m_rules; }
    QStringList ruleIds() const { return m_rules.ids(); }
    void setRuleIds(const QStringList& ids) { m_rules.setIds(ids); }
    bool hasTwoNames() const;
    bool hasOnePlayerTwice() const;
    QString levelName() const;
    QString players() const;
    QString soloPlayers() const;
    QString terms() const;
    static constexpr int mostMinutes() { return 180; }
    static constexpr int mostBonusSeconds() { return 120; }

signals:
    void changed();

private:
    std::string soloPlayer() const;

    const Catalog& m_catalog;
    bool m_againstComputer = false;
    RuleSetChoice m_rules;
    QString m_whiteName;
    QString m_blackName;
    QString m_soloName;
    bool m_soloPlaysWhite = true;
    bool m_soloDrawsLots = false;
    int m_level = 2;
    bool m_timed = false;
    int m_whiteMinutes = 10;
    int m_blackMinutes = 10;
    int m_bonusSeconds = 5;
    bool m_bonusIsDelay = false;
};

} // namespace hiki
