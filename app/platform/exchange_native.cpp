#include "app/platform/exchange.h"

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>

namespace hiki::exchange {
namespace {

/// QFile::copy() and QSaveFile would replace the target, and Android's can only be written to.
QString copy(const QString& from, const QString& to) {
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

bool askForFile(const QString& /*newName*/, const std::function<void(const QUrl&)>& /*chosen*/) {
    return false;
}

QString fetch(const QUrl& address, const QString& path) {
    return copy(address.toString(QUrl::FullyEncoded), path);
}

QString deliver(const QString& path, const QUrl& address) {
    return copy(path, address.toString(QUrl::FullyEncoded));
}

void readClipboard(const std::function<void(const QString&)>& then) {
    then(QGuiApplication::clipboard()->text());
}

} // namespace hiki::exchange
