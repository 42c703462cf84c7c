#include "app/models/play/army_editor.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "engine/game/volleys.h"

namespace hiki {
namespace {

/// The king, which comes last, is never counted anew.
constexpr int CountedKinds = indexOf(PieceType::King);

} // namespace

ArmyEditor::ArmyEditor(Controller& controller) : m_controller(controller) {
    connect(this, &ArmyEditor::sideChanged, this, &ArmyEditor::refresh);
}

void ArmyEditor::open() {
    m_white = Volleys(m_controller.game()).side() != Color::Black;
    emit sideChanged();
}

void ArmyEditor::setCount(int row, int count) {
    if (row < 0 || row >= m_counts.rowCount())
        return;
    Army army = m_army;
    (row < CountedKinds ? army.pieces[PieceTypes[row]] : army.tokens[row - CountedKinds]) = count;
    m_controller.handle(
        command::Count{{colorOf(m_white), withTokensHeld(m_controller.rules(), army)}});
}

void ArmyEditor::promote(int type) {
    if (type > 0 && type < CountedKinds)
        m_controller.handle(command::Count{
            {colorOf(m_white), afterPromotion(m_controller.rules(), m_army, PieceTypes[type])}});
}

void ArmyEditor::refresh() {
    m_army = Volleys(m_controller.game()).army(colorOf(m_white));
    std::vector<CountRow> rows;
    for (const QString& label :
         {tr("Pawns"), tr("Knights"), tr("Bishops"), tr("Rooks"), tr("Queens")})
        rows.push_back({label, m_army.pieces[PieceTypes[rows.size()]]});
    for (const Token& token : m_controller.rules().tokens())
        rows.push_back({Wording::capitalized(translated(token.name)),
                        m_army.tokens[rows.size() - CountedKinds]});
    m_counts.set(std::move(rows));
    emit changed();
}

} // namespace hiki
