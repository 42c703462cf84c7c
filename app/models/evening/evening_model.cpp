#include "app/models/evening/evening_model.h"

#include "app/history/games.h"
#include "app/history/statistics.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "app/models/setup/new_game_form.h"
#include "engine/analysis/computer.h"

namespace hiki {
namespace {

constexpr int MostGamesOfAnEvening = 10'000;
constexpr int NamesOffered = 8;

bool isSamePlayer(const std::string& one, const QString& other) {
    return history::folded(QString::fromStdString(one)) == history::folded(other);
}

QString formOf(const history::PlayerStatistics& player) {
    const history::Hits hits = player.tally.total();
    return GameWording::hits(Wording::name(player.player.name.toStdString()),
                             static_cast<int>(hits.hits), hits.expected());
}

} // namespace

void EveningModel::classBegin() {
    HistoryClient::classBegin();
    m_rules = std::make_unique<RuleSetChoice>(services().plugins);
    connect(m_rules.get(), &RuleSetChoice::changed, this, &EveningModel::changed);
}

void EveningModel::readForm() {
    start([games = m_games.value()](
              history::Database& database) { return history::statisticsOf(database, games); },
          [this](const history::Statistics& statistics) {
              QStringList lines;
              std::ranges::transform(statistics.players, std::back_inserter(lines), formOf);
              m_form = lines.join('\n');
              emit changed();
          });
}

void EveningModel::open(const QString& eveningId) {
    use([&](history::Database& database) {
        const Read before = std::exchange(m_read, read(database, eveningId));
        // What has been chosen for the next game stands until that is played.
        if (before.evening.id != m_read.evening.id || before.lastGame != m_read.lastGame) {
            m_mode = indexOf(m_read.setup.mode);
            m_rules->showGame(*m_read.setup.start.rules);
        }
        m_games.assign({.evening = QString::fromStdString(m_read.evening.id)}, name());
        show();
    });
}

EveningModel::Read EveningModel::read(history::Database& database, const QString& id) const {
    const history::Filter filter{.evening = id};
    std::vector<history::GameSummary> games =
        history::listGames(database, filter, MostGamesOfAnEvening);
    std::ranges::reverse(games);
    Read found{.evening = history::loadEvening(database, id.toStdString()),
               .gameCount = static_cast<int>(games.size()),
               .setup = NewGameForm(services().plugins).setup(NewGameForm::TwoPlayers),
               .rareHits = history::unlikeliestHits(database, filter, 1),
               .recentNames = history::recentNames(database, NamesOffered)};
    for (const history::GameSummary& game : games) {
        found.results.add(headerOf(game));
        found.lastGame = game.id;
        found.unfinishedGame =
            game.result == Result::Unfinished ? QString::fromStdString(game.id) : QString();
    }
    try {
        if (!games.empty())
            found.setup = GameSetup::of(history::loadGame(database, catalog(), games.back().id));
    } catch (const InputError&) {
        // The page says which rules the next game gets.
    }
    return found;
}

void EveningModel::togglePlayer(const QString& key) {
    std::vector<std::string>& there = m_read.evening.players;
    const auto found = std::ranges::find(there, key.toStdString());
    if (found == there.end() && there.size() >= Evening::MostPlayers) {
        setProblem(tr("An evening has at most %1 players.").arg(Evening::MostPlayers));
    } else if (found != there.end() && there.size() <= Evening::FewestPlayers) {
        setProblem(tr("An evening needs two players. Add one first, or end it."));
    } else {
        if (found == there.end())
            there.push_back(key.toStdString());
        else
            there.erase(found);
        save();
    }
}

bool EveningModel::addPlayer(const QString& name) {
    if (history::isGuest(name))
        return false;
    const auto known = std::ranges::find_if(m_players.rows(), [&](const ChoiceRow& row) {
        return isSamePlayer(row.key.toStdString(), name);
    });
    if (known == m_players.rows().end() || !known->chosen)
        togglePlayer(known == m_players.rows().end() ? history::tidied(name) : QString(known->key));
    return std::ranges::any_of(m_read.evening.players, [&](const std::string& player) {
        return isSamePlayer(player, name);
    });
}

void EveningModel::changeNext(bool white) {
    const std::vector<std::string>& there = m_read.evening.players;
    std::string& player = m_next.players[colorOf(white)];
    if (there.size() <= Evening::FewestPlayers) {
        swapNext();
        return;
    }
    do {
        player = there[(std::ranges::find(there, player) - there.begin() + 1) % there.size()];
    } while (player == m_next.players[colorOf(!white)]);
    m_next.bye.clear();
    emit changed();
}

void EveningModel::swapNext() {
    std::ranges::reverse(m_next.players.values);
    emit changed();
}

bool EveningModel::canStart() const {
    const bool hasComputer = std::ranges::count(m_next.players.values, Evening::Computer) > 0;
    return m_read.evening.players.size() >= Evening::FewestPlayers &&
           (!hasComputer || m_mode != indexOf(Mode::DiceOnly));
}

GameSetup EveningModel::nextSetup() const {
    const SharedRules rules = m_rules->rules();
    GameSetup setup{.mode = static_cast<Mode>(m_mode), .start = {rules, startPosition(*rules)}};
    for (const Color side : Colors) {
        if (m_next.players[side] == Evening::Computer)
            setup.computerLevels[side] = std::max(m_read.results.computerLevel, WeakestLevel);
        else
            setup.names[side] = m_next.players[side];
    }
    if (m_read.setup.timeControl && setup.mode != Mode::DiceOnly) {
        // Odds of time were given to a player, not to a colour, so others get the longer time.
        setup.timeControl = m_read.setup.timeControl;
        const auto base = setup.timeControl->base;
        for (const Color side : Colors) {
            const auto& before = m_read.setup.names.values;
            const auto seat = std::ranges::find(before, setup.names[side]);
            setup.timeControl->base[side] = seat != before.end()
                                                ? base.values[seat - before.begin()]
                                                : std::ranges::max(base.values);
        }
    }
    return setup;
}

QString EveningModel::terms() const {
    return Wording::terms(catalog(), *m_rules->rules(), nextSetup().timeControl);
}

GameRecord EveningModel::nextRecord() const {
    GameRecord record = nextSetup().newRecord();
    m_read.evening.writeTo(record.header);
    return record;
}

void EveningModel::setEnded(bool ended) {
    m_read.evening.ended = ended;
    save();
}

void EveningModel::setPairing(int pairing) {
    m_read.evening.pairing =
        static_cast<Pairing>(std::clamp(pairing, 0, indexOf(Pairing::AllPlayAll)));
    save();
}

QString EveningModel::verdict() const {
    QStringList first;
    for (const StandingRow& row : m_standings.rows()) {
        if (row.rank == 1)
            first << row.name;
    }
    if (m_read.results.finished.empty() || first.isEmpty())
        return {};
    if (first.size() > 1)
        return (hasEnded() ? tr("The evening is shared: %1") : tr("Level at the top: %1"))
            .arg(first.join(", "));
    return (hasEnded() ? tr("%1 wins the evening") : tr("%1 leads")).arg(first.first());
}

QString EveningModel::rareHit() const {
    if (m_read.rareHits.empty())
        return {};
    const history::RareHit& hit = m_read.rareHits.front();
    return QString("%1 · %2 → %3 · %4")
        .arg(Wording::player(headerOf(hit.game), hit.side), Wording::piece({hit.side, hit.striker}),
             Wording::piece({opponentOf(hit.side), hit.victim}),
             Wording::percent(hit.need.chance()));
}

QString EveningModel::rareHitGame() const {
    return m_read.rareHits.empty() ? QString()
                                   : QString::fromStdString(m_read.rareHits.front().game.id);
}

void EveningModel::save() {
    use([this](history::Database& database) { history::updateEvening(database, m_read.evening); });
    show();
}

void EveningModel::show() {
    const Evening& evening = m_read.evening;
    m_next = evening.players.size() >= Evening::FewestPlayers
                 ? nextGameOf(evening, m_read.results.finished)
                 : NextGame();
    std::vector<ChoiceRow> choices;
    const auto offer = [&](const std::string& player) {
        if (std::ranges::none_of(
                choices, [&](const ChoiceRow& row) { return isSamePlayer(player, row.key); }))
            choices.push_back({QString::fromStdString(player), nameOf(player),
                               std::ranges::count(evening.players, player) > 0});
    };
    // A chip stays in its place when its player leaves.
    for (const ChoiceRow& shown : m_players.rows())
        offer(shown.key.toStdString());
    std::ranges::for_each(evening.players, offer);
    for (const Standing& standing : standingsOf(evening, m_read.results.finished))
        offer(standing.player);
    for (const QString& recent : m_read.recentNames)
        offer(recent.toStdString());
    m_standings.set(m_read.results.rowsFor(evening));
    m_players.set(std::move(choices));
    emit changed();
}

} // namespace hiki
