#pragma once

#include "app/models/common/row_model.h"
#include "engine/game/game.h"

namespace hiki {

struct OptionRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, label)
    /// A piece's picture to show in place of the label, or empty.
    HIKI_ROLE(QString, art)
    /// Empty unless it is a way to strike.
    HIKI_ROLE(QString, odds)
    HIKI_ROLE(bool, aimed)
    HIKI_ROLE(bool, allowed)
    Action action{Action::end()};
};

/// What is asked at a square: what a pawn becomes, what follows a hit, or in which way to strike.
class SquareChoice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A game owns it.")
    /// -1 while nothing is asked.
    Q_PROPERTY(int square MEMBER m_square NOTIFY changed)
    /// The square that the piece acts from.
    Q_PROPERTY(int from MEMBER m_from NOTIFY changed)
    Q_PROPERTY(hiki::RowModel* options READ options CONSTANT)

public:
    /// Asks for the options of `choosing`, or else for the ways to make the `aimed` strike.
    void show(const Game& game, std::optional<Action> choosing, std::optional<Action> aimed,
              const std::function<bool(Action)>& allows = {});
    std::optional<Action> actionAt(int index) const;
    RowModel* options() { return &m_options; }

signals:
    void changed();

private:
    int m_square = -1;
    int m_from = -1;
    Rows<OptionRow> m_options;
};

} // namespace hiki
