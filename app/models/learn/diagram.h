#pragma once

#include "app/models/board/board_model.h"

#include <QQmlParserStatus>

namespace hiki {

/// A picture for the rulebook. The engine draws in the strikes, so it cannot disagree with the
/// game.
class Diagram : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString position MEMBER m_position NOTIFY changed)
    /// The square of a piece whose moves are shown too, or empty.
    Q_PROPERTY(QString selected MEMBER m_selected NOTIFY changed)
    Q_PROPERTY(hiki::BoardModel* board READ board CONSTANT)

public:
    explicit Diagram(QObject* parent = nullptr) : QObject(parent) {}

    BoardModel* board() { return &m_board; }

    void classBegin() override {}
    void componentComplete() override;

signals:
    void changed();

private:
    void draw();

    QString m_position;
    QString m_selected;
    BoardModel m_board;
};

} // namespace hiki
