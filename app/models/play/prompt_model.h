#pragma once

#include "app/models/board/board_input.h"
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

struct PromptState {
    Q_GADGET
    QML_ANONYMOUS

public:
    HIKI_ROLE(bool, active)
    HIKI_ROLE(QString, title)
    HIKI_ROLE(QString, text)
    /// Whether it follows from the last roll, whose dice are then shown with it.
    HIKI_ROLE(bool, followsRoll)
    /// Who may answer.
    HIKI_ROLE(bool, forWhite)
    HIKI_ROLE(bool, forBlack)
    /// What the other player sees while a question waits, or empty.
    HIKI_ROLE(QString, waitingText)
    /// Whether that player has asked it, and so may withdraw it.
    HIKI_ROLE(bool, withdrawable)

    bool operator==(const PromptState&) const = default;
};

/// The words and the answers of a phase that asks something of a player.
class PromptModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    Q_PROPERTY(hiki::PromptState state READ state NOTIFY changed)
    Q_PROPERTY(hiki::RowModel* answers READ answers CONSTANT)

public:
    PromptModel(Controller& controller, const BoardInput& board)
        : m_controller(controller), m_board(board) {}

    Q_INVOKABLE void answer(int index);
    void refresh();

    const PromptState& state() const { return m_state; }
    RowModel* answers() { return &m_answers; }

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
    QString titleOfOwnTakeBack(const TakeBack& takeBack) const;
    static Prompt promptOf(const phase::Paused& paused);
    /// The other phases ask nothing.
    static Prompt promptOf(const auto& /*other*/) { return {}; }

    Controller& m_controller;
    const BoardInput& m_board;
    PromptState m_state;
    Rows<AnswerRow> m_answers;
};

} // namespace hiki
