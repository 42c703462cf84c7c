#pragma once

#include "app/models/board/strike_row.h"
#include "engine/game/event.h"

#include <functional>

namespace hiki {

/// Where players who roll their own dice say what came up.
class DicePad : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(QString art READ art NOTIFY changed)
    Q_PROPERTY(QString victimArt READ victimArt NOTIFY changed)
    Q_PROPERTY(QString reason READ reason NOTIFY changed)
    Q_PROPERTY(QList<int> targets READ targets NOTIFY changed)
    /// The faces tapped so far, or empty.
    Q_PROPERTY(QString facesText READ facesText NOTIFY changed)

public:
    using Receiver = std::function<void(Roll)>;

    void open(StrikeRow strike, Need need, Receiver receiver);
    /// Whether it was open.
    bool close();
    /// Finishes with dice from elsewhere.
    void give(Roll roll);

    Q_INVOKABLE void tapFace(int face);
    Q_INVOKABLE void tell(bool hit);
    /// Erases the last face, or with none, gives up the strike.
    Q_INVOKABLE void back();
    /// Whether there was a face to erase.
    bool eraseFace();

    bool isActive() const { return m_receiver != nullptr; }
    Need need() const { return m_need; }
    QString art() const { return m_strike.art; }
    QString victimArt() const { return m_strike.victimArt; }
    QString reason() const { return m_strike.reason; }
    QList<int> targets() const { return m_strike.targets; }
    QString facesText() const;

signals:
    void changed();
    void givenUp();

private:
    StrikeRow m_strike;
    Need m_need;
    std::vector<int> m_faces;
    Receiver m_receiver;
};

} // namespace hiki
