#pragma once

#include "app/history/transfer.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <deque>

namespace hiki {

/// The games of an import that wait for the player's choice. It shows the first.
class ImportQuestions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A transfer owns it.")
    /// Those of the same kind as the first.
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(Kind kind READ kind NOTIFY changed)
    Q_PROPERTY(QString cause READ cause NOTIFY changed)
    /// A few lines on each of the two.
    Q_PROPERTY(QString stored READ stored NOTIFY changed)
    Q_PROPERTY(QString incoming READ incoming NOTIFY changed)

public:
    /// As history::Question::Kind.
    enum Kind { Differs, DeletedHere, DeletedThere };
    Q_ENUM(Kind)

    void append(history::Database& database, history::Question question);
    /// Removes the first, or all of its kind.
    std::vector<history::WholeGame> take(bool all);
    void clear();

    int count() const;
    Kind kind() const {
        return m_entries.empty() ? Differs : static_cast<Kind>(m_entries.front().question.kind);
    }
    QString cause() const;
    QString stored() const { return m_entries.empty() ? QString() : m_entries.front().stored; }
    QString incoming() const;

signals:
    void changed();

private:
    struct Entry {
        history::Question question;
        QString stored;
    };

    std::deque<Entry> m_entries;
};

} // namespace hiki
