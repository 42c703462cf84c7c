#include "app/models/evening/evening_model.h"

#include "app/history/games.h"
#include "app/history/statistics.h"
#include "app/host/identity.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "app/models/setup/new_game_form.h"
#include "engine/analysis/computer.h"
#include <ranges>

namespace hiki {
namespace {

constexpr int MostGamesOfAnEvening = 10'000;
constexpr int NamesOffered = 8;
constexpr const char* ChoicesKey = "evening/nextGame";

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
    PageModel::classBegin();
    m_rules = std::make_unique<RuleSetChoice>(plugins());
    connect(m_rules.get(), &RuleSetChoice::changed, this, &EveningModel::show);
}

void EveningModel::readForm() {
    start([games = m_games.value()](
              history::Database& database) { return history::statisticsOf(database, games); },
          [this](const history::Statistics& statistics) {
              QStringList lines;
              std::ranges::transform(statistics.players, std::back_inserter(lines), formOf);
              m_state.form = lines.join('\n');
              emit changed();
          });
}

void EveningModel::open(const QString& eveningId) {
    use([&](history::Database& database) {
        m_evening = history::loadEvening(database, eveningId.toStdString());
        m_games.assign({.evening = eveningId}, QString::fromStdString(m_evening.name));
        m_recentNames = history::recentNames(database, NamesOffered);
        readGames(database);
        recallChoices();
        show();
    });
}

void EveningModel::readGames(history::Database& database) {
    const auto games = history::listGames(database, m_games.value(), MostGamesOfAnEvening);
    m_state = {
        .found = true, .name = m_games.caption(), .gameCount = static_cast<int>(games.size())};
    m_results = {};
    for (const history::GameSummary& game : std::views::reverse(games))
        m_results.add(headerOf(game));
    m_lastGame = games.empty() ? "" : games.front().id;
    if (!games.empty() && games.front().result == Result::Unfinished)
        m_state.unfinishedGame = QString::fromStdString(m_lastGame);
    try {
        m_lastSetup = GameSetup::of(history::loadGame(database, catalog(), m_lastGame));
    } catch (const InputError&) {
        m_lastSetup = NewGameForm(plugins()).setup(NewGameForm::TwoPlayers);
    }
    for (const history::RareHit& hit : history::unlikeliestHits(database, m_games.value(), 1)) {
        m_state.rareHit = QString("%1 · %2 → %3 · %4")
                              .arg(Wording::player(headerOf(hit.game), hit.side),
                                   Wording::piece({hit.side, hit.striker}),
                                   Wording::piece({opponentOf(hit.side), hit.victim}),
                                   Wording::percent(hit.need.chance()));
        m_state.rareHitGame = QString::fromStdString(hit.game.id);
        m_state.rareHitEventCount = hit.event + 1;
    }
}

/// What has been chosen for the next game stands until that is played.
void EveningModel::recallChoices() {
    const QSignalBlocker unshown(*m_rules);
    propose();
    m_state.mode = indexOf(m_lastSetup.mode);
    m_rules->showGame(*m_lastSetup.start.rules);
    if (const QStringList chosen = settingsFile().value(ChoicesKey).toStringList();
        chosen.size() >= 5 && chosen[0] == choices()[0]) {
        const NextGame next{{{chosen[1].toStdString(), chosen[2].toStdString()}},
                            chosen[3].toStdString()};
        if (std::ranges::all_of(next.players.values, std::bind_front(&EveningModel::isThere, this)))
            m_next = next;
        m_state.mode = std::clamp(chosen[4].toInt(), 0, indexOf(Mode::DiceOnly));
        m_rules->setIds(chosen.mid(5));
    }
    m_choices = choices();
}

/// The first of them says what they were made for.
QStringList EveningModel::choices() const {
    QStringList all;
    for (const std::string& text : {m_evening.id + m_lastGame, m_next.players[Color::White],
                                    m_next.players[Color::Black], m_next.bye})
        all << QString::fromStdString(text);
    return all << QString::number(m_state.mode) << m_rules->ids();
}

void EveningModel::togglePlayer(const QString& key) {
    std::vector<std::string>& there = m_evening.players;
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
    return std::ranges::any_of(
        m_evening.players, [&](const std::string& player) { return isSamePlayer(player, name); });
}

void EveningModel::changeNext(bool white) {
    const std::vector<std::string>& there = m_evening.players;
    std::string& player = m_next.players[colorOf(white)];
    if (there.size() <= Evening::FewestPlayers) {
        swapNext();
        return;
    }
    do {
        player = there[(std::ranges::find(there, player) - there.begin() + 1) % there.size()];
    } while (player == m_next.players[colorOf(!white)]);
    m_next.bye.clear();
    show();
}

void EveningModel::swapNext() {
    std::ranges::reverse(m_next.players.values);
    show();
}

void EveningModel::setMode(int mode) {
    m_state.mode = std::clamp(mode, 0, indexOf(Mode::DiceOnly));
    show();
}

GameSetup EveningModel::nextSetup() const {
    const SharedRules rules = m_rules->rules();
    GameSetup setup{.mode = static_cast<Mode>(m_state.mode),
                    .start = {rules, startPosition(*rules)}};
    for (const Color side : Colors) {
        if (m_next.players[side] == Evening::Computer)
            setup.computerLevels[side] = std::max(m_results.computerLevel, WeakestLevel);
        else
            setup.names[side] = m_next.players[side];
    }
    if (m_lastSetup.timeControl && setup.mode != Mode::DiceOnly) {
        // Odds of time were given to a player, not to a colour, so others get the longer time.
        setup.timeControl = m_lastSetup.timeControl;
        const auto base = setup.timeControl->base;
        for (const Color side : Colors) {
            const auto& before = m_lastSetup.names.values;
            const auto seat = std::ranges::find(before, setup.names[side]);
            setup.timeControl->base[side] = seat != before.end()
                                                ? base.values[seat - before.begin()]
                                                : std::ranges::max(base.values);
        }
    }
    return setup;
}

GameRecord EveningModel::nextRecord() const {
    GameRecord record = nextSetup().newRecord();
    m_evening.writeTo(record.header);
    return record;
}

void EveningModel::setEnded(bool ended) {
    m_evening.ended = ended;
    save();
}

void EveningModel::setPairing(int pairing) {
    m_evening.pairing = static_cast<Pairing>(std::clamp(pairing, 0, indexOf(Pairing::AllPlayAll)));
    save();
}

QString EveningModel::verdict() const {
    QStringList first;
    for (const StandingRow& row : m_standings.rows()) {
        if (row.rank == 1)
            first << row.name;
    }
    if (m_results.finished.empty() || first.isEmpty())
        return {};
    const bool isDecided = m_evening.ended && m_state.unfinishedGame.isEmpty();
    if (first.size() > 1)
        return (isDecided ? tr("Joint winners: %1") : tr("Level at the top: %1"))
            .arg(first.join(", "));
    return (isDecided ? tr("%1 wins the evening") : tr("%1 leads")).arg(first.first());
}

void EveningModel::save() {
    use([this](history::Database& database) { history::updateEvening(database, m_evening); });
    propose();
    show();
}

bool EveningModel::isThere(const std::string& player) const {
    return std::ranges::count(m_evening.players, player) > 0;
}

void EveningModel::propose() {
    m_next = m_evening.players.size() >= Evening::FewestPlayers
                 ? nextGameOf(m_evening, m_results.finished)
                 : NextGame();
}

void EveningModel::showPlayers() {
    std::vector<ChoiceRow> rows;
    const auto offer = [&](const std::string& player) {
        if (std::ranges::none_of(
                rows, [&](const ChoiceRow& row) { return isSamePlayer(player, row.key); }))
            rows.push_back({QString::fromStdString(player), m_results.nameOf(player),
                            isThere(player), isThere(player) ? "check" : "plus"});
    };
    // A chip stays in its place when its player leaves.
    for (const ChoiceRow& shown : m_players.rows())
        offer(shown.key.toStdString());
    std::ranges::for_each(m_evening.players, offer);
    for (const Standing& standing : standingsOf(m_evening, m_results.finished))
        offer(standing.player);
    for (const QString& recent : m_recentNames)
        offer(recent.toStdString());
    m_players.set(std::move(rows));
}

void EveningModel::show() {
    if (const QStringList now = choices(); m_state.found && std::exchange(m_choices, now) != now)
        settingsFile().setValue(ChoicesKey, now);
    showPlayers();
    m_standings.set(m_results.rowsFor(m_evening));
    const bool hasComputer = std::ranges::count(m_next.players.values, Evening::Computer) > 0;
    m_state.ended = m_evening.ended;
    m_state.pairing = indexOf(m_evening.pairing);
    m_state.verdict = verdict();
    m_state.nextWhite = m_results.nameOf(m_next.players[Color::White]);
    m_state.nextBlack = m_results.nameOf(m_next.players[Color::Black]);
    m_state.bye = m_results.nameOf(m_next.bye);
    m_state.terms = Wording::terms(catalog(), *m_rules->rules(), nextSetup().timeControl);
    m_state.canStart = m_evening.players.size() >= Evening::FewestPlayers &&
                       (!hasComputer || m_state.mode != indexOf(Mode::DiceOnly));
    emit changed();
}

} // namespace hiki
