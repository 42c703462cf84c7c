#include "app/platform/browser.h"
#include "app/platform/exchange.h"

#include <QCoreApplication>
#include <QFile>

namespace hiki::exchange {
namespace {

constexpr const char* PickedFile = "/tmp/picked";
constexpr const char* HandedFile = "/tmp/handed";

QUrl addressOf(const QString& name) {
    QUrl address("browser:");
    address.setPath('/' + name, QUrl::DecodedMode);
    return address;
}

} // namespace

bool askForFile(const QString& newName, const std::function<void(const QUrl&)>& chosen) {
    if (!newName.isEmpty()) {
        chosen(addressOf(newName));
        return true;
    }
    browser::call("pickFile", std::string(PickedFile),
                  browser::callback([chosen](const QString& name) {
                      if (!name.isEmpty())
                          chosen(addressOf(name));
                  }));
    return true;
}

QString fetch(const QUrl& /*address*/, const QString& path) {
    QFile picked(PickedFile);
    return picked.rename(path) ? QString() : picked.errorString();
}

QString deliver(const QString& path, const QUrl& address) {
    QFile made(path);
    if (!made.rename(HandedFile))
        return made.errorString();
    QMetaObject::invokeMethod(qApp, [name = address.fileName().toStdString()] {
        browser::call("handOver", std::string(HandedFile), name);
    });
    return {};
}

void readClipboard(const std::function<void(const QString&)>& then) {
    browser::call("readClipboard", browser::callback(then));
}

} // namespace hiki::exchange
