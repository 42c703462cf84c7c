#include "app/models/history/history_list.h"

#include "app/history/games.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"

namespace hiki {
namespace {

constexpr int GamesInAPage = 60;

QString occasionOf(const Catalog& catalog, const history::GameSummary& game) {
    QStringList parts{game.rated ? "" : HistoryList::tr("Unrated"), game.eveningName,
                      Wording::ruleSets(catalog, game.ruleSets, game.houseRules)};
    parts.removeAll("");
    return parts.join(" · ");
}

/// `eveningAbove` is that of the row before these.
std::vector<HistoryRow> historyRowsOf(const Catalog& catalog, QString eveningAbove,
                                      const std::vector<history::GameSummary>& games) {
    std::vector<HistoryRow> rows;
    for (const history::GameSummary& game : games) {
        const GameHeader header = headerOf(game);
        if (std::exchange(eveningAbove, game.eveningId) != game.eveningId &&
            !game.eveningId.isEmpty()) {
            rows.push_back({.key = game.eveningId,
                            .players = game.eveningName,
                            .outcome = HistoryList::tr("Evening"),
                            .finished = true,
                            .detail = GameWording::date(game.date),
                            .picture = "people",
                            .evening = true});
        }
        rows.push_back({.key = QString::fromStdString(game.id),
                        .players = Wording::players(header),
                        .outcome = GameWording::outcome(header),
                        .finished = game.result != Result::Unfinished,
                        .detail = GameWording::moment(game.date, game.time) + " · " +
                                  GameWording::length(game.mode, game.turns),
                        .occasion = occasionOf(catalog, game),
                        .note = game.note,
                        .placement = game.turns > 0 ? game.placement : "",
                        .picture = game.mode == Mode::DiceOnly ? "dice" : "flag",
                        .place = game.place,
                        .eveningId = game.eveningId});
    }
    return rows;
}

} // namespace

HistoryList::~HistoryList() {
    enqueuePurge();
}

void HistoryList::setFilter(GameFilter* filter) {
    m_filter = filter;
    connect(filter, &GameFilter::changed, this, [this] {
        m_restarting = true;
        refresh();
    });
    emit changed();
}

void HistoryList::refresh() {
    const int count = std::max(GamesInAPage, m_restarting ? 0 : listedGames());
    ask(
        [&rules = catalog(), filter = m_filter->value(), count](history::Database& database) {
            return std::pair(historyRowsOf(rules, {}, history::listGames(database, filter, count)),
                             history::countGames(database, filter));
        },
        [this](std::pair<std::vector<HistoryRow>, qint64> found) {
            const bool restarts = std::exchange(m_restarting, false);
            if (restarts)
                m_games.set({});
            m_games.set(std::move(found.first));
            m_total = static_cast<int>(found.second);
            emit changed();
            if (restarts)
                emit restarted();
        });
}

void HistoryList::readMore() {
    if (isBusy() || m_games.rowCount() == 0 || listedGames() >= m_total)
        return;
    ask(
        [&rules = catalog(), filter = m_filter->value(),
         last = m_games.rows().back()](history::Database& database) {
            return historyRowsOf(rules, last.eveningId,
                                 history::listGames(database, filter, GamesInAPage, last.place));
        },
        [this](std::vector<HistoryRow> rows) { m_games.append(std::move(rows)); });
}

void HistoryList::remove(const QString& gameId) {
    if (!store().setDeleted(gameId.toStdString(), true)) {
        setProblem(store().problem());
        return;
    }
    m_deleted.push_back(gameId.toStdString());
    emit deletedChanged();
    refresh();
}

void HistoryList::undoRemovals() {
    std::erase_if(m_deleted,
                  [this](const std::string& id) { return store().setDeleted(id, false); });
    emit deletedChanged();
    refresh();
    if (!m_deleted.empty())
        setProblem(store().problem());
}

void HistoryList::purgeRemovals() {
    if (m_deleted.empty())
        return;
    enqueuePurge();
    emit deletedChanged();
}

int HistoryList::listedGames() const {
    return static_cast<int>(std::ranges::count(m_games.rows(), false, &HistoryRow::evening));
}

/// If it fails, the games stay out of sight until the next one.
void HistoryList::enqueuePurge() {
    if (!std::exchange(m_deleted, {}).empty())
        jobs().run(
            &store(), history::purgeDeleted, [] {}, [](const history::JobFailure&) {});
}

} // namespace hiki
