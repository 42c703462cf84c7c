#include "app/models/play/prompt_model.h"

namespace hiki {

void PromptModel::setStanding(std::optional<Question> question) {
    m_standing = std::move(question);
    update();
}

void PromptModel::ask(Question question) {
    m_passing = std::move(question);
    update();
}

bool PromptModel::dismiss() {
    if (!m_passing)
        return false;
    m_passing.reset();
    update();
    return true;
}

void PromptModel::answer(int index) {
    if (!isActive() || index < 0 || index >= std::ssize(m_shown.answers))
        return;
    const std::function<void()> give = m_shown.answers[index].give;
    m_passing.reset();
    if (give)
        give();
    update();
    emit answered();
}

void PromptModel::update() {
    // The last question stays in the rows, so no button is destroyed while it handles its tap.
    if (const auto& question = m_passing ? m_passing : m_standing) {
        m_shown = *question;
        m_answers.set(m_shown.answers);
    }
    emit changed();
}

} // namespace hiki
