#include "app/models/app/plugin_findings.h"

#include "app/host/plugin_host.h"
#include "app/host/text.h"

#include <QDir>

namespace hiki {

PluginFindings::PluginFindings(const PluginHost& host) : m_host(host) {
    connect(&host, &PluginHost::changed, this, &PluginFindings::refresh);
    refresh();
}

void PluginFindings::refresh() {
    std::vector<PluginRow> found;
    for (const PluginHost::Finding& finding : m_host.findings()) {
        const QString file = QFileInfo(finding.path).fileName();
        if (finding.whySkipped)
            found.push_back({file, translated(*finding.whySkipped), true});
        else
            found.push_back({translated(m_host.catalog().find(finding.id)->name), file, false});
    }
    m_rows.set(std::move(found));
}

QString PluginFindings::userFolder() {
    // The web app and Android's load no plugins but those built in.
    if (HIKI_BUNDLED != 0)
        return {};
    QString folder = PluginHost::userFolder();
    if (folder.startsWith(QDir::homePath() + '/'))
        folder.replace(0, QDir::homePath().size(), "~");
    return folder;
}

} // namespace hiki
