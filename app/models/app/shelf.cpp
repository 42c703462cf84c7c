#include "app/models/app/shelf.h"

#include "app/history/store.h"
#include "app/host/plugin_host.h"
#include "app/host/text.h"
#include "app/models/common/wording.h"

namespace hiki {

GameHeader headerOf(const history::GameSummary& game) {
    GameHeader header{
        .id = game.id, .mode = game.mode, .result = game.result, .termination = game.termination};
    for (const Color side : Colors) {
        header.names[side] = game.seats[side].name.toStdString();
        header.computerLevels[side] = game.seats[side].computerLevel;
    }
    return header;
}

Shelf::Shelf(Services& services) : m_services(services) {
    connect(&services.store, &history::Store::problemChanged, this, &Shelf::problemChanged);
}

void Shelf::refresh() {
    std::vector<WaitingGameRow> rows;
    for (const history::GameSummary& game : m_services.store.unfinishedGames()) {
        const GameHeader header = headerOf(game);
        const QString length = game.mode == Mode::DiceOnly ? tr("%n strike(s)", nullptr, game.turns)
                                                           : tr("%n turn(s)", nullptr, game.turns);
        rows.push_back({QString::fromStdString(game.id), Wording::players(header),
                        Wording::mode(header) + " · " + length + '\n' +
                            Wording::ruleSets(m_services.plugins.catalog(), game.ruleSets),
                        game.placement});
    }
    m_games.set(std::move(rows));
    m_recentNames = m_services.store.recentNames();
    m_refusal.clear();
    emit changed();
}

bool Shelf::holdsUnsavedGames() {
    if (m_services.store.hasUnsavedGames())
        m_services.store.catchUp();
    return m_services.store.hasUnsavedGames();
}

std::optional<GameRecord> Shelf::take(const QString& id) {
    try {
        return m_services.store.load(id.toStdString());
    } catch (const InputError& error) {
        m_refusal = translated(error.cause());
        emit changed();
        return std::nullopt;
    }
}

QString Shelf::problem() const {
    return m_services.store.problem();
}

} // namespace hiki
