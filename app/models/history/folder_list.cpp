#include "app/models/history/folder_list.h"

#include "app/platform/exchange.h"

#include <QStandardPaths>

namespace hiki {

bool FolderList::askBrowser(const QString& newName) {
    return exchange::askForFile(newName, this, [this](const QUrl& file) { emit chosen(file); });
}

bool FolderList::openIfNative(QObject* dialog) {
    QMetaObject::invokeMethod(dialog, "open");
    // Only the private QPlatformTheme would tell it beforehand.
    const bool isNative = std::ranges::none_of(dialog->children(), [](const QObject* child) {
        return child->inherits("QQuickPlatformFileDialog");
    });
    if (!isNative)
        QMetaObject::invokeMethod(dialog, "close");
    return isNative;
}

QDir FolderList::documents() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return folder.exists() ? folder : QDir::home();
}

void FolderList::enter(const QString& name) {
    m_folder.cd(name);
    m_folder.refresh();
    std::vector<FileRow> rows;
    for (const QFileInfo& file : m_folder.entryInfoList(
             QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot, QDir::DirsFirst | QDir::IgnoreCase))
        rows.push_back({file.fileName(), file.isDir()});
    m_files.set({});
    m_files.set(std::move(rows));
    emit changed();
}

QUrl FolderList::urlOf(const QString& name, const QString& suffix) const {
    const bool lacksSuffix =
        !name.isEmpty() && !suffix.isEmpty() && QFileInfo(name).suffix().isEmpty();
    return QUrl::fromLocalFile(m_folder.filePath(lacksSuffix ? name + '.' + suffix : name));
}

} // namespace hiki
