#pragma once

#include "app/models/common/row_model.h"
#include "app/play/controller.h"

namespace hiki {

/// The last roll; empty if a move has been made since.
struct RollState {
    Q_GADGET
    QML_ANONYMOUS

public:
    HIKI_ROLE(bool, tumbling)
    /// The dice tumble on, and none may land yet.
    HIKI_ROLE(bool, held)
    /// While it tumbles, and while the game waits for it to be seen.
    HIKI_ROLE(bool, onShow)
    /// A RollModel::Pace.
    HIKI_ROLE(int, pace)
    /// How many dice land one by one. The rest, which cannot change the outcome, fall with the
    /// last.
    HIKI_ROLE(int, landings)
    /// Whether another roll follows by itself.
    HIKI_ROLE(bool, followed)
    HIKI_ROLE(bool, byWhite)
    HIKI_ROLE(QString, art)
    HIKI_ROLE(QString, victimArt)
    HIKI_ROLE(QString, kindIcon)
    /// What the dice must show, the sixes first.
    HIKI_ROLE(QList<int>, need)
    HIKI_ROLE(QList<int>, faces)
    HIKI_ROLE(QList<int>, targets)
    HIKI_ROLE(bool, hit)
    HIKI_ROLE(QString, description)
    /// "4 or more wins the game", for a real try at a king.
    HIKI_ROLE(QString, stake)
    /// The two pieces' squares, if that try is shown on the board.
    HIKI_ROLE(QList<int>, duel)

    bool operator==(const RollState&) const = default;
};

/// The roll that is being shown. It has already been made and saved: this is only its picture.
class RollModel : public QObject {
    Q_OBJECT
    // Unless it is named, Qt 6.12 takes hiki::RollModel for a lower-case type and warns.
    QML_NAMED_ELEMENT(RollModel)
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::RollState state READ state NOTIFY changed)

public:
    /// Quick in a run, Folded for a long shot in a run that misses right after another, and Grand
    /// for a real try at a king.
    enum Pace { Folded, Quick, Normal, Grand };
    Q_ENUM(Pace)

    static RollState stateOf(const Controller& controller);
    void show(const Controller& controller);
    const RollState& state() const { return m_state; }

signals:
    void changed();

private:
    RollState m_state;
};

} // namespace hiki
