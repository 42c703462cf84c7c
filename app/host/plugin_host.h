#pragma once

#include "engine/rules/catalog.h"
#include "engine/support/message.h"

#include <QStringList>

class QObject;

namespace hiki {

/// Finds rule-set plugins and fills a catalog from them. A plugin stays loaded until the process
/// ends, since games hold pointers to its functions.
class PluginHost {
public:
    /// What became of one file.
    struct Finding {
        /// Empty for a plugin that is linked into the program.
        QString path;
        /// Empty if the file was skipped.
        std::string id;
        std::optional<Message> whySkipped;
    };

    /// Of two plugins with one id, the one in the earlier folder is kept.
    explicit PluginHost(const QStringList& folders);

    /// The program's own folders and the user's, if they exist, and then `extra`.
    static QStringList foldersWith(const QStringList& extra = {});

    /// Where a rule set's icons and translations are among the Qt resources.
    static QString resourceFolder(const std::string& id);

    const Catalog& catalog() const { return m_catalog; }
    const std::vector<Finding>& findings() const { return m_findings; }

private:
    void loadFile(const QString& path);
    void adopt(const QString& path, QObject* instance);
    void skip(const QString& path, Message why);

    Catalog m_catalog;
    std::vector<Finding> m_findings;
};

} // namespace hiki
