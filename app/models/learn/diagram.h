#pragma once

#include "app/models/board/board_model.h"
#include "app/models/common/page_model.h"

namespace hiki {

/// A picture for the rulebook. The engine draws in the strikes, so it cannot disagree with the
/// game.
class Diagram : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString position MEMBER m_position REQUIRED)
    /// The square of a piece whose moves are shown too, or empty.
    Q_PROPERTY(QString selected MEMBER m_selected REQUIRED)
    Q_PROPERTY(hiki::BoardModel* board READ board CONSTANT)

public:
    BoardModel* board() { return &m_board; }

    void componentComplete() override;

private:
    QString m_position;
    QString m_selected;
    BoardModel m_board;
};

} // namespace hiki
