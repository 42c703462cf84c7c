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
    purge();
}

void HistoryList::setFilter(GameFilter* filter) {
    m_filter = filter;
    connect(filter, &GameFilter::changed, this, [this] {
        m_games.set({});
        refresh();
        emit restarted();
    });
    emit changed();
}

void HistoryList::refresh() {
    use([this](history::Database& database) {
        const int count = std::max(GamesInAPage, listedGames());
        const auto games = history::listGames(database, m_filter->value(), count);
        m_total = static_cast<int>(std::ssize(games) < count
                                       ? std::ssize(games)
                                       : history::countGames(database, m_filter->value()));
        m_games.set(historyRowsOf(catalog(), {}, games));
        emit changed();
    });
}

void HistoryList::readMore() {
    if (m_games.rowCount() == 0 || listedGames() >= m_total)
        return;
    use([this, last = m_games.rows().back()](history::Database& database) {
        m_games.append(historyRowsOf(
            catalog(), last.eveningId,
            history::listGames(database, m_filter->value(), GamesInAPage, last.place)));
    });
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
    purge();
    emit deletedChanged();
}

int HistoryList::listedGames() const {
    return static_cast<int>(std::ranges::count(m_games.rows(), false, &HistoryRow::evening));
}

/// If it fails, the games stay out of sight until the next one.
void HistoryList::purge() {
    if (!std::exchange(m_deleted, {}).empty())
        failureOf([this] { history::purgeDeleted(*store().connection()); });
}

} // namespace hiki
