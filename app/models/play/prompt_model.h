#pragma once

#include "app/models/common/row_model.h"
#include "app/play/controller.h"

namespace hiki {

struct AnswerRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, label)
    HIKI_ROLE(bool, suggested)
    Command command{command::Cancel{}};
};

/// The words and the answers of a phase that asks something of a player.
class PromptModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(hiki::RowModel* answers READ answers CONSTANT)
    /// Whether it follows from the last roll, whose dice are then shown with it.
    Q_PROPERTY(bool followsRoll READ followsRoll NOTIFY changed)
    /// Who may answer.
    Q_PROPERTY(bool forWhite READ isForWhite NOTIFY changed)
    Q_PROPERTY(bool forBlack READ isForBlack NOTIFY changed)
    /// What the other player sees while a question waits, or empty.
    Q_PROPERTY(QString waitingText READ waitingText NOTIFY changed)
    /// Whether that player has asked it, and so may withdraw it.
    Q_PROPERTY(bool withdrawable READ isWithdrawable NOTIFY changed)

public:
    explicit PromptModel(Controller& controller) : m_controller(controller) {}

    Q_INVOKABLE void answer(int index);
    void refresh();

    bool isActive() const { return m_active; }
    QString title() const { return m_prompt.title; }
    QString text() const { return m_prompt.text; }
    RowModel* answers() { return &m_answers; }
    bool isForWhite() const { return m_prompt.side != Color::Black; }
    bool isForBlack() const { return m_prompt.side != Color::White; }
    bool followsRoll() const;
    QString waitingText() const;
    bool isWithdrawable() const;

signals:
    void changed();
    void asked(const QString& title, bool isInstruction);

private:
    struct Prompt {
        /// Nothing for either side.
        std::optional<Color> side;
        QString title;
        QString text;
        std::vector<AnswerRow> answers;
    };

    Prompt promptOf(const phase::Choosing& choosing) const;
    Prompt promptOf(const phase::Instructing& instructing) const;
    Prompt promptOf(const phase::Restoring& restoring) const;
    Prompt promptOf(const phase::Asking& asking) const;
    QString lackOf(const CalledStrike& strike) const;
    static Prompt promptOf(const phase::Paused& paused);
    /// The other phases ask nothing.
    static Prompt promptOf(const auto& /*other*/) { return {}; }

    Controller& m_controller;
    bool m_active = false;
    Prompt m_prompt;
    Rows<AnswerRow> m_answers;
};

} // namespace hiki
