#include "app/cli/command.h"

#include "engine/notation/position_text.h"
#include "engine/support/text.h"

#include <iostream>

namespace hiki::cli {

void refuse(const QString& cause) {
    throw InputError(Message({}, cause.toStdString()));
}

QString oneLine(const QString& text) {
    return QString::fromStdString(withoutControls(text.toStdString()));
}

void complain(const QString& text) {
    std::cerr << "hiki-cli: " << oneLine(text).toStdString() << '\n';
}

Invocation::Invocation(const QCommandLineParser& parser, PluginHost& plugins)
    : m_parser(parser), m_plugins(plugins), m_arguments(parser.positionalArguments().mid(1)) {}

Setup Invocation::setupAt(qsizetype index) const {
    return parsePosition(catalog(), m_arguments.value(index, "start").toStdString());
}

int Invocation::number(const QString& text, const QString& name, int least, int most) {
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (!isNumber || value < least || value > most) {
        refuse(QString("%1 is a whole number from %2 to %3, not \"%4\".")
                   .arg(name, QString::number(least), QString::number(most), text.left(40)));
    }
    return value;
}

} // namespace hiki::cli
