#include "app/models/play/strike_call.h"

#include "app/models/common/wording.h"

namespace hiki {

void StrikeCall::tapPiece(bool white, int type) {
    if (m_controller.handle(command::Skip{}) || type < 0 || type >= std::ssize(PieceTypes))
        return;
    const Piece piece{colorOf(white), PieceTypes[type]};
    if (m_striker == piece) {
        clear();
    } else if (m_striker && m_striker->color != piece.color) {
        m_victim = piece.type;
    } else {
        m_striker = piece;
    }
    emit picked();
}

void StrikeCall::toggle(const QString& key) {
    m_chosen.toggle(m_game.rules(), key);
    emit picked();
}

std::optional<CalledStrike> StrikeCall::at(int distance) const {
    const std::vector<Distances> groups = distancesOf(m_game.rules());
    const auto group = std::ranges::find(groups, distance, &Distances::nearest);
    if (!m_striker || !m_victim || group == groups.end())
        return std::nullopt;
    const auto facts = m_chosen.factsAt(m_game.rules(), *m_striker, *m_victim, *group);
    return facts ? std::optional(CalledStrike{*facts}) : std::nullopt;
}

bool StrikeCall::cancel() {
    if (!m_striker)
        return false;
    clear();
    emit picked();
    return true;
}

void StrikeCall::clear() {
    m_striker.reset();
    m_victim.reset();
    m_chosen = {};
}

void StrikeCall::show(const Volleys& volleys, bool isNewVolley) {
    showPieces(volleys, isNewVolley);
    showSwitches(volleys);
    showDistances();
    emit changed();
}

QString StrikeCall::guide() const {
    if (!m_striker)
        return tr("Tap the striker");
    if (!m_victim)
        return tr("Tap the victim");
    const bool isPossible = std::ranges::any_of(m_distances.rows(), &CallDistanceRow::possible);
    return isPossible ? tr("Tap the distance to roll") : tr("These rules allow no such strike");
}

void StrikeCall::showPieces(const Volleys& volleys, bool isNewVolley) {
    for (const Color color : Colors) {
        std::vector<CallPieceRow> rows;
        rows.reserve(PieceTypes.size());
        for (const PieceType type : PieceTypes) {
            const Piece piece{color, type};
            const int count = volleys.army(color).pieces[type];
            const int struck = isNewVolley ? 0 : std::min(volleys.struck(piece), count);
            const QString description =
                tr("%1: %2 left, %3 struck").arg(Wording::piece(piece)).arg(count).arg(struck);
            rows.push_back({Wording::art(piece), description, m_striker == piece,
                            m_striker && m_striker->color != color && m_victim == type, count,
                            struck});
        }
        m_pieces[color].set(std::move(rows));
    }
}

void StrikeCall::showSwitches(const Volleys& volleys) {
    std::vector<SwitchRow> rows;
    for (SwitchRow& row : m_chosen.rowsOf(m_game.rules())) {
        if (!m_striker || !row.scope.strikers.contains(m_striker->type) ||
            !row.scope.isFor(m_striker->color) ||
            (m_victim && !row.scope.victims.contains(*m_victim))) {
            if (row.chosen)
                m_chosen.toggle(m_game.rules(), row.key);
            continue;
        }
        // With none left it can still be chosen, since the real board is the truth.
        if (row.token) {
            const int left = volleys.army(m_striker->color).tokens[*row.token];
            row.label = tr("%1 · %n left", nullptr, left).arg(row.label);
        }
        rows.push_back(std::move(row));
    }
    m_switches.set(std::move(rows));
}

void StrikeCall::showDistances() {
    std::vector<CallDistanceRow> rows;
    const QStringList labels = Wording::distances(m_game.rules());
    for (const auto [distance, farthest] : distancesOf(m_game.rules())) {
        const QString& label = labels[std::ssize(rows)];
        CallDistanceRow row{.distance = distance,
                            .label = label,
                            .targets = QList<int>(std::min(distance, MostDice)),
                            .description = label};
        if (const auto strike = at(distance)) {
            const StrikeRow shown = strikeRowOf(m_game.rules(), strike->facts);
            row = {distance, row.label, true, shown.targets, shown.odds, shown.description};
        }
        rows.push_back(std::move(row));
    }
    m_distances.set(std::move(rows));
}

} // namespace hiki
