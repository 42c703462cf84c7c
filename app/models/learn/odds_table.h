#pragma once

#include "app/models/board/strike_switches.h"

namespace hiki {

/// One striker against each victim, pawn first. A strike that cannot be has need 0.
struct OddsRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, art)
    HIKI_ROLE(QList<int>, needs)
    /// In a comparison, under the base rules.
    HIKI_ROLE(QList<int>, usualNeeds)
    HIKI_ROLE(QStringList, odds)
    HIKI_ROLE(QStringList, descriptions)
};

/// The odds of every strike under some rules, asked of the engine.
class OddsTable : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Other models own it.")
    /// An index into `distanceNames`.
    Q_PROPERTY(int distance MEMBER m_distance NOTIFY changed)
    Q_PROPERTY(QList<QString> distanceNames READ distanceNames NOTIFY changed)
    /// Whose strikes they are, which matters only in a handicap.
    Q_PROPERTY(bool white MEMBER m_white NOTIFY changed)
    Q_PROPERTY(bool handicap READ isHandicap NOTIFY changed)
    /// How the dice of the strikes in view are read.
    Q_PROPERTY(QString legend READ legend NOTIFY changed)
    Q_PROPERTY(hiki::RowModel* rows READ rows CONSTANT)
    /// Of ChoiceRow.
    Q_PROPERTY(hiki::RowModel* switches READ switches CONSTANT)

public:
    OddsTable();

    Q_INVOKABLE void toggle(const QString& key);

    void show(SharedRules rules);
    /// Shows only the strikers whose needs differ from the base rules', for strikes like that one.
    void compare(SharedRules rules, const StrikeFacts& like);

    QStringList distanceNames() const;
    bool isHandicap() const { return m_rules->isHandicap(); }
    QString legend() const;
    RowModel* rows() { return &m_rows; }
    RowModel* switches() { return &m_switches; }

signals:
    void changed();

private:
    Distances distances() const;
    OddsRow rowOf(Piece striker) const;
    int usualNeedOf(Piece striker, PieceType victim, bool isPossible) const;
    void refresh();

    SharedRules m_rules = std::make_shared<const Rules>();
    bool m_compares = false;
    int m_distance = 0;
    bool m_white = true;
    StrikeSwitches m_chosen;
    Rows<OddsRow> m_rows;
    Rows<ChoiceRow> m_switches;
};

} // namespace hiki
