#pragma once

#include "app/models/common/row_model.h"
#include "engine/board/types.h"

#include <functional>
#include <optional>

namespace hiki {

struct Answer {
    Q_GADGET

public:
    HIKI_ROLE(QString, label)
    /// A piece's picture to show in place of the label, or empty.
    HIKI_ROLE(QString, art)
    HIKI_ROLE(bool, suggested)
    /// None for an answer that only closes the question.
    std::function<void()> give;
};

struct Question {
    /// Who must answer.
    Color side = Color::White;
    QString title;
    QString text;
    std::vector<Answer> answers;
};

/// The question that the game is asking. A standing one derives from the game, as the choice after
/// a hit does; a passing one, such as an offer, covers it until it is answered or dismissed.
class PromptModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool forWhite READ isForWhite NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(hiki::RowModel* answers READ answers CONSTANT)

public:
    void setStanding(std::optional<Question> question);
    void ask(Question question);
    /// Whether there was a passing question to dismiss.
    bool dismiss();
    Q_INVOKABLE void answer(int index);

    bool isActive() const { return m_passing || m_standing; }
    bool isPassing() const { return m_passing.has_value(); }
    bool isForWhite() const { return m_shown.side == Color::White; }
    QString title() const { return m_shown.title; }
    QString text() const { return m_shown.text; }
    RowModel* answers() { return &m_answers; }

signals:
    void changed();
    void answered();

private:
    void update();

    std::optional<Question> m_standing;
    std::optional<Question> m_passing;
    Question m_shown;
    Rows<Answer> m_answers;
};

} // namespace hiki
