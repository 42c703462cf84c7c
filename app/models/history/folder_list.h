#pragma once

#include "app/models/common/row_model.h"

#include <QDir>
#include <QUrl>

namespace hiki {

struct FileRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, name)
    HIKI_ROLE(bool, isFolder)
};

/// A folder's files, for choosing one where the platform has no dialog of its own.
class FolderList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(bool isRoot READ isRoot NOTIFY changed)
    /// Of FileRow, the folders first.
    Q_PROPERTY(hiki::RowModel* files READ files CONSTANT)

public:
    /// Whether a browser takes it on to ask for a file, or for a new one; it then sends `chosen`.
    Q_INVOKABLE bool askBrowser(const QString& newName);
    /// Opens a FileDialog if it is the platform's, and not Qt's stand-in, which fits no phone.
    Q_INVOKABLE static bool openIfNative(QObject* dialog);

    /// It starts in the user's documents. "." reads the folder anew.
    Q_INVOKABLE void enter(const QString& name);
    /// `suffix` is added to a name that has none.
    Q_INVOKABLE QUrl urlOf(const QString& name, const QString& suffix) const;

    QString path() const { return QDir::toNativeSeparators(m_folder.path()); }
    bool isRoot() const { return m_folder.isRoot(); }
    RowModel* files() { return &m_files; }

signals:
    void changed();
    void chosen(const QUrl& file);

private:
    static QDir documents();

    QDir m_folder = documents();
    Rows<FileRow> m_files;
};

} // namespace hiki
