#include "app/host/belongings.h"

#include "app/host/identity.h"
#include "app/host/rule_ids.h"

#include <QJsonArray>

namespace hiki {
namespace {

constexpr const char* LessonsKey = "lessons/done";

} // namespace

QJsonObject belongingsOf(const PluginHost& host) {
    QJsonArray rules;
    for (const SharedRuleSet& ruleSet : host.catalog().ruleSets()) {
        if (host.isUsers(ruleSet->id))
            rules << QString::fromStdString(ruleSet->houseRule);
    }
    return {
        {"rules", rules},
        {"lessons", QJsonArray::fromStringList(settingsFile().value(LessonsKey).toStringList())}};
}

Adopted adoptBelongings(PluginHost& host, const QJsonObject& belongings) {
    Adopted adopted{.lessonsBefore = settingsFile().value(LessonsKey).toStringList()};
    for (const auto& text : belongings["rules"].toArray()) {
        try {
            const HouseRule rule = houseRuleIn(text.toString());
            if (!twinOf(rule, host.catalog()).empty()) {
                if (!belongings.contains("lessons"))
                    adopted.remarks.push_back(
                        Message::tr("You have the house rule %1 already.").arg(rule.name));
                continue;
            }
            const HouseRule kept = withIds(asNewcomer(rule, host.catalog()), host.catalog());
            host.keep(kept);
            adopted.rules.push_back(kept.id);
            adopted.remarks.push_back(Message::tr("The house rule %1 was added.").arg(rule.name));
        } catch (const InputError& error) {
            adopted.remarks.push_back(error.cause());
            ++adopted.refused;
        }
    }
    QStringList lessons = adopted.lessonsBefore + belongings["lessons"].toVariant().toStringList();
    lessons.removeDuplicates();
    if (lessons != adopted.lessonsBefore)
        settingsFile().setValue(LessonsKey, lessons);
    return adopted;
}

void undoAdoption(PluginHost& host, const Adopted& adopted) {
    for (const std::string& id : adopted.rules) {
        if (host.isUsers(id))
            host.forget(id);
    }
    settingsFile().setValue(LessonsKey, adopted.lessonsBefore);
}

} // namespace hiki
