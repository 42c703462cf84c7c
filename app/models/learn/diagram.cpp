#include "app/models/learn/diagram.h"

#include "engine/analysis/volley.h"
#include "engine/board/names.h"
#include "engine/notation/position_text.h"

namespace hiki {

void Diagram::componentComplete() {
    const Setup setup = parsePosition(catalog(), m_position.toStdString());
    BoardScene scene{.rules = setup.rules,
                     .position = setup.position,
                     .selected = parseSquare(m_selected.toStdString())};
    scene.markActions();
    if (!scene.selected)
        scene.markPlan(planOf(*setup.rules, setup.position).strikes);
    m_board.show(scene);
}

} // namespace hiki
