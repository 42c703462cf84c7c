#include "app/models/play/strike_call.h"

#include "app/host/house_rule_file.h"
#include "app/host/text.h"
#include "app/models/board/strike_row.h"
#include "app/models/common/wording.h"
#include "engine/game/calls.h"
#include "engine/house/sentences.h"

namespace hiki {
namespace {

/// A house rule's clause can say in words what it asks, whatever it has been named.
CallQuestionRow questionRowOf(const Rules& rules, const Merged<Condition>& condition, bool yes) {
    const RuleSet& ruleSet =
        *rules.ruleSets()[std::ranges::find(rules.ids(), condition.ruleSet) - rules.ids().begin()];
    const QString key = QString::fromStdString(condition.id);
    if (ruleSet.houseRule.empty())
        return {key, StrikeCall::tr("Is the victim %1?").arg(translated(condition.name)),
                translated(ruleSet.rule), yes};
    const HouseRule rule = parseHouseRule(QString::fromStdString(ruleSet.houseRule));
    return {
        key, translated(questionOf(rule.clauses[*findById(rule.clauses, condition.id)])), {}, yes};
}

} // namespace

void StrikeCall::tapPiece(bool white, int type) {
    if (m_controller.handle(command::Skip{}) || type < 0 || type >= std::ssize(PieceTypes))
        return;
    const Piece piece{colorOf(white), PieceTypes[type]};
    m_states.reset();
    if (m_striker && m_striker->color != piece.color) {
        m_victim = piece.type;
    } else {
        m_striker = m_striker == piece ? std::nullopt : std::optional(piece);
        m_victim.reset();
    }
    show();
}

void StrikeCall::toggle(const QString& condition) {
    if (const auto index = findById(m_controller.rules().conditions(), condition.toStdString()))
        m_states.flip(*index);
    show();
}

void StrikeCall::roll(int way) {
    if (m_victim && way >= 0 && way < m_ways.rowCount())
        m_controller.handle(command::Call{m_ways.rows()[way].facts});
}

bool StrikeCall::cancel() {
    const bool wasPicked = std::exchange(m_striker, std::nullopt).has_value();
    m_victim.reset();
    show();
    return wasPicked;
}

void StrikeCall::refresh() {
    if (std::exchange(m_eventCount, m_controller.game().events().size()) != m_eventCount)
        cancel();
    else
        show();
}

void StrikeCall::show() {
    const Volleys volleys(m_controller.game(), m_controller.shownCount());
    for (const Color color : Colors)
        m_pieces[color].set(piecesOf(color, volleys));
    if (m_victim)
        showWays(*m_victim, volleys);
    m_state = {m_striker.has_value(), m_victim.has_value(),
               !m_striker  ? tr("New strike: tap the striker")
               : !m_victim ? tr("Now tap its victim")
                           : tr("Tap how far it is, to roll")};
    emit changed();
}

void StrikeCall::showWays(PieceType victim, const Volleys& volleys) {
    const std::vector<StrikeFacts> ways = waysAt(victim, volleys);
    std::vector<CallWayRow> rows;
    rows.reserve(ways.size());
    for (const StrikeFacts& way : ways)
        rows.push_back(rowOf(
            way, !way.kind || std::ranges::count(ways, way.kind, &StrikeFacts::kind) > 1, volleys));
    m_ways.set(std::move(rows));
    m_questions.set(questionsOf(volleys));
}

std::vector<StrikeFacts> StrikeCall::waysAt(PieceType victim, const Volleys& volleys) const {
    const Rules& rules = m_controller.rules();
    std::vector<StrikeFacts> ways = waysToCall(rules, *m_striker, victim, m_states);
    std::erase_if(ways, [&](const StrikeFacts& way) {
        const auto token = tokenUsedBy(rules, way);
        return token && volleys.army(way.side).tokens[*token] == 0;
    });
    return ways;
}

std::vector<CallPieceRow> StrikeCall::piecesOf(Color color, const Volleys& volleys) const {
    const bool areVictims = m_striker && m_striker->color != color;
    std::vector<CallPieceRow> rows;
    rows.reserve(PieceTypes.size());
    for (const PieceType type : PieceTypes) {
        const Piece piece{color, type};
        rows.push_back(
            {.art = Wording::art(piece),
             .description =
                 tr("%1: %n left", nullptr, volleys.count(piece)).arg(Wording::piece(piece)),
             .striker = m_striker == piece,
             .victim = areVictims && m_victim == type,
             .count = volleys.count(piece),
             .offered =
                 areVictims ? !waysAt(type, volleys).empty() : m_striker.value_or(piece) == piece});
    }
    return rows;
}

std::vector<CallQuestionRow> StrikeCall::questionsOf(const Volleys& volleys) const {
    const Rules& rules = m_controller.rules();
    std::vector<CallQuestionRow> rows;
    for (std::size_t index = 0; index < rules.conditions().size(); ++index) {
        const auto& condition = rules.conditions()[index];
        const auto way = std::ranges::find_if(
            m_ways.rows(), [&](const CallWayRow& row) { return row.facts.isIn(condition.scope); });
        if (condition.holds && way != m_ways.rows().end() &&
            canHold(rules, condition, way->facts.struckPiece(), volleys))
            rows.push_back(questionRowOf(rules, condition, m_states[index]));
    }
    return rows;
}

CallWayRow StrikeCall::rowOf(const StrikeFacts& way, bool namesDistance,
                             const Volleys& volleys) const {
    const Rules& rules = m_controller.rules();
    const StrikeRow strike = strikeRowOf(rules, way);
    QStringList label;
    if (way.kind)
        label << Wording::capitalized(strike.kindName);
    if (namesDistance)
        label << Wording::distance(rules, way.distance);
    if (const auto token = tokenUsedBy(rules, way))
        label << tr("%n shot(s) left", nullptr, volleys.army(way.side).tokens[*token]);
    const std::string name = (way.kind ? rules.strikeKinds()[*way.kind].id : "distance") +
                             (namesDistance ? std::to_string(way.distance) : "");
    return {QString::fromStdString(name),
            label.join('\n'),
            strike.targets,
            strike.odds,
            strike.description,
            way};
}

} // namespace hiki
