#pragma once

#include "app/models/common/row_model.h"
#include "app/play/lesson_run.h"

namespace hiki {

struct LessonRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, key)
    HIKI_ROLE(QString, title)
    HIKI_ROLE(QString, iconName)
    HIKI_ROLE(bool, done)
};

/// The lessons on the base rules, and then one from each rule set that has a sound one.
class LessonList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.lessons.")
    /// The lessons on the base rules, which come first.
    Q_PROPERTY(int basicCount READ basicCount CONSTANT)
    Q_PROPERTY(hiki::RowModel* rows READ rows CONSTANT)
    /// The keys of the lessons that have been played through.
    Q_PROPERTY(QStringList done MEMBER m_done NOTIFY changed)
    Q_PROPERTY(bool dismissed MEMBER m_dismissed NOTIFY changed)
    /// Until the basic ones are done, or the offer is dismissed.
    Q_PROPERTY(bool offered READ isOffered NOTIFY changed)

public:
    explicit LessonList(const Catalog& catalog);

    std::shared_ptr<LessonRun> run(int index) const;
    void markDone(int index);
    Q_INVOKABLE void dismiss();
    void refresh();
    bool isOffered() const;

    static int basicCount() { return static_cast<int>(baseLessons().size()); }
    RowModel* rows() { return &m_rows; }

signals:
    void changed();

private:
    struct Entry {
        QString key;
        QString icon;
        std::shared_ptr<LessonRun> run;
    };

    std::vector<Entry> m_entries;
    QStringList m_done;
    bool m_dismissed = false;
    Rows<LessonRow> m_rows;
};

} // namespace hiki
