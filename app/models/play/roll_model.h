#pragma once

#include "app/models/board/event_list.h"
#include "app/play/controller.h"

namespace hiki {

/// The roll that is being shown. It has already been made and saved: this is only its picture.
class RollModel : public QObject {
    Q_OBJECT
    // Unless it is named, Qt 6.12 takes hiki::RollModel for a lower-case type and warns.
    QML_NAMED_ELEMENT(RollModel)
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool tumbling MEMBER m_tumbling NOTIFY changed)
    /// While it tumbles, and while the game waits for it to be seen.
    Q_PROPERTY(bool onShow MEMBER m_onShow NOTIFY changed)
    Q_PROPERTY(Pace pace MEMBER m_pace NOTIFY changed)
    /// Empty until there has been a roll.
    Q_PROPERTY(QString art READ art NOTIFY changed)
    Q_PROPERTY(QString victimArt READ victimArt NOTIFY changed)
    Q_PROPERTY(QList<int> faces READ faces NOTIFY changed)
    Q_PROPERTY(QList<int> targets READ targets NOTIFY changed)
    Q_PROPERTY(bool hit READ hit NOTIFY changed)
    Q_PROPERTY(QString description READ description NOTIFY changed)
    /// The victim's square, or -1 with no board.
    Q_PROPERTY(int square MEMBER m_square NOTIFY changed)

public:
    /// Quick for a long shot in a run, Grand for a strike at a king.
    enum Pace { Quick, Normal, Grand };
    Q_ENUM(Pace)

    void show(const Controller& controller);

    QString art() const { return m_row.art; }
    QString victimArt() const { return m_row.victimArt; }
    QList<int> faces() const { return m_row.faces; }
    QList<int> targets() const { return m_row.targets; }
    bool hit() const { return m_row.hit; }
    QString description() const { return m_row.description; }

signals:
    void changed();

private:
    bool m_tumbling = false;
    bool m_onShow = false;
    Pace m_pace = Normal;
    EventRow m_row;
    int m_square = -1;
};

} // namespace hiki
