#pragma once

#include "app/models/board/event_list.h"
#include "app/models/board/strike_row.h"
#include "app/play/controller.h"

namespace hiki {

/// The roll that is being shown. It has already been made and saved: this is only its picture.
class RollModel : public QObject {
    Q_OBJECT
    // Unless it is named, Qt 6.12 takes hiki::RollModel for a lower-case type and warns.
    QML_NAMED_ELEMENT(RollModel)
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool tumbling MEMBER m_tumbling NOTIFY changed)
    /// The dice tumble on, and none may land yet.
    Q_PROPERTY(bool held MEMBER m_held NOTIFY changed)
    /// While it tumbles, and while the game waits for it to be seen.
    Q_PROPERTY(bool onShow MEMBER m_onShow NOTIFY changed)
    Q_PROPERTY(Pace pace MEMBER m_pace NOTIFY changed)
    /// How many dice land one by one. The rest, which cannot change the outcome, fall with the
    /// last.
    Q_PROPERTY(int landings MEMBER m_landings NOTIFY changed)
    /// Whether another roll follows by itself.
    Q_PROPERTY(bool followed MEMBER m_followed NOTIFY changed)
    /// Whether no move has been made since.
    Q_PROPERTY(bool latest MEMBER m_latest NOTIFY changed)
    /// Empty until there has been a roll.
    Q_PROPERTY(QString art READ art NOTIFY changed)
    Q_PROPERTY(QString victimArt READ victimArt NOTIFY changed)
    Q_PROPERTY(QString kindIcon READ kindIcon NOTIFY changed)
    /// What the dice must show, the sixes first.
    Q_PROPERTY(QList<int> need READ need NOTIFY changed)
    Q_PROPERTY(QList<int> faces READ faces NOTIFY changed)
    Q_PROPERTY(QList<int> targets READ targets NOTIFY changed)
    Q_PROPERTY(bool hit READ hit NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)

public:
    /// Quick in a run, Folded for a long shot in a run that misses right after another, and Grand
    /// for a strike at a king.
    enum Pace { Folded, Quick, Normal, Grand };
    Q_ENUM(Pace)

    void show(const Controller& controller);

    QString art() const { return m_row.art; }
    QString victimArt() const { return m_row.victimArt; }
    QString kindIcon() const { return m_strike.kindIcon; }
    QList<int> need() const { return m_strike.targets; }
    QList<int> faces() const { return m_row.faces; }
    QList<int> targets() const { return m_row.targets; }
    bool hit() const { return m_row.hit; }
    QString description() const { return m_row.description; }

signals:
    void changed();

private:
    bool m_tumbling = false;
    bool m_held = false;
    bool m_onShow = false;
    Pace m_pace = Normal;
    int m_landings = 1;
    bool m_followed = false;
    bool m_latest = false;
    EventRow m_row;
    StrikeRow m_strike;
};

} // namespace hiki
