#include "app/host/plugin_host.h"

#include "app/host/identity.h"
#include "plugins/interface/rule_set_plugin.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>
#include <QPluginLoader>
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
    return Message::tr("It is made for version %1 of the plugin interface; this is version %2.")
        .arg(iid.section('/', 1).toStdString())
        .arg(ours.section('/', 1).toStdString());
}

} // namespace

PluginHost::PluginHost(const QStringList& folders) {
    for (const QStaticPlugin& plugin : QPluginLoader::staticPlugins()) {
        if (interfaceOf(plugin.metaData()) == HIKI_RULE_SET_IID)
            adopt({}, plugin.instance());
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
                        QDir::cleanPath(program.filePath(HIKI_INSTALLED_PLUGINS)),
                        userDataFolder() + "/plugins"};
    folders.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return folders + extra;
}

QString PluginHost::resourceFolder(const std::string& id) {
    return ":/rule-sets/" + QString::fromStdString(id);
}

void PluginHost::loadFile(const QString& path) {
    QPluginLoader loader(path);
    // The metadata is read from the file, so none of a stranger's code runs.
    if (auto why = whyNotOurInterface(interfaceOf(loader.metaData()))) {
        skip(path, std::move(*why));
    } else if (QObject* instance = loader.instance()) {
        adopt(path, instance);
    } else {
        skip(path, Message::tr("It could not be loaded: %1")
                       .arg(Message({}, loader.errorString().simplified().toStdString())));
    }
}

void PluginHost::adopt(const QString& path, QObject* instance) {
    const auto* plugin = qobject_cast<RuleSetPlugin*>(instance);
    if (plugin == nullptr) {
        skip(path, Message::tr("It is not a Hiki plugin."));
        return;
    }
    try {
        const RuleSet ruleSet = plugin->ruleSet();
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
