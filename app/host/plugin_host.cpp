#include "app/host/plugin_host.h"

#include "app/host/identity.h"
#include "plugins/interface/rule_set_plugin.h"

#include "app/host/rule_ids.h"
#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>
#include <QPluginLoader>
#include <QSaveFile>
#include <QSet>

namespace hiki {
namespace {

QString interfaceOf(const QJsonObject& metaData) {
    return metaData.value("IID").toString();
}

std::optional<Message> whyNotOurInterface(const QString& iid) {
    const QString ours(HIKI_RULE_SET_IID);
    if (iid == ours)
        return std::nullopt;
    if (iid.section('/', 0, 0) != ours.section('/', 0, 0))
        return Message::tr("It is not a Hiki plugin.");
    return Message::
        tr("It is made for version %1 of the plugin interface. Rebuild it with this Hiki's kit, which has version %2.")
            .arg(iid.section('/', 1).toStdString())
            .arg(ours.section('/', 1).toStdString());
}

RuleSet descriptionOf(QObject* instance) {
    if (const auto* plugin = qobject_cast<RuleSetPlugin*>(instance))
        return plugin->ruleSet();
    throw InputError(Message::tr("It is not a Hiki plugin."));
}

RuleSet ruleSetOfPlugin(const QString& path) {
    QPluginLoader loader(path);
    // The metadata is read from the file, so none of a stranger's code runs.
    if (auto why = whyNotOurInterface(interfaceOf(loader.metaData())))
        throw InputError(std::move(*why));
    if (loader.instance() == nullptr) {
        throw InputError(Message::tr("It could not be loaded: %1")
                             .arg(Message({}, loader.errorString().simplified().toStdString())));
    }
    return descriptionOf(loader.instance());
}

void requireWritten(bool written, const QFileDevice& file) {
    if (!written) {
        throw InputError(Message::tr("The file %1 cannot be written: %2")
                             .arg(Message({}, file.fileName().toStdString()))
                             .arg(Message({}, file.errorString().toStdString())));
    }
}

void write(const HouseRule& rule, const QString& path) {
    QSaveFile file(path);
    requireWritten(file.open(QIODevice::WriteOnly) && file.write(fileTextOf(rule).toUtf8()) > 0 &&
                       file.commit(),
                   file);
}

} // namespace

PluginHost::PluginHost(const QStringList& folders) {
    for (const QStaticPlugin& plugin : QPluginLoader::staticPlugins()) {
        if (interfaceOf(plugin.metaData()) == HIKI_RULE_SET_IID)
            adopt({}, [&] { return descriptionOf(plugin.instance()); });
    }
    QSet<QString> seen;
    for (const QString& folder : folders) {
        // QDir takes an empty name for the current folder.
        if (folder.isEmpty() || !QFileInfo(folder).isDir()) {
            skip(folder, Message::tr("There is no such folder."));
            continue;
        }
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
            if (!seen.contains(file.canonicalFilePath()))
                loadFile(file.absoluteFilePath());
            seen.insert(file.canonicalFilePath());
        }
    }
}

QStringList PluginHost::foldersWith(const QStringList& extra) {
    const QDir program(QCoreApplication::applicationDirPath());
    QStringList folders{program.filePath("plugins"),
                        QDir::cleanPath(program.filePath(HIKI_INSTALLED_PLUGINS)), userFolder()};
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return folders + extra;
}

QString PluginHost::userFolder() {
    return userDataFolder() + "/plugins";
}

QString PluginHost::resourceFolder(const std::string& id) {
    return ":/rule-sets/" + QString::fromStdString(id);
}

void PluginHost::keep(const HouseRule& rule) {
    const SharedRuleSet checked = m_catalog.readHouseRule(compactTextOf(rule).toStdString());
    QString path = usersFileOf(rule.id);
    if (path.isEmpty() && m_catalog.find(rule.id))
        throw InputError(Message::tr("The id \"%1\" is already taken.").arg(rule.id));
    if (path.isEmpty()) {
        // A file that was skipped may have the name, and someone may yet mend it.
        QString stem = userFolder() + '/' + QString::fromStdString(rule.id);
        while (QFile::exists(stem + ".hiki.json"))
            stem += '_';
        path = stem + ".hiki.json";
    }
    QDir().mkpath(userFolder());
    write(rule, path);
    drop(rule.id);
    adopt(path, [&] { return *checked; });
    emit changed();
}

void PluginHost::forget(const std::string& id) {
    QFile file(usersFileOf(id));
    requireWritten(isUsers(id) && (file.remove() || !file.exists()), file);
    drop(id);
    emit changed();
}

void PluginHost::separateRulesWithOneId() {
    for (const Finding& finding : std::vector(m_findings)) {
        if (!finding.whySkipped || !finding.path.endsWith("_.hiki.json") ||
            QFileInfo(finding.path).dir() != QDir(userFolder()))
            continue;
        try {
            const HouseRule later = readHouseRule(finding.path);
            if (!isUsers(later.id))
                continue;
            const QString earlierFile = usersFileOf(later.id);
            if (twinOf(later, m_catalog) == later.id) {
                forget(later.id);
            } else {
                write(withIds(withoutIds(readHouseRule(earlierFile)), m_catalog), earlierFile);
                drop(later.id);
                loadFile(earlierFile);
            }
            std::erase_if(m_findings,
                          [&](const Finding& other) { return other.path == finding.path; });
            loadFile(finding.path);
        } catch (const InputError&) {
            // It stays skipped, with its reason.
        }
    }
}

void PluginHost::drop(const std::string& id) {
    m_catalog.remove(id);
    std::erase_if(m_findings, [&](const Finding& finding) { return finding.id == id; });
}

QString PluginHost::usersFileOf(const std::string& id) const {
    const auto found = std::ranges::find(m_findings, id, &Finding::id);
    const bool isOwn = !id.empty() && found != m_findings.end() &&
                       !m_catalog.find(id)->houseRule.empty() &&
                       QFileInfo(found->path).dir() == QDir(userFolder());
    return isOwn ? found->path : QString();
}

void PluginHost::loadFile(const QString& path) {
    // A browser saves a second download as "NAME.hiki (1).json".
    const bool isHouseRule = path.endsWith(".json", Qt::CaseInsensitive);
    adopt(path,
          [&] { return isHouseRule ? ruleSetOf(readHouseRule(path)) : ruleSetOfPlugin(path); });
}

void PluginHost::adopt(const QString& path, const std::function<RuleSet()>& describe) {
    try {
        const RuleSet ruleSet = describe();
        m_catalog.add(ruleSet);
        m_findings.push_back({path, ruleSet.id, std::nullopt});
    } catch (const InputError& error) {
        skip(path, error.cause());
    } catch (const std::exception& error) {
        skip(path, Message::tr("It could not be loaded: %1").arg(error.what()));
    }
}

void PluginHost::skip(const QString& path, Message why) {
    m_findings.push_back({path, {}, std::move(why)});
}

} // namespace hiki
