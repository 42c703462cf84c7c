#include "packaging/kit/check/rule_set_checks.h"

#include "app/host/plugin_host.h"
#include "engine/notation/lesson_script.h"
#include "packaging/kit/check/game_checks.h"
#include "packaging/kit/check/random_play.h"

#include <QFile>

#include <set>

namespace hiki {
namespace {

using Faults = std::vector<std::string>;

Faults iconFaults(const Catalog& /*catalog*/, const RuleSet& ruleSet) {
    std::set<std::string> icons{ruleSet.icon};
    for (const Condition& condition : ruleSet.conditions)
        icons.insert(condition.icon);
    for (const Token& token : ruleSet.tokens)
        icons.insert(token.icon);
    for (const StrikeKind& kind : ruleSet.strikeKinds)
        icons.insert(kind.icon);
    icons.erase("");

    Faults faults;
    for (const std::string& icon : icons) {
        if (!QFile::exists(PluginHost::resourceFolder(ruleSet.id) + '/' + icon.c_str()))
            faults.push_back("The icon \"" + icon + "\" is not among the plugin's ICONS.");
    }
    return faults;
}

Faults lessonFaults(const Catalog& catalog, const RuleSet& ruleSet) {
    if (ruleSet.lesson.steps.empty())
        return {};
    try {
        scriptOf(catalog, catalog.rules({ruleSet.id}), ruleSet.lesson);
    } catch (const InputError& error) {
        return {std::string("The lesson cannot be played: ") + error.what()};
    }
    return {};
}

std::set<std::set<std::string>> combinationsWith(const Catalog& catalog, const std::string& id) {
    std::set<std::set<std::string>> combinations;
    std::set<std::string> all;
    for (const RuleSet& other : catalog.ruleSets()) {
        combinations.insert(std::set{id, other.id});
        all.insert(other.id);
    }
    combinations.insert(all);
    return combinations;
}

Faults playFaults(const Catalog& catalog, const RuleSet& ruleSet) {
    constexpr int GamesPerCombination = 8;
    std::mt19937 random(1);
    try {
        for (const std::set<std::string>& ids : combinationsWith(catalog, ruleSet.id)) {
            const SharedRules rules = catalog.rules({ids.begin(), ids.end()});
            for (int count = 0; count < GamesPerCombination; ++count) {
                if (Faults faults = faultsIn(catalog, randomGame(rules, random)); !faults.empty())
                    return faults;
            }
        }
    } catch (const InputError& error) {
        return {std::string("A game cannot be played: ") + error.what()};
    }
    return {};
}

} // namespace

Faults faultsOf(const Catalog& catalog, const RuleSet& ruleSet) {
    Faults faults;
    for (const auto check : {iconFaults, lessonFaults, playFaults})
        std::ranges::move(check(catalog, ruleSet), std::back_inserter(faults));
    return faults;
}

} // namespace hiki
