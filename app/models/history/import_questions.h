#pragma once

#include "app/history/transfer.h"
#include "app/models/common/row_model.h"

#include <deque>

namespace hiki {

struct QuestionState {
    Q_GADGET
    QML_ANONYMOUS

public:
    /// Those of the same kind as the first.
    HIKI_ROLE(int, count)
    /// An ImportQuestions::Kind.
    HIKI_ROLE(int, kind)
    HIKI_ROLE(QString, cause)
    /// A few lines on each of the two games.
    HIKI_ROLE(QString, stored)
    HIKI_ROLE(QString, incoming)
};

/// The games of an import that wait for the player's choice. It shows the first.
class ImportQuestions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A transfer owns it.")
    Q_PROPERTY(hiki::QuestionState state READ state NOTIFY changed)

public:
    /// As history::Question::Kind.
    enum Kind { Differs, DeletedHere, DeletedThere };
    Q_ENUM(Kind)

    void append(history::Database& database, history::Question question);
    /// Removes the first, or all of its kind.
    std::vector<history::WholeGame> take(bool all);
    void clear();

    QuestionState state() const;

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
