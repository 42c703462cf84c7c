#pragma once

#include "app/history/transfer.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <deque>

namespace hiki {

/// The imported games that differ from stored ones and wait for the player's choice. It shows the
/// first.
class DifferenceQueue : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A transfer owns it.")
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(QString cause READ cause NOTIFY changed)
    /// A few lines on each of the two.
    Q_PROPERTY(QString stored READ stored NOTIFY changed)
    Q_PROPERTY(QString incoming READ incoming NOTIFY changed)

public:
    /// They are held in memory. Another import of the file brings the rest.
    static constexpr int Most = 1000;

    struct Entry {
        history::Difference difference;
        QString stored;
    };

    static Entry entryOf(history::Database& database, history::Difference difference);

    void append(Entry entry);
    /// Removes the first few.
    std::vector<history::WholeGame> take(int number);

    int count() const { return static_cast<int>(m_entries.size()); }
    QString cause() const;
    QString stored() const { return m_entries.empty() ? QString() : m_entries.front().stored; }
    QString incoming() const;

signals:
    void changed();

private:
    std::deque<Entry> m_entries;
};

} // namespace hiki
