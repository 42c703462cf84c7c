#include "packaging/kit/check/rule_set_checks.h"

#include "app/host/plugin_host.h"
#include "engine/notation/lesson_script.h"
#include "engine/support/text.h"
#include "packaging/kit/check/game_checks.h"
#include "packaging/kit/check/random_play.h"

#include <QFile>

#include <set>

namespace hiki {
namespace {

using Faults = std::vector<std::string>;

Faults iconFaults(const RuleSet& ruleSet) {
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
        if (!(icon.starts_with("hiki:") && hasIcon(icon.substr(5))) &&
            !QFile::exists(PluginHost::resourceFolder(ruleSet.id) + '/' + icon.c_str()))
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

Faults playFaults(const Catalog& catalog, const std::vector<std::string>& ids) {
    constexpr int GamesPerCombination = 8;
    std::mt19937 random(1);
    try {
        const SharedRules rules = catalog.rules(ids);
        for (int count = 0; count < GamesPerCombination; ++count) {
            if (Faults faults = faultsIn(catalog, randomGame(rules, random)); !faults.empty())
                return faults;
        }
    } catch (const InputError& error) {
        return {std::string("A game cannot be played: ") + error.what()};
    }
    return {};
}

std::optional<std::string> whyNotCombined(const Catalog& catalog,
                                          const std::vector<std::string>& ids) {
    try {
        catalog.rules(ids);
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

void blame(Faults& lines, const std::string& culprit, const Faults& faults) {
    for (const std::string& fault : faults)
        lines.push_back(culprit + ": " + fault);
}

void checkInCompany(const Catalog& catalog, const std::string& id, CheckReport& report) {
    std::vector<std::string> all{id};
    for (const SharedRuleSet& other : catalog.ruleSets()) {
        if (other->id == id)
            continue;
        if (const Faults own = playFaults(catalog, {other->id}); !own.empty()) {
            blame(report.leftOut, other->id, {own.front()});
            continue;
        }
        // Players make house rules with no thought of each other's ids.
        if (const auto clash = whyNotCombined(catalog, {id, other->id});
            clash && !other->houseRule.empty()) {
            blame(report.leftOut, other->id, {*clash});
            continue;
        }
        blame(report.faults, id + " with " + other->id, playFaults(catalog, {id, other->id}));
        all.push_back(other->id);
        if (whyNotCombined(catalog, all))
            all.pop_back();
    }
    if (report.faults.empty() && all.size() > 2)
        blame(report.faults, id + " with " + join({all.begin() + 1, all.end()}, ","),
              playFaults(catalog, all));
}

} // namespace

CheckReport checkRuleSet(const Catalog& catalog, const RuleSet& ruleSet) {
    CheckReport report;
    blame(report.faults, ruleSet.id, iconFaults(ruleSet));
    blame(report.faults, ruleSet.id, lessonFaults(catalog, ruleSet));
    const Faults alone = playFaults(catalog, {ruleSet.id});
    blame(report.faults, ruleSet.id, alone);
    if (alone.empty())
        checkInCompany(catalog, ruleSet.id, report);
    return report;
}

} // namespace hiki
