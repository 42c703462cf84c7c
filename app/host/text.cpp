#include "app/host/text.h"

#include <QCoreApplication>

namespace hiki {

QString translated(const Message& message) {
    return QString::fromStdString(
        message.render([](const std::string& context, const std::string& pattern) {
            return QCoreApplication::translate(context.c_str(), pattern.c_str()).toStdString();
        }));
}

QString translated(const Words& words) {
    return translated(Message(words));
}

} // namespace hiki
