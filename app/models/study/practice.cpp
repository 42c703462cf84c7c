#include "app/models/study/practice.h"

#include "app/history/players.h"
#include "app/models/board/advice.h"
#include "app/models/common/wording.h"
#include "app/models/history/stored_review.h"
#include "engine/rules/actions.h"

namespace hiki {
namespace {

using history::Practice;

} // namespace

PracticeModel::PracticeModel() {
    connect(&m_study, &StudyBoard::moved, this, &PracticeModel::followBoard);
    connect(&m_study, &StudyBoard::strikeConfirmed, this, &PracticeModel::tryAimed);
}

void PracticeModel::openGame(const QString& gameId, bool white) {
    use([this, id = gameId.toStdString(), white](history::Database& database) {
        auto review = history::loadReview(database, id).value_or(history::StoredReview());
        std::ranges::stable_sort(review.mistakes, std::greater(), &history::Mistake::loss);
        std::vector<history::MistakePlace> places;
        for (const history::Mistake& mistake : review.mistakes) {
            if (mistake.side == colorOf(white) && mistake.loss >= BadLoss)
                places.push_back({id, mistake.event});
        }
        begin(puzzlesAt(database, catalog(), places));
    });
}

void PracticeModel::openPlayer(const QString& name) {
    use([&](history::Database& database) {
        const history::PlayerId player = history::findPlayer(database, name);
        const auto worst = [&](Practice practice) {
            // Some may be of games whose plugin is gone.
            return puzzlesAt(database, catalog(),
                             history::worstMistakes(database, player, practice, 3 * RoundLength));
        };
        std::vector<Puzzle> round = worst(Practice::Failed);
        const std::vector<Puzzle> untried = worst(Practice::Untried);
        round.insert(round.begin() + std::min<qsizetype>(std::ssize(round), RoundLength / 2),
                     untried.begin(), untried.end());
        round.resize(std::min<std::size_t>(round.size(), RoundLength));
        std::ranges::stable_sort(round, std::greater(),
                                 [](const Puzzle& each) { return each.review.loss; });
        begin(std::move(round));
    });
}

std::vector<PracticeModel::Puzzle>
PracticeModel::puzzlesAt(history::Database& database, const Catalog& catalog,
                         const std::vector<history::MistakePlace>& places) {
    std::vector<Puzzle> puzzles;
    for (const history::MistakePlace& place : places) {
        try {
            const GameRecord record = history::loadGame(database, catalog, place.gameId);
            const Game& game = record.game;
            const auto review = loadReviewOf(database, record);
            if (!review || place.event >= std::ssize(game.events()))
                continue;
            const auto* played = std::get_if<PlayedAction>(&game.events()[place.event]);
            if (played != nullptr && review->events[place.event].better) {
                puzzles.push_back({place,
                                   {game.sharedRules(), game.positionAfter(place.event)},
                                   *played,
                                   review->events[place.event],
                                   Wording::players(record.header)});
            }
        } catch (const InputError&) {
            continue;
        }
    }
    return puzzles;
}

void PracticeModel::tryAimed() {
    const auto strike = m_study.aimed();
    if (m_stage != Trying || !strike)
        return;
    const auto& [rules, position] = puzzle().start;
    // Where the game's strike hit, the mistake may have been in the choice after it.
    if (strike->bare() == puzzle().played.action.bare() && puzzle().played.roll.hit() &&
        optionsOf(*rules, position, *strike).size() > 1)
        m_study.settleAimed(puzzle().played.roll);
    else
        judge({*strike, Roll::told(Outcome::Miss)});
}

void PracticeModel::reveal() {
    if (m_stage != Trying)
        return;
    record(Practice::Failed);
    const auto& [rules, position] = puzzle().start;
    const Action better = *puzzle().review.better;
    m_stage = Revealed;
    m_feedback = joinedSentences({tr("Best: %1.").arg(Advice::action(*rules, position, better)),
                                  Advice::whyGood(*rules, position, better), comparison(0)});
    resetBoard();
    m_study.showArrows(
        {{puzzle().played.action, arrow_style::Missed}, {better, arrow_style::Advice}});
    m_study.setLocked(true);
    emit changed();
}

void PracticeModel::next() {
    if (m_stage == Loading || m_stage == Finished)
        return;
    ++m_index;
    pose();
}

void PracticeModel::begin(std::vector<Puzzle> puzzles) {
    m_puzzles = std::move(puzzles);
    m_index = m_solved = 0;
    pose();
}

void PracticeModel::pose() {
    m_judging.cancel();
    m_stage = m_index < count() ? Trying : Finished;
    m_hasFailed = false;
    m_feedback.clear();
    if (m_stage == Trying) {
        m_feedback = tr("Find something better.");
        const auto& [rules, position] = puzzle().start;
        m_task = tr("%1, move %2. In the game: %3. Your chances fell from %4 to %5.")
                     .arg(puzzle().players, QString::number(position.moveNumber),
                          Advice::action(*rules, position, puzzle().played.action),
                          Wording::percent(puzzle().review.chanceAtBest()),
                          Wording::percent(puzzle().review.chanceAsPlayed()));
        resetBoard();
    }
    emit changed();
}

void PracticeModel::resetBoard() {
    m_study.open(Exploration(puzzle().start));
    m_study.showArrows({{puzzle().played.action, arrow_style::Missed}});
}

void PracticeModel::followBoard() {
    const std::vector<Event>& events = m_study.game().events();
    if (m_stage == Trying && !events.empty() && !m_study.exploration().choosing())
        judge(std::get<PlayedAction>(events.front()));
}

void PracticeModel::judge(const PlayedAction& tried) {
    const EventReview& review = puzzle().review;
    const Action action = tried.action;
    // A strike whose choice was not asked stands for its best option.
    const auto isSameAs = [&](Action other) {
        return action.isStrike() && !tried.roll.hit() ? action.bare() == other.bare()
                                                      : action == other;
    };
    if (isSameAs(*review.better) || isSameAs(puzzle().played.action)) {
        conclude(action, isSameAs(*review.better) ? 0 : review.loss);
        return;
    }
    m_stage = Judging;
    m_study.setLocked(true);
    m_judging.start(
        [start = puzzle().start, tried] { return reviewOf(*start.rules, start.position, tried); },
        [this, action](const EventReview& judged) { conclude(action, judged.loss); });
    emit changed();
}

void PracticeModel::conclude(Action tried, double loss) {
    const auto& [rules, position] = puzzle().start;
    const Action better = *puzzle().review.better;
    if (gradeOf(loss) == Grade::Fine) {
        m_solved += m_hasFailed ? 0 : 1;
        if (!m_hasFailed)
            record(Practice::Solved);
        m_stage = Found;
        m_feedback = joinedSentences({tried.bare() == better.bare()
                                          ? tr("Right: that is the best.")
                                          : tr("Good: that is about as good as the best."),
                                      Advice::whyGood(*rules, position, tried), comparison(loss)});
        m_study.showArrows({{tried, arrow_style::Advice}});
        m_study.setLocked(true);
    } else {
        record(Practice::Failed);
        m_stage = Trying;
        m_feedback = joinedSentences(
            {Advice::whyBad(*rules, position, tried, better), comparison(loss), tr("Try again.")});
        resetBoard();
    }
    emit changed();
}

QString PracticeModel::comparison(double loss) const {
    const EventReview& review = puzzle().review;
    return tr("Your winning chances are then %1, against %2 in the game.")
        .arg(Wording::percent(std::max(0.0, review.chanceAtBest() - loss)),
             Wording::percent(review.chanceAsPlayed()));
}

void PracticeModel::record(Practice practice) {
    if (practice == Practice::Failed && std::exchange(m_hasFailed, true))
        return;
    use([&](history::Database& database) {
        history::setPractice(database, puzzle().place, practice);
    });
}

} // namespace hiki
