#include "app/models/common/services.h"

#include <QQmlEngine>

namespace hiki {
namespace {

constexpr const char* PropertyName = "hikiServices";

} // namespace

void Services::attachTo(QQmlEngine& engine) {
    engine.setProperty(PropertyName, QVariant::fromValue(static_cast<void*>(this)));
}

Services& Services::of(const QQmlEngine& engine) {
    return *static_cast<Services*>(engine.property(PropertyName).value<void*>());
}

Services& Services::ofQmlObject(const QObject& object) {
    return of(*qmlEngine(&object));
}

} // namespace hiki
