#include "app/platform/browser.h"
#include "app/platform/exchange.h"

#include <QBuffer>
#include <QFile>
#include <QImage>

namespace hiki::exchange {
namespace {

constexpr const char* PickedFile = "/tmp/picked";

QUrl addressOf(const QString& name) {
    QUrl address("browser:");
    address.setPath('/' + name, QUrl::DecodedMode);
    return address;
}

browser::Value callbackOf(QObject* receiver, const Reply& reply) {
    return browser::callback(receiver, [reply](const browser::Value& result) {
        const QStringList names{"done", "downloading", "dismissed", "failed"};
        reply(static_cast<Outcome>(names.indexOf(browser::textOf(result["outcome"]))),
              browser::textOf(result["cause"]));
    });
}

} // namespace

bool needsFreshTap() {
    return true;
}

bool hasClipboard() {
    return !browser::Value::global("navigator")["clipboard"].isUndefined();
}

QString siteAddress() {
    const browser::Value location = browser::Value::global("location");
    return browser::textOf(location["origin"]) + browser::textOf(location["pathname"]);
}

bool askForFile(const QString& newName, QObject* receiver,
                const std::function<void(const QUrl&)>& chosen) {
    if (!newName.isEmpty()) {
        chosen(addressOf(newName));
        return true;
    }
    browser::call("pickFile", std::string(PickedFile),
                  browser::callback(receiver, [chosen](const browser::Value& name) {
                      if (!name.isNull())
                          chosen(addressOf(browser::textOf(name)));
                  }));
    return true;
}

QString fetch(const QUrl& /*address*/, const QString& path) {
    QFile picked(PickedFile);
    return picked.rename(path) ? QString() : picked.errorString();
}

void deliver(const QString& path, const QUrl& address, QObject* receiver, const Reply& reply) {
    browser::call("handOver", path.toStdString(), address.fileName().toStdString(),
                  callbackOf(receiver, reply));
}

void copy(const QVariant& textOrImage, QObject* receiver, const Reply& reply) {
    QBuffer png;
    if (textOrImage.value<QImage>().save(&png, "png"))
        browser::call("copy", emscripten::typed_memory_view(png.size(), png.data().constData()),
                      callbackOf(receiver, reply));
    else
        browser::call("copy", textOrImage.toString().toStdString(), callbackOf(receiver, reply));
}

void readClipboard(QObject* receiver, const std::function<void(const QString&)>& then) {
    browser::call("readClipboard", browser::callback(receiver, [then](const browser::Value& text) {
                      then(browser::textOf(text));
                  }));
}

} // namespace hiki::exchange
