#pragma once

#include "app/models/play/army_editor.h"
#include "app/models/play/strike_call.h"
#include "app/models/play/strike_list_model.h"

namespace hiki {

struct DiceInputState {
    Q_GADGET
    QML_ANONYMOUS

public:
    /// The last volley in a sentence; empty before the first.
    HIKI_ROLE(QString, outcome)
    HIKI_ROLE(bool, outcomeHasHit)
    /// What to do after the last roll, or empty.
    HIKI_ROLE(QString, instruction)
    /// Whether that roll is shown. It is not while own dice are being entered.
    HIKI_ROLE(bool, showsRoll)

    bool operator==(const DiceInputState&) const = default;
};

/// A game with no board.
class DiceInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::DiceInputState state READ state NOTIFY changed)
    Q_PROPERTY(hiki::StrikeCall* call READ call CONSTANT)
    Q_PROPERTY(hiki::ArmyEditor* armies READ armies CONSTANT)
    Q_PROPERTY(hiki::StrikeListModel* whiteList READ whiteList CONSTANT)
    Q_PROPERTY(hiki::StrikeListModel* blackList READ blackList CONSTANT)

public:
    explicit DiceInput(Controller& controller) : m_controller(controller) {}

    /// For each change of the game.
    void refresh();
    StrikeCall* call() { return &m_call; }
    ArmyEditor* armies() { return &m_armies; }
    StrikeListModel* whiteList() { return &m_whiteList; }
    StrikeListModel* blackList() { return &m_blackList; }
    const DiceInputState& state() const { return m_state; }

signals:
    void changed();

private:
    Controller& m_controller;
    StrikeCall m_call{m_controller};
    ArmyEditor m_armies{m_controller};
    StrikeListModel m_whiteList{m_controller, Color::White};
    StrikeListModel m_blackList{m_controller, Color::Black};
    DiceInputState m_state;
};

} // namespace hiki
