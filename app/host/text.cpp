#include "app/host/text.h"

#include <QCoreApplication>

namespace hiki {

QString translated(const Message& message) {
    return QString::fromStdString(
        message.render([](const std::string& context, const std::string& pattern) {
            return translated(Words{context, pattern}).toStdString();
        }));
}

QString translated(const Words& words) {
    return QCoreApplication::translate(words.context.c_str(), words.english.c_str());
}

} // namespace hiki
