#include "app/host/house_rule_file.h"
#include "app/host/plugin_host.h"
#include "engine/notation/action_text.h"
#include "engine/notation/position_text.h"
#include "engine/rules/explain.h"
#include "packaging/kit/check/rule_set_checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>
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
    for (const SharedRuleSet& ruleSet : host.catalog().ruleSets())
        ids << QString::fromStdString(ruleSet->id);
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
        for (const SharedRuleSet& ruleSet : host.catalog().ruleSets())
            QVERIFY(QFile::exists(PluginHost::resourceFolder(ruleSet->id) + '/' +
                                  ruleSet->icon.c_str()));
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
        QVERIFY(QFile::copy(OLD_PLUGIN, folder.filePath("c-old.so")));
        QVERIFY(QFile::copy(SPEARS_PLUGIN, folder.filePath("d-spears.so")));
        QVERIFY(QFile::copy(SPEARS_PLUGIN, folder.filePath("e-spears-again.so")));
        const PluginHost host({folder.filePath("missing"), folder.path()});

        QCOMPARE(idsFromFiles(host), QStringList{"spears"});
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("missing")), "no such folder");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("a-text.so")), "not a Hiki plugin");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("b-cut-short.so")), "not a Hiki plugin");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("c-old.so")),
                         "version 1 of the plugin interface. Rebuild it");
        QVERIFY_CONTAINS(whySkipped(host, folder.filePath("e-spears-again.so")), "already taken");
    }

    void everyMemberOfAPluginWorks() {
        const QString file = WHOLE_PLUGIN;
        const PluginHost host({QFileInfo(file).path()});
        const SharedRuleSet ruleSet = host.catalog().find("released");
        QVERIFY2(ruleSet, qPrintable(whySkipped(host, file)));
        QCOMPARE(ruleSet->rulings.at(0).english + ruleSet->group.name.english +
                     ruleSet->lesson.title.english + ruleSet->lesson.steps.at(0).actions,
                 "A ruling.Old onesA lessone2e4");

        const Setup setup =
            parsePosition(host.catalog(), "k7/8/2np4/3R4/3P4/8/K7 w - - 0 1 rules=released");
        const SharedRules& rules = setup.rules;
        const Position& position = setup.position;
        const auto needOf = [&](const char* text) {
            const Action strike = parsePlayed(*rules, position, text).action;
            return formatNeed(StrikeAssessor(*rules, position).needOf(strike)) + ' ' +
                   explainNeed(*rules, position, strike).back().english();
        };
        QCOMPARE(needOf("d4xd5:halt/6"), "dice=1 need=5 odds=2/6 flanked by c5");
        QCOMPARE(needOf("d3xc5:dart/66"), "dice=2 need=3 odds=7/36 a dart needs 3");
        QVERIFY(!rules->mayEndEarly(position));
        QCOMPARE(checkRuleSet(host.catalog(), *ruleSet).faults, std::vector<std::string>());
    }

    void keepsAndForgetsTheUsersHouseRules() {
        const QTemporaryDir home;
        qputenv("XDG_DATA_HOME", home.path().toUtf8());
        const QStringList folders = PluginHost::foldersWith({dataPath("house-rules")});
        PluginHost host(folders);
        const QSignalSpy changes(&host, &PluginHost::changed);
        HouseRule rule = readHouseRule(dataPath("house-rules/throne.hiki.json"));
        QVERIFY_CONTAINS(refusalOf([&] { host.keep(rule); }), "already taken");
        QVERIFY(!refusalOf([&] { host.forget("throne"); }).isEmpty());

        rule.id = "mine";
        host.keep(rule);
        const SharedRules before = host.catalog().parseRules("mine");
        rule.clauses[0].change = 2;
        host.keep(rule);
        QCOMPARE(before->conditions().at(0).needChange, 1);
        QCOMPARE(host.catalog().parseRules("mine")->conditions().at(0).needChange, 2);
        QCOMPARE(PluginHost(PluginHost::foldersWith()).catalog().find("mine")->houseRule,
                 compactTextOf(rule).toStdString());
        host.forget("mine");
        QVERIFY(!host.catalog().find("mine") && QDir(PluginHost::userFolder()).isEmpty());
        QCOMPARE(changes.size(), 3);
    }

    void neverWritesOverAFileThatItSkipped() {
        const QTemporaryDir home;
        qputenv("XDG_DATA_HOME", home.path().toUtf8());
        const QString broken = PluginHost::userFolder() + "/throne.hiki.json";
        QVERIFY(QDir().mkpath(PluginHost::userFolder()) &&
                QFile::copy(dataPath("conformance/risk.txt"), broken));
        PluginHost host(PluginHost::foldersWith());
        QVERIFY_CONTAINS(whySkipped(host, broken), "not JSON");
        host.keep(readHouseRule(dataPath("house-rules/throne.hiki.json")));
        QVERIFY(host.isUsers("throne"));
        QCOMPARE(readFile(broken), readFile(dataPath("conformance/risk.txt")));
    }

    void neverLoadsFromTheCurrentFolder() {
        const QString before = QDir::currentPath();
        QVERIFY(QDir::setCurrent(QFileInfo(SPEARS_PLUGIN).path()));
        const PluginHost host(PluginHost::foldersWith({""}));
        QDir::setCurrent(before);
        QCOMPARE(idsFromFiles(host), QStringList());
    }

    void rulesThatWereSavedUnderOneIdAllComeBack() {
        const QTemporaryDir home;
        qputenv("XDG_DATA_HOME", home.path().toUtf8());
        HouseRule rule = readHouseRule(dataPath("house-rules/throne.hiki.json"));
        for (const char* name : {"First", "Second", "Second", "Last"}) {
            rule.name = name;
            PluginHost({}).keep(rule);
        }
        PluginHost({PluginHost::userFolder()}).separateRulesWithOneId();
        const PluginHost host({PluginHost::userFolder()});
        QCOMPARE(idsFromFiles(host), QStringList({"first", "second", "throne"}));
        QCOMPARE(host.catalog().find("throne")->name.english, "Last");
        QCOMPARE(QDir(PluginHost::userFolder()).entryList(QDir::Files).size(), 3);
        QCOMPARE(host.catalog().rules({"first", "second", "throne"})->ids().size(), 3U);
    }
};

HIKI_TEST(PluginHostTest, QCoreApplication)
#include "plugin_host_test.moc"
