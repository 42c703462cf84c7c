#pragma once

#include "app/models/setup/rule_set_choice.h"
#include "app/play/game_setup.h"

namespace hiki {

/// The choices for a new game. Each way to play remembers those that it was last started with.
class NewGameForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.formFor().")
    Q_PROPERTY(Way way READ way CONSTANT)
    /// Following a board, the players choose this.
    Q_PROPERTY(bool againstComputer MEMBER m_againstComputer NOTIFY changed)
    Q_PROPERTY(hiki::RuleSetChoice* rules READ rules CONSTANT)
    Q_PROPERTY(QStringList ruleIds READ ruleIds WRITE setRuleIds NOTIFY changed)
    Q_PROPERTY(QString whiteName MEMBER m_whiteName NOTIFY changed)
    Q_PROPERTY(QString blackName MEMBER m_blackName NOTIFY changed)
    /// Whether both are named, and are not the same player.
    Q_PROPERTY(bool hasTwoNames READ hasTwoNames NOTIFY changed)
    Q_PROPERTY(bool hasOnePlayerTwice READ hasOnePlayerTwice NOTIFY changed)
    /// The name of the person who plays the computer.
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
    Q_PROPERTY(int mostMinutes READ mostMinutes CONSTANT)
    Q_PROPERTY(int mostBonusSeconds READ mostBonusSeconds CONSTANT)

public:
    /// The names are those of groups in the settings file.
    enum Way { DiceOnly, FollowBoard, TwoPlayers, AgainstComputer };
    Q_ENUM(Way)

    NewGameForm(const PluginHost& plugins, Way way);

    /// Swaps the players, with their times.
    Q_INVOKABLE void swap();
    /// Puts a player in the first free seat, or takes them out of theirs.
    Q_INVOKABLE void seat(const QString& name);

    GameSetup setup() const;
    Q_INVOKABLE void remember() const;
    /// Follows the history in what all ways remember, or the next game would bring the old name
    /// back.
    static void renamePlayer(const QString& oldName, const QString& newName);

    Way way() const { return m_way; }
    RuleSetChoice* rules() { return &m_rules; }
    QStringList ruleIds() const { return m_rules.ids(); }
    void setRuleIds(const QStringList& ids) { m_rules.setIds(ids); }
    bool hasTwoNames() const;
    bool hasOnePlayerTwice() const;
    QString levelName() const;
    static constexpr int mostMinutes() { return 180; }
    static constexpr int mostBonusSeconds() { return 120; }

signals:
    void changed();

private:
    Way m_way;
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
