#include "app/models/learn/diagram.h"

#include "app/host/plugin_host.h"
#include "app/models/common/services.h"
#include "engine/analysis/volley.h"
#include "engine/board/names.h"
#include "engine/notation/position_text.h"

namespace hiki {

void Diagram::componentComplete() {
    connect(this, &Diagram::changed, this, &Diagram::draw);
    draw();
}

void Diagram::draw() {
    const Setup setup =
        parsePosition(Services::ofQmlObject(*this).plugins.catalog(), m_position.toStdString());
    BoardScene scene{.rules = setup.rules,
                     .position = setup.position,
                     .selected = parseSquare(m_selected.toStdString())};
    scene.markActions();
    if (!scene.selected)
        scene.markPlan(planOf(*setup.rules, setup.position).strikes);
    m_board.show(scene);
}

} // namespace hiki
