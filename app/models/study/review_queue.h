#pragma once

#include "app/models/common/page_model.h"

namespace hiki {

/// While it is active, it reviews those of the newest games that have no review.
class ReviewQueue : public hiki::PageModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active READ isActive WRITE setActive NOTIFY changed)
    /// The games that still wait.
    Q_PROPERTY(int waiting READ waiting NOTIFY changed)

public:
    static constexpr int NewestGames = 50;

    bool isActive() const { return m_active; }
    void setActive(bool active);
    int waiting() const { return m_task.isRunning() ? m_waiting : 0; }
    /// Looks for games anew, as after an import.
    Q_INVOKABLE void refresh();

signals:
    void changed();
    /// For every few, and for the last.
    void reviewed();

private:
    Job<> reviewAll();
    Job<> review(std::string id);

    bool m_active = false;
    int m_waiting = 0;
    Task m_task{Task::Priority::Background};
};

} // namespace hiki
