#include "app/models/app/saved_games.h"

#include "app/history/store.h"
#include "app/host/plugin_host.h"
#include "app/host/text.h"
#include "app/models/app/open_game.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "app/platform/storage.h"

namespace hiki {

SavedGames::SavedGames(Services& services)
    : m_services(services),
      m_leftOpen(open_game::recall(services.store, services.plugins.catalog())) {
    // A result is offered after one restart only.
    if (m_leftOpen && m_leftOpen->header.result != Result::Unfinished)
        open_game::forget(QString::fromStdString(m_leftOpen->header.id));
    connect(&services.store, &history::Store::problemChanged, this, &SavedGames::problemChanged);
    connect(this, &SavedGames::mostListedChanged, this, &SavedGames::refresh);
    connect(&services.storage, &Storage::changed, this, &SavedGames::problemChanged);
}

void SavedGames::refresh() {
    // One more than is listed tells that there are more, even of those that wait to be saved.
    auto games = m_services.store.unfinishedGames(m_mostListed + 1);
    m_count = std::max(m_services.store.countUnfinishedGames(), static_cast<int>(games.size()));
    if (m_leftOpen &&
        std::ranges::count(games, m_leftOpen->header.id, &history::GameSummary::id) == 0) {
        games.insert(games.begin(), history::summaryOf(*m_leftOpen));
        ++m_count;
    }
    std::vector<WaitingGameRow> rows;
    for (const history::GameSummary& game :
         std::span(games).first(std::min<std::size_t>(games.size(), m_mostListed))) {
        const GameHeader header = headerOf(game);
        const QString length = header.result == Result::Unfinished
                                   ? GameWording::length(game.mode, game.turns)
                                   : Wording::result(header);
        rows.push_back(
            {QString::fromStdString(game.id), Wording::players(header),
             Wording::mode(header) + " · " + length + '\n' +
                 Wording::ruleSets(m_services.plugins.catalog(), game.ruleSets, game.houseRules),
             game.placement});
    }
    m_games.set(std::move(rows));
    m_recentNames = m_services.store.recentNames();
    m_recentNames.removeIf(
        [](const QString& name) { return std::cmp_greater(name.size(), Wording::LongestName); });
    const Evening evening = m_services.store.eveningUnderWay().value_or(Evening());
    m_eveningId = QString::fromStdString(evening.id);
    m_eveningName = QString::fromStdString(evening.name);
    m_refusal.clear();
    emit changed();
}

bool SavedGames::holdsUnsavedGames() {
    if (m_services.store.hasUnsavedGames())
        m_services.store.catchUp();
    return m_services.store.hasUnsavedGames();
}

QString SavedGames::saveNote(const QString& gameId, const QString& note) {
    try {
        m_services.store.setNote(gameId.toStdString(), note.trimmed());
        return {};
    } catch (const InputError& error) {
        return translated(error.cause());
    }
}

std::optional<GameRecord> SavedGames::resume(const QString& id) {
    if (m_leftOpen && m_leftOpen->header.id == id.toStdString()) {
        if (auto record = open_game::recall(m_services.store, m_services.plugins.catalog()))
            return record;
    }
    try {
        return m_services.store.resume(id.toStdString());
    } catch (const InputError& error) {
        m_refusal = translated(error.cause());
        emit changed();
        return std::nullopt;
    }
}

void SavedGames::forgetLeftOpen() {
    if (const auto game = std::exchange(m_leftOpen, std::nullopt))
        open_game::forget(QString::fromStdString(game->header.id));
}

bool SavedGames::isDamaged() const {
    return m_services.store.isDamaged();
}

QString SavedGames::problem() const {
    switch (m_services.storage.state().failure) {
    case Storage::Failure::Full:
        return tr("The browser's storage is full. Make room on the device.");
    case Storage::Failure::NoAnswer:
        return tr(
            "The browser's storage does not answer. If this goes on, back up, and then restart the browser.");
    case Storage::Failure::TakenOver:
        return tr(
            "Another tab has taken over the history, so this one can save nothing. Back up here, and import the file there.");
    case Storage::Failure::None: break;
    }
    return m_services.store.problem();
}

} // namespace hiki
