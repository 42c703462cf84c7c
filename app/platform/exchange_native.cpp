#include "app/platform/exchange.h"

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QImage>

namespace hiki::exchange {
namespace {

/// QFile::copy() and QSaveFile would replace the target, and Android's can only be written to.
QString copyFile(const QString& from, const QString& to) {
    constexpr qint64 CopiedAtOnce = 1'000'000;
    QFile source(from);
    QFile target(to);
    if (!source.open(QIODevice::ReadOnly))
        return source.errorString();
    if (!target.open(QIODevice::WriteOnly | QIODevice::Truncate))
        return target.errorString();
    for (QByteArray bytes; !(bytes = source.read(CopiedAtOnce)).isEmpty();) {
        if (target.write(bytes) != bytes.size() || !target.flush())
            return target.errorString();
    }
    return source.error() == QFile::NoError ? QString() : source.errorString();
}

} // namespace

bool needsFreshTap() {
    return false;
}

bool hasClipboard() {
    return true;
}

QString siteAddress() {
    return {};
}

bool askForFile(const QString& /*newName*/, QObject* /*receiver*/,
                const std::function<void(const QUrl&)>& /*chosen*/) {
    return false;
}

QString fetch(const QUrl& address, const QString& path) {
    return copyFile(address.toString(QUrl::FullyEncoded), path);
}

void deliver(const QString& path, const QUrl& address, QObject* /*receiver*/, const Reply& reply) {
    const QString fault = copyFile(path, address.toString(QUrl::FullyEncoded));
    reply(fault.isEmpty() ? Outcome::Done : Outcome::Failed, fault);
}

void copy(const QVariant& textOrImage, QObject* /*receiver*/, const Reply& reply) {
    if (textOrImage.typeId() == QMetaType::QImage)
        QGuiApplication::clipboard()->setImage(textOrImage.value<QImage>());
    else
        QGuiApplication::clipboard()->setText(textOrImage.toString());
    reply(Outcome::Done, {});
}

void readClipboard(QObject* /*receiver*/, const std::function<void(const QString&)>& then) {
    then(QGuiApplication::clipboard()->text());
}

} // namespace hiki::exchange
