#include "app/host/plugin_host.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace hiki;
using namespace hiki::test;

namespace {

/// The rule sets that came from files, and were not linked in.
QStringList idsFromFiles(const PluginHost& host) {
    QStringList ids;
    for (const PluginHost::Finding& finding : host.findings()) {
        if (!finding.path.isEmpty() && !finding.whySkipped)
            ids << QString::fromStdString(finding.id);
    }
    return ids;
}

QStringList idsOf(const PluginHost& host) {
    QStringList ids;
    for (const RuleSet& ruleSet : host.catalog().ruleSets())
        ids << QString::fromStdString(ruleSet.id);
    return ids;
}

QString whySkipped(const PluginHost& host, const QString& path) {
    for (const PluginHost::Finding& finding : host.findings()) {
        if (finding.path == path && finding.whySkipped)
            return QString::fromStdString(finding.whySkipped->english());
    }
    return "not skipped";
}

} // namespace

class PluginHostTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheSix() {
        const PluginHost host({builtPath("plugins"), builtPath("plugins/")});
        QCOMPARE(idsOf(host),
                 QStringList({"all-in", "bishop", "knight", "queen", "rook", "tavern"}));
        QCOMPARE(host.findings().size(), 6);
        QCOMPARE(idsFromFiles(host).size(), STATIC_RULE_SETS ? 0 : 6);
        for (const RuleSet& ruleSet : host.catalog().ruleSets())
            QVERIFY(
                QFile::exists(PluginHost::resourceFolder(ruleSet.id) + '/' + ruleSet.icon.c_str()));
    }

    void aRuleSetIsGoneWithItsFile() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(SPEARS_PLUGIN, folder.filePath("spears.so")));
        QCOMPARE(idsFromFiles(PluginHost({folder.path()})), QStringList{"spears"});
        QVERIFY(QFile::remove(folder.filePath("spears.so")));
        const PluginHost host({folder.path()});
        QCOMPARE(idsOf(host).size(), STATIC_RULE_SETS ? 6 : 0);
        QVERIFY_CONTAINS(refusalOf([&] { host.catalog().parseRules("spears"); }), "\"spears\"");
    }

    void badFilesAreSkippedAndLoadingGoesOn() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(dataPath("conformance/risk.txt"), folder.filePath("a-text.so")));
        QVERIFY(QFile::copy(SPEARS_PLUGIN, folder.filePath("b-cut-short.so")));
        QVERIFY(QFile::resize(folder.filePath("b-cut-short.so"), 3000));
        QVERIFY(QFile::copy(FUTURE_PLUGIN, folder.filePath("c-future.so")));
        QVERIFY(QFile::copy(SPEARS_PLUGIN, folder.filePath("d-spears.so")));
        QVERIFY(QFile::copy(SPEARS_PLUGIN, folder.filePath("e-spears-again.so")));
        const PluginHost host({folder.filePath("missing"), folder.path()});

        QCOMPARE(idsFromFiles(host), QStringList{"spears"});
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("missing")), "no such folder");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("a-text.so")), "not a Hiki plugin");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("b-cut-short.so")), "not a Hiki plugin");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("c-future.so")), "version 99");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("e-spears-again.so")), "already taken");
    }

    void neverLoadsFromTheCurrentFolder() {
        const QString before = QDir::currentPath();
        QVERIFY(QDir::setCurrent(QFileInfo(SPEARS_PLUGIN).path()));
        const PluginHost host(PluginHost::foldersWith({""}));
        QDir::setCurrent(before);
        QCOMPARE(idsFromFiles(host), QStringList());
    }
};

HIKI_TEST(PluginHostTest, QCoreApplication)
#include "plugin_host_test.moc"
