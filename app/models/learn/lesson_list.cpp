#include "app/models/learn/lesson_list.h"

#include "app/host/text.h"
#include "app/models/common/remembered.h"
#include "app/models/common/wording.h"
#include <span>

namespace hiki {

LessonList::LessonList(const Catalog& catalog) {
    for (Lesson& lesson : baseLessons()) {
        m_entries.push_back(
            {QString("base/%1").arg(m_entries.size() + 1), "lesson",
             std::make_shared<LessonRun>(catalog, catalog.rules({}), std::move(lesson))});
    }
    for (const SharedRuleSet& ruleSet : inShownOrder(catalog.ruleSets())) {
        if (ruleSet->lesson.steps.empty())
            continue;
        try {
            m_entries.push_back({QString::fromStdString(ruleSet->id),
                                 Wording::icon(ruleSet->id, ruleSet->icon),
                                 std::make_shared<LessonRun>(catalog, catalog.rules({ruleSet->id}),
                                                             ruleSet->lesson)});
        } catch (const InputError& error) {
            qInfo("The lesson of \"%s\" is left out: %s", ruleSet->id.c_str(), error.what());
        }
    }
    refresh();
}

std::shared_ptr<LessonRun> LessonList::run(int index) const {
    return index >= 0 && index < std::ssize(m_entries) ? m_entries[index].run : nullptr;
}

void LessonList::markDone(int index) {
    if (m_done.contains(m_entries[index].key))
        return;
    m_done << m_entries[index].key;
    rememberProperties(*this, "lessons");
    refresh();
}

void LessonList::dismiss() {
    m_dismissed = true;
    rememberProperties(*this, "lessons");
    emit changed();
}

bool LessonList::isOffered() const {
    return !m_dismissed &&
           !std::ranges::all_of(std::span(m_rows.rows()).first(basicCount()), &LessonRow::done);
}

void LessonList::refresh() {
    recallProperties(*this, "lessons");
    std::vector<LessonRow> shown;
    shown.reserve(m_entries.size());
    for (const Entry& entry : m_entries)
        shown.push_back(
            {entry.key, translated(entry.run->title()), entry.icon, m_done.contains(entry.key)});
    m_rows.set(std::move(shown));
    emit changed();
}

} // namespace hiki
