#include "app/models/study/analysis.h"

#include "app/models/board/advice.h"
#include "app/models/board/event_list.h"
#include "app/models/common/wording.h"

namespace hiki {
namespace {

constexpr std::size_t ShownCandidates = 3;
constexpr std::uint64_t AnalysedPositions = 300'000;
constexpr int UsualLevel = 3;

/// An `end` that followed by itself is passed over.
std::optional<EventRow> lastRowOf(const Game& game) {
    for (std::size_t index = game.events().size(); index-- > 0;) {
        if (auto row = eventRowOf(game, index))
            return row;
    }
    return std::nullopt;
}

} // namespace

Analysis::Analysis(DiceSource& dice, Exploration start, GameSetup players,
                   std::optional<Action> better)
    : m_dice(dice), m_players(std::move(players)), m_better(better),
      m_eventCount(start.game().events().size()) {
    connect(&m_study, &StudyBoard::moved, this, &Analysis::followBoard);
    connect(&m_study, &StudyBoard::strikeConfirmed, this, &Analysis::roll);
    m_study.open(std::move(start));
}

void Analysis::settle(bool hit) {
    m_study.settleAimed(Roll::told(hit ? Outcome::Hit : Outcome::Miss));
}

void Analysis::roll() {
    const Game& game = m_study.game();
    if (const auto strike = m_study.aimed())
        m_study.settleAimed(
            m_dice.roll(game, StrikeAssessor(game.rules(), game.position()).needOf(*strike)));
}

void Analysis::takeCandidate(int index) {
    // While it thinks, the rows are still those of the position before.
    if (!isThinking() && index >= 0 && index < m_candidates.rowCount())
        m_study.take(m_candidates.rows()[index].action);
}

Setup Analysis::startOfSequel(bool beforeLastAction) const {
    const Exploration& tried = m_study.exploration();
    return beforeLastAction || isOver() ? tried.beforeLastAction() : tried.now();
}

bool Analysis::personPlaysWhite(bool beforeLastAction) const {
    return m_triedFor.value_or(startOfSequel(beforeLastAction).position.side) == Color::White;
}

GameSetup Analysis::sequel(bool beforeLastAction, bool againstComputer) const {
    GameSetup setup{.mode = m_players.mode == Mode::Screen ? Mode::Screen : Mode::FollowBoard,
                    .start = startOfSequel(beforeLastAction),
                    .rated = false};
    const ByColor<int>& levels = m_players.computerLevels;
    for (const Color side : Colors)
        setup.names[side] = levels[side] == 0 ? m_players.names[side] : "";
    if (againstComputer) {
        const Color person = colorOf(personPlaysWhite(beforeLastAction));
        const int level = std::ranges::max(levels.values);
        // The only person of the old game takes over that side.
        if (levels[person] > 0)
            setup.names[person] = setup.names[opponentOf(person)];
        setup.names[opponentOf(person)].clear();
        setup.computerLevels[opponentOf(person)] = level > 0 ? level : UsualLevel;
    }
    return setup;
}

QString Analysis::status() const {
    const Game& game = m_study.game();
    if (const auto winner = game.position().winner())
        return winner == Color::White ? tr("Black's king has fallen.")
                                      : tr("White's king has fallen.");
    const auto last = lastRowOf(game);
    const auto strike = last ? game.strikeAt(last->eventCount - 1) : std::nullopt;
    return joinedSentences(
        {strike ? Wording::roll(strike->roll) : QString(),
         game.position().side == Color::White ? tr("White to play.") : tr("Black to play.")});
}

QString Analysis::lastAction() const {
    const auto last = lastRowOf(m_study.game());
    return last ? last->notation : QString();
}

Job<Analysis::Findings> Analysis::findingsIn(Setup now, bool isChoosing,
                                             std::optional<Action> better) {
    Findings findings;
    if (!isChoosing)
        findings.best = co_await bestActions(*now.rules, now.position, ShownCandidates,
                                             {.positions = AnalysedPositions}, better);
    for (const Color king : Colors)
        findings.risks[king] = co_await riskTo(king, *now.rules, now.position);
    co_return findings;
}

std::optional<Action> Analysis::betterHere() const {
    return m_study.game().events().empty() ? m_better : std::nullopt;
}

void Analysis::followBoard() {
    const Game& game = m_study.game();
    const std::size_t before = std::exchange(m_eventCount, game.events().size());
    if (!m_triedFor && m_eventCount > before)
        m_triedFor = game.positionAfter(before).side;
    think();
}

void Analysis::think() {
    const Exploration& tried = m_study.exploration();
    m_task.start(
        std::bind_front(findingsIn, tried.now(), tried.choosing().has_value(), betterHere()),
        [this](const Findings& findings) { show(findings); });
    emit changed();
}

void Analysis::show(const Findings& findings) {
    const Rules& rules = m_study.game().rules();
    const Position& position = m_study.game().position();
    std::vector<CandidateRow> rows;
    rows.reserve(findings.best.size());
    for (const auto& [action, score] : findings.best) {
        rows.push_back(
            {Wording::capitalized(Advice::action(rules, position, action)), Wording::percent(score),
             joinedSentences({action == betterHere() ? tr("The review's choice.") : QString(),
                              Advice::whyGood(rules, position, action)}),
             action});
    }
    m_candidates.set(std::move(rows));
    if (const auto winner = position.winner()) {
        m_whiteChance = winner == Color::White ? 1 : 0;
    } else if (!findings.best.empty()) {
        const auto [best, score] = findings.best.front();
        m_whiteChance = position.side == Color::White ? score : 1 - score;
        m_study.showArrows({{best, arrow_style::Advice}});
    }
    m_risks = isOver() ? QString()
                       : tr("The kings' risks: White %1, Black %2.")
                             .arg(Wording::risk(findings.risks[Color::White]),
                                  Wording::risk(findings.risks[Color::Black]));
    emit changed();
}

} // namespace hiki
