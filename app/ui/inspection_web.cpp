#include "app/models/app/app.h"
#include "app/ui/application.h"
#include "app/ui/inspection.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QQuickItem>
#include <QQuickWindow>
#include <emscripten/bind.h>

namespace hiki {
namespace {

Application* inspected = nullptr;

void describe(const QQuickItem& item, QJsonArray& items) {
    if (!item.isVisible())
        return;
    const QString text = item.property("text").toString();
    if (!item.objectName().isEmpty() || !text.isEmpty()) {
        const QRectF place = item.mapRectToScene(item.boundingRect());
        items.append(QJsonObject{{"name", item.objectName()},
                                 {"text", text},
                                 {"enabled", item.isEnabled()},
                                 {"x", place.center().x()},
                                 {"y", place.center().y()}});
    }
    for (const QQuickItem* child : item.childItems())
        describe(*child, items);
}

std::string items() {
    QJsonArray found;
    describe(*inspected->window()->contentItem(), found);
    return QJsonDocument(found).toJson().toStdString();
}

/// The dice of a roll begin to land as soon as it is no longer held.
std::string shown() {
    QJsonArray found;
    if (GameModel* game = inspected->app().game()) {
        const Controller& controller = game->controller();
        const bool lands = controller.isIn<phase::Rolling>() && !controller.isRollHeld();
        for (std::size_t index = 0; index < controller.shownCount() + (lands ? 1 : 0); ++index)
            found << eventRowOf(controller.game(), index).value_or(EventRow()).description;
    }
    return QJsonDocument(found).toJson().toStdString();
}

bool isBusy() {
    GameModel* game = inspected->app().game();
    return game != nullptr &&
           game->controller().isIn<phase::Rolling, phase::Showing, phase::Thinking>();
}

EMSCRIPTEN_BINDINGS(inspection) {
    emscripten::function("isBusy", &isBusy);
    emscripten::function("items", &items);
    emscripten::function("shown", &shown);
}

} // namespace

void allowInspection(Application& application) {
    inspected = &application;
}

} // namespace hiki
