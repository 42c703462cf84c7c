#include "app/host/plugin_host.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace hiki;
using namespace hiki::test;

namespace {

QString pluginFile(const QString& id) {
    return QDir(builtPath("plugins")).entryInfoList({"*" + id + "*"}).first().filePath();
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
        for (const RuleSet& ruleSet : host.catalog().ruleSets())
            QVERIFY(
                QFile::exists(PluginHost::resourceFolder(ruleSet.id) + '/' + ruleSet.icon.c_str()));
    }

    void aRuleSetIsGoneWithItsFile() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(pluginFile("rook"), folder.filePath("rook.so")));
        const PluginHost host({folder.path()});
        QCOMPARE(idsOf(host), QStringList{"rook"});
        QVERIFY_CONTAINS(refusalOf([&] { host.catalog().parseRules("rook,tavern"); }),
                         "\"tavern\"");
    }

    void badFilesAreSkippedAndLoadingGoesOn() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(dataPath("conformance/risk.txt"), folder.filePath("a-text.so")));
        QVERIFY(QFile::copy(pluginFile("rook"), folder.filePath("b-cut-short.so")));
        QVERIFY(QFile::resize(folder.filePath("b-cut-short.so"), 3000));
        QVERIFY(QFile::copy(FUTURE_PLUGIN, folder.filePath("c-future.so")));
        QVERIFY(QFile::copy(pluginFile("queen"), folder.filePath("d-queen.so")));
        QVERIFY(QFile::copy(pluginFile("queen"), folder.filePath("e-queen-again.so")));
        const PluginHost host({folder.filePath("missing"), folder.path()});

        QCOMPARE(idsOf(host), QStringList{"queen"});
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("missing")), "no such folder");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("a-text.so")), "not a Hiki plugin");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("b-cut-short.so")), "not a Hiki plugin");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("c-future.so")), "version 99");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("e-queen-again.so")), "already taken");
    }

    void neverLoadsFromTheCurrentFolder() {
        const QString before = QDir::currentPath();
        QDir::setCurrent(builtPath("plugins"));
        const PluginHost host(PluginHost::foldersWith({""}));
        QDir::setCurrent(before);
        QCOMPARE(idsOf(host), QStringList());
    }
};

QTEST_GUILESS_MAIN(PluginHostTest)
#include "plugin_host_test.moc"
