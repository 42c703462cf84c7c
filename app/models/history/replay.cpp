#include "app/models/history/replay.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "engine/game/tally.h"
#include "engine/record/reader.h"

#include <QLocale>

namespace hiki {
namespace {

std::vector<ComparisonRow> strikeComparisonOf(const Game& game) {
    const StrikeTally white = tallyOf(game, Color::White, game.events().size());
    const StrikeTally black = tallyOf(game, Color::Black, game.events().size());
    const QLocale locale;
    return {{Replay::tr("Strikes"), locale.toString(white.strikes), locale.toString(black.strikes)},
            {Replay::tr("Hits"), locale.toString(white.hits), locale.toString(black.hits)},
            {Replay::tr("Expected hits"), locale.toString(white.expectedHits, 'f', 1),
             locale.toString(black.expectedHits, 'f', 1)}};
}

QString factsOf(const Catalog& catalog, const history::StoredGame& game) {
    const GameHeader& header = game.header;
    const QStringList ids = QString::fromStdString(game.text.rules).split(',', Qt::SkipEmptyParts);
    QStringList occasion{GameWording::moment(QString::fromStdString(header.date),
                                             QString::fromStdString(header.time)),
                         QString::fromStdString(header.tag("Event")),
                         QString::fromStdString(header.tag("Site"))};
    const QStringList kind{!game.text.events.empty() ? Wording::mode(header) : "",
                           Wording::ruleSets(catalog, ids, game.text.houseRules),
                           header.isRated() ? "" : GameWording::unrated()};
    QStringList help;
    if (header.hints > 0)
        help << Replay::tr("%n hint(s)", nullptr, header.hints);
    if (header.rollsTakenBack > 0)
        help << Replay::tr("%n roll(s) taken back", nullptr, header.rollsTakenBack);
    QStringList lines;
    for (QStringList parts : {occasion, kind, help}) {
        parts.removeIf([](const QString& part) { return part.isEmpty() || part == "?"; });
        if (!parts.isEmpty())
            lines << parts.join(" · ");
    }
    return lines.join('\n');
}

} // namespace

Replay::Replay() {
    connect(&m_review, &ReviewModel::made, this, &Replay::showReview);
}

void Replay::open(const QString& gameId, int eventCount) {
    attempt([&] { show(store().storedGame(gameId.toStdString()), &store(), eventCount); });
}

void Replay::openAtWorstMistake(const QString& gameId) {
    open(gameId, std::numeric_limits<int>::max());
    m_seeksMistake = true;
    if (m_review.isReady())
        showReview();
}

void Replay::openRecord(const QString& text) {
    const std::string bytes = text.toStdString();
    const auto read = RecordReader(catalog(), bytes).next();
    if (const auto* record = read ? std::get_if<GameRecord>(&*read) : nullptr)
        show({record->header, gameTextOf(record->game)}, nullptr, 0);
}

void Replay::show(const history::StoredGame& game, history::Store* home, int eventCount) {
    const GameHeader& header = game.header;
    m_record.reset();
    const auto refusal = failureOf([&] {
        m_record =
            std::make_shared<const GameRecord>(GameRecord{header, gameOf(catalog(), game.text)});
    });
    m_state = {.found = true,
               .playable = !refusal,
               .refusal = refusal ? translated(*refusal) : QString(),
               .gameId = QString::fromStdString(header.id),
               .finished = header.result != Result::Unfinished,
               .seenFromBlack = header.computerLevels[Color::White] > 0 &&
                                header.computerLevels[Color::Black] == 0,
               .whiteName = Wording::player(header, Color::White),
               .blackName = Wording::player(header, Color::Black),
               .outcome = GameWording::outcome(header),
               .facts = factsOf(catalog(), game)};
    for (const std::string& json : refusal ? std::vector<std::string>() : game.text.houseRules)
        m_state.houseRules << QString::fromStdString(json);
    m_note = QString::fromStdString(header.note);
    emit noteChanged();
    m_review.open(m_record, home);
    if (m_record)
        showSteps(eventCount);
    emit gameChanged();
}

void Replay::showSteps(int eventCount) {
    std::vector<ReplayStepRow> steps = replayStepsOf(m_record->game, m_review.review());
    const auto later = std::ranges::upper_bound(steps, eventCount, {}, &EventRow::eventCount);
    const auto step = static_cast<int>(later - steps.begin());
    m_step = 0;
    m_review.show(steps);
    m_steps.set(std::move(steps));
    std::vector<ComparisonRow> lines = m_review.comparison();
    std::ranges::move(strikeComparisonOf(m_record->game), std::back_inserter(lines));
    m_comparison.set(std::move(lines));
    setStep(step);
}

void Replay::showReview() {
    const auto worst = m_seeksMistake ? m_review.worstMistake() : std::nullopt;
    showSteps(worst ? static_cast<int>(*worst) + 1 : shownEvents());
}

void Replay::setStep(int step) {
    if (!m_record)
        return;
    m_seeksMistake = false;
    m_step = std::clamp(step, 0, m_steps.rowCount());
    m_shown = ReplayStep::of(*m_record, m_step > 0 ? &m_steps.rows()[m_step - 1] : nullptr,
                             m_review.review());
    if (hasBoard())
        showBoard();
    emit stepChanged();
}

void Replay::showBoard() {
    const Game& game = m_record->game;
    const int count = shownEvents();
    BoardScene scene{.rules = game.sharedRules(), .position = game.positionAfter(count)};
    scene.markLastTurn(game, count, arrow_style::Aim);
    if (const auto better = betterAction())
        scene.addArrow(*better, arrow_style::Advice);
    scene.showingConditions = 0;
    for (const BoardArrow& arrow : scene.arrows)
        scene.showingConditions |= bitOf(arrow.to);
    m_board.show(scene);
}

std::optional<Action> Replay::betterAction() const {
    const Review* review = m_review.review();
    return review != nullptr && m_step > 0 ? review->events[shownEvents() - 1].better
                                           : std::nullopt;
}

int Replay::shownEvents() const {
    return m_step > 0 ? m_steps.rows()[m_step - 1].eventCount : 0;
}

bool Replay::hasBoard() const {
    if (!m_record)
        return false;
    const std::vector<Event>& events = m_record->game.events();
    return events.empty() ? m_record->header.mode != Mode::DiceOnly
                          : isOnBoard(events[std::max(shownEvents(), 1) - 1]);
}

Exploration Replay::exploration() const {
    const Game& game = m_record->game;
    const int count = shownEvents();
    const auto* shown = count > 0 ? std::get_if<PlayedAction>(&game.events()[count - 1]) : nullptr;
    Exploration tried(
        {game.sharedRules(), game.positionAfter(shown != nullptr ? count - 1 : count)});
    if (shown != nullptr)
        tried.add(*shown);
    return tried;
}

} // namespace hiki
