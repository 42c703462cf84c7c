#include "app/models/play/strike_call.h"

#include "app/models/common/wording.h"
#include "engine/game/tally.h"

namespace hiki {

void StrikeCall::tapPiece(bool white, int type) {
    if (m_controller.handle(command::Skip{}) || type < 0 || type >= std::ssize(PieceTypes))
        return;
    const Piece piece{colorOf(white), PieceTypes[type]};
    if (m_striker == piece) {
        cancel();
    } else if (m_striker && m_striker->color != piece.color) {
        m_victim = piece.type;
    } else {
        m_striker = piece;
    }
    refresh();
}

void StrikeCall::toggle(const QString& key) {
    m_chosen.toggle(m_game.rules(), key);
    refresh();
}

std::optional<CalledStrike> StrikeCall::at(int distance) const {
    if (!m_striker || !m_victim)
        return std::nullopt;
    const auto facts = m_chosen.factsAt(m_game.rules(), m_striker->type, *m_victim, distance);
    return facts ? std::optional(CalledStrike{.side = m_striker->color, .facts = *facts})
                 : std::nullopt;
}

bool StrikeCall::cancel() {
    if (!m_striker)
        return false;
    m_striker.reset();
    m_victim.reset();
    m_chosen = {};
    refresh();
    return true;
}

void StrikeCall::refresh() {
    showPieces();
    showSwitches();
    showDistances();
    emit changed();
}

QString StrikeCall::guide() const {
    if (!m_striker)
        return tr("Tap the striker");
    return m_victim ? tr("Tap the distance to roll") : tr("Tap the victim");
}

void StrikeCall::showPieces() {
    for (const Color color : Colors) {
        std::vector<CallPieceRow> rows;
        rows.reserve(PieceTypes.size());
        for (const PieceType type : PieceTypes) {
            const Piece piece{color, type};
            rows.push_back({Wording::art(piece), Wording::piece(piece), m_striker == piece,
                            m_striker && m_striker->color != color && m_victim == type});
        }
        m_pieces[color].set(std::move(rows));
    }
}

void StrikeCall::showSwitches() {
    std::vector<SwitchRow> rows;
    for (SwitchRow& row : m_chosen.rowsOf(m_game.rules())) {
        if (!m_striker || !row.scope.strikers.contains(m_striker->type) ||
            (m_victim && !row.scope.victims.contains(*m_victim))) {
            if (row.chosen)
                m_chosen.toggle(m_game.rules(), row.key);
            continue;
        }
        // With none left it can still be chosen, since a promotion on the real board brings one.
        if (row.token) {
            const int left =
                tokensLeft(m_game, m_striker->color, *row.token, m_game.events().size());
            row.label = tr("%1 · %n left", nullptr, left).arg(row.label);
        }
        rows.push_back(std::move(row));
    }
    m_switches.set(std::move(rows));
}

void StrikeCall::showDistances() {
    std::vector<CallDistanceRow> rows;
    for (int distance = 1; distance <= MostDice; ++distance) {
        const QString label = Wording::distance(distance);
        CallDistanceRow row{.label = label, .targets = QList<int>(distance), .description = label};
        if (const auto strike = at(distance)) {
            const StrikeRow shown = strikeRowOf(m_game.rules(), strike->side, strike->facts);
            row = {row.label, true, shown.targets, shown.odds, shown.description};
        }
        rows.push_back(std::move(row));
    }
    m_distances.set(std::move(rows));
}

} // namespace hiki
