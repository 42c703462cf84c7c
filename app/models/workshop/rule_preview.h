#pragma once

#include "app/models/board/board_model.h"
#include "app/models/learn/odds_table.h"
#include "engine/house/effects.h"
#include "engine/house/house_rule.h"

namespace hiki {

/// What a rule that is being built does, as the engine finds it.
class RulePreview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workshop owns it.")
    /// A position in which one sentence makes a difference. There is none if `caption` is empty.
    Q_PROPERTY(hiki::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY changed)
    Q_PROPERTY(hiki::OddsTable* odds READ odds CONSTANT)
    /// That it does nothing, or that a king cannot fall; or empty.
    Q_PROPERTY(QString warning MEMBER m_warning NOTIFY changed)

public:
    /// The rule has its ids, and that clause.
    void show(const HouseRule& rule, int clause);

    BoardModel* board() { return &m_board; }
    OddsTable* odds() { return &m_odds; }

signals:
    void changed();

private:
    void showEffect(const SharedRules& with, const Effect& effect);
    static QString kingWarningOf(const Rules& rules);

    BoardModel m_board;
    QString m_caption;
    OddsTable m_odds;
    QString m_warning;
};

/// Of that rule alone.
SharedRules rulesOf(const HouseRule& rule);

} // namespace hiki
