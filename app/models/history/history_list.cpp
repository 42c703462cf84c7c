#include "app/models/history/history_list.h"

#include "app/history/games.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"

namespace hiki {
namespace {

constexpr int GamesInAPage = 60;

QString occasionOf(const Catalog& catalog, const history::GameSummary& game) {
    QStringList parts{game.rated ? "" : GameWording::unrated(), game.eveningName,
                      game.ruleSets.isEmpty() ? Wording::ruleSets(catalog, {}) : ""};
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
                            .outcome = GameWording::evening(),
                            .finished = true,
                            .detail = GameWording::date(game.date),
                            .picture = "flame",
                            .evening = true,
                            .month = GameWording::month(game.date)});
        }
        rows.push_back({.key = QString::fromStdString(game.id),
                        .players = Wording::players(header),
                        .outcome = GameWording::outcome(header),
                        .finished = game.result != Result::Unfinished,
                        .detail = GameWording::moment(game.date, game.time) + " · " +
                                  GameWording::length(game.mode, game.turns),
                        .occasion = occasionOf(catalog, game),
                        .ruleIcons = Wording::icons(catalog, game.ruleSets, game.houseRules),
                        .ruleNames = Wording::ruleSets(catalog, game.ruleSets, game.houseRules),
                        .note = game.note,
                        .placement = game.turns > 0 ? game.placement : "",
                        .picture = game.mode == Mode::DiceOnly ? "dice" : "flag",
                        .place = game.place,
                        .eveningId = game.eveningId,
                        .month = GameWording::month(game.date)});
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
        m_games.clear();
        showLines();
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
        m_games = historyRowsOf(catalog(), {}, games);
        showLines();
        emit changed();
    });
}

void HistoryList::readMore() {
    if (m_games.empty() || listedGames() >= m_total)
        return;
    use([this, last = m_games.back()](history::Database& database) {
        std::ranges::move(historyRowsOf(catalog(), last.eveningId,
                                        history::listGames(database, m_filter->value(),
                                                           GamesInAPage, last.place)),
                          std::back_inserter(m_games));
        showLines(m_lines.rows().size() - 1);
    });
}

int HistoryList::reach(const QString& gameId) {
    use([&](history::Database& database) {
        history::Filter only = m_filter->value();
        only.firstPlace = only.lastPlace =
            history::placeOf(history::storedGame(database, gameId.toStdString()).header);
        if (history::countGames(database, only) == 0)
            m_filter->clear();
    });
    for (std::size_t line = 0; line < m_lines.rows().size(); ++line) {
        if (line + 1 == m_lines.rows().size())
            readMore();
        if (std::ranges::count(m_cards[line].rows(), gameId, &HistoryRow::key) > 0)
            return static_cast<int>(line);
    }
    return 0;
}

void HistoryList::setColumns(int columns) {
    if (std::exchange(m_columns, columns) == columns)
        return;
    showLines();
    emit columnsChanged();
}

void HistoryList::showLines(std::size_t firstLine) {
    std::vector<HistoryLine> lines;
    for (std::size_t next = firstLine > 0 ? m_cards[firstLine].rows().front().number : 0;
         next < m_games.size();) {
        const QString month = m_games[next].month;
        const bool beginsMonth = next == 0 || m_games[next - 1].month != month;
        std::vector<HistoryRow> cards;
        for (; next < m_games.size() && m_games[next].month == month &&
               std::ssize(cards) < std::max(1, m_columns);
             ++next)
            cards.emplace_back(m_games[next]).number = static_cast<int>(next);
        const std::size_t line = firstLine + lines.size();
        Rows<HistoryRow>& shown = line < m_cards.size() ? m_cards[line] : m_cards.emplace_back();
        shown.setFrom(0, std::move(cards));
        lines.push_back({beginsMonth ? month : QString(), &shown});
    }
    m_lines.setFrom(firstLine, std::move(lines));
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
    return static_cast<int>(std::ranges::count(m_games, false, &HistoryRow::evening));
}

/// If it fails, the games stay out of sight until the next one.
void HistoryList::purge() {
    if (!std::exchange(m_deleted, {}).empty())
        failureOf([this] { history::purgeDeleted(*store().connection()); });
}

} // namespace hiki
