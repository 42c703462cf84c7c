#pragma once

#include "app/host/house_rule_file.h"
#include "engine/rules/catalog.h"
#include "engine/support/message.h"

#include <QObject>
#include <QStringList>

namespace hiki {

/// Finds plugins and house rules, and fills a catalog from them. A plugin stays loaded until the
/// process ends, since games hold pointers to its functions.
class PluginHost : public QObject {
    Q_OBJECT

public:
    /// What became of one file.
    struct Finding {
        /// Empty for a plugin that is linked into the program.
        QString path;
        /// Empty if the file was skipped.
        std::string id;
        std::optional<Message> whySkipped;
    };

    /// Of two rule sets with one id, the one in the earlier folder is kept.
    explicit PluginHost(const QStringList& folders);

    /// The program's own folders and the user's, if they exist, and then `extra`.
    static QStringList foldersWith(const QStringList& extra = {});

    /// Where the user's own plugins and house rules are. It may not exist yet.
    static QString userFolder();
    /// Where a rule set's icons and translations are among the Qt resources.
    static QString resourceFolder(const std::string& id);

    const Catalog& catalog() const { return m_catalog; }
    const std::vector<Finding>& findings() const { return m_findings; }

    /// Whether it is a house rule in the user's folder, which the two below may change.
    bool isUsers(const std::string& id) const { return !usersFileOf(id).isEmpty(); }
    /// Adds it, or replaces the user's own with its id. Both throw InputError and change nothing if
    /// the folder cannot be written.
    void keep(const HouseRule& rule);
    void forget(const std::string& id);
    /// The first web app forgot its rules, and so wrote "ID_.hiki.json" beside "ID.hiki.json". The
    /// later rule keeps the id, and the earlier gets another, unless they are the same.
    void separateRulesWithOneId();

signals:
    void changed();

private:
    QString usersFileOf(const std::string& id) const;
    void drop(const std::string& id);
    void loadFile(const QString& path);
    void adopt(const QString& path, const std::function<RuleSet()>& describe);
    void skip(const QString& path, Message why);

    Catalog m_catalog{ruleSetIn};
    std::vector<Finding> m_findings;
};

} // namespace hiki
