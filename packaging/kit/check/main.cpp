#include "app/host/identity.h"
#include "app/host/plugin_host.h"
#include "packaging/kit/check/rule_set_checks.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <iostream>

namespace hiki {
namespace {

constexpr int ExitFaults = 1;
constexpr int ExitBadInput = 2;

int refuse(const std::string& cause) {
    std::cerr << "hiki-check: " << cause << '\n';
    return ExitBadInput;
}

int check(const std::string& id, const QStringList& folders) {
    // The new build comes first, so that an installed copy of the same rule set is not checked.
    const PluginHost host(folders + PluginHost::foldersWith());
    for (const PluginHost::Finding& finding : host.findings()) {
        if (finding.whySkipped) {
            std::cerr << "hiki-check: skipped " << finding.path.toStdString() << ": "
                      << finding.whySkipped->english() << '\n';
        }
    }
    const SharedRuleSet ruleSet = host.catalog().find(id);
    if (ruleSet == nullptr || (!folders.empty() && !PluginHost(folders).catalog().find(id)))
        return refuse("The rule set \"" + id + "\" was not found.");

    const auto [faults, leftOut] = checkRuleSet(host.catalog(), *ruleSet);
    for (const std::string& line : leftOut)
        std::cerr << "hiki-check: left out " << line << '\n';
    for (const std::string& fault : faults)
        std::cout << fault << '\n';
    if (!faults.empty())
        return ExitFaults;
    std::cout << id << " passes every check.\n";
    return 0;
}

} // namespace
} // namespace hiki

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    hiki::adoptIdentity();
    QCommandLineParser parser;
    parser.setApplicationDescription("Runs the checks that any Hiki rule set must pass.");
    parser.addPositionalArgument("ID", "The rule set's id.");
    parser.addOption({"plugins", "Take the rule set from this folder.", "DIR"});
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()))
        return hiki::refuse(parser.errorText().toStdString());
    parser.process(application);
    if (parser.positionalArguments().size() != 1)
        return hiki::refuse("Name one rule set. Usage: hiki-check ID [--plugins DIR]");
    return hiki::check(parser.positionalArguments().first().toStdString(),
                       parser.values("plugins"));
}
