#include "app/models/common/remembered.h"

#include <QMetaProperty>

namespace hiki {
namespace {

template <typename Visit>
void visitProperties(const QObject& object, const QString& group, Visit visit) {
    QSettings file = settingsFile();
    file.beginGroup(group);
    const QMetaObject& type = *object.metaObject();
    for (int index = type.propertyOffset(); index < type.propertyCount(); ++index) {
        if (const QMetaProperty property = type.property(index);
            property.isWritable() && property.isStored())
            visit(file, property);
    }
}

} // namespace

void recallProperties(QObject& object, const QString& group) {
    visitProperties(object, group, [&](const QSettings& file, const QMetaProperty& property) {
        // A value that does not convert is refused, and the default stays.
        if (file.contains(property.name()))
            property.write(&object, file.value(property.name()));
    });
}

void rememberProperties(const QObject& object, const QString& group) {
    visitProperties(object, group, [&](QSettings& file, const QMetaProperty& property) {
        const QVariant value = property.read(&object);
        file.setValue(property.name(), property.isEnumType() ? value.toString() : value);
    });
}

} // namespace hiki
