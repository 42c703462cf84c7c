#include "app/models/common/choice_list.h"

namespace hiki {

void ChoiceList::set(std::vector<ChoiceRow> choices) {
    m_all = std::move(choices);
    list();
}

void ChoiceList::listMore() {
    m_limit *= 2;
    list();
}

void ChoiceList::list() {
    std::vector<ChoiceRow> listed;
    for (const ChoiceRow& choice : m_all) {
        if (listed.size() < m_limit || choice.chosen)
            listed.push_back(choice);
    }
    m_listed.set(std::move(listed));
    emit changed();
}

} // namespace hiki
