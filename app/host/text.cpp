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
    // lupdate files a text under its class's name with the namespace or without, as its parser
    // fares.
    QString text =
        QCoreApplication::translate(("hiki::" + words.context).c_str(), words.english.c_str());
    if (text != QString::fromStdString(words.english))
        return text;
    return QCoreApplication::translate(words.context.c_str(), words.english.c_str());
}

} // namespace hiki
