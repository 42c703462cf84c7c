#include "app/models/history/game_filter.h"

#include "app/history/games.h"
#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "app/models/history/card_labels.h"
#include "app/models/history/game_wording.h"
#include "engine/record/dates.h"

namespace hiki {

void GameFilter::refresh() {
    use([this](history::Database& database) {
        m_players = history::listPlayers(database);
        m_evenings = history::listEvenings(database);
    });
    if (!m_value.evening.isEmpty() && m_caption.isEmpty() &&
        std::ranges::count(m_evenings, m_value.evening.toStdString(), &Evening::id) == 0) {
        m_value.evening.clear();
        emit changed();
    }
    const auto isGone = [this](history::PlayerId id) {
        return id != 0 && m_caption.isEmpty() &&
               std::ranges::count(m_players, id, &history::Player::id) == 0;
    };
    if (isGone(m_value.player) || isGone(m_value.opponent)) {
        m_value.opponent = 0;
        m_value.player = isGone(m_value.player) ? 0 : m_value.player;
        m_value.playerFate.reset();
        emit changed();
    }
    offerChoices();
}

void GameFilter::toggle(const QString& key) {
    const auto choice =
        std::ranges::find(m_choices, key, [](const Choice& each) { return each.row.key; });
    if (choice == m_choices.end())
        return;
    choice->set(m_value, !choice->row.chosen);
    if (choice->group == Periods)
        showPeriod();
    offerChoices();
    emit changed();
}

void GameFilter::setPeriod(const QString& firstDay, const QString& lastDay) {
    m_firstDay = firstDay;
    m_lastDay = lastDay;
    m_periodProblem.clear();
    m_value.from = endOfPeriod(firstDay, false);
    m_value.to = endOfPeriod(lastDay, true);
    offerChoices();
    emit changed();
}

QDate GameFilter::endOfPeriod(const QString& typed, bool isLast) {
    try {
        const QStringList parts =
            QString::fromStdString(parseDate(typed.trimmed().toStdString())).split('.');
        const auto partOr = [&parts](int index, int unknown) {
            const int part = parts.value(index).toInt();
            return part > 0 ? part : unknown;
        };
        const QDate month(partOr(0, 0), partOr(1, isLast ? 12 : 1), 1);
        return month.addDays(partOr(2, isLast ? month.daysInMonth() : 1) - 1);
    } catch (const InputError& error) {
        m_periodProblem = translated(error.cause());
        return {};
    }
}

void GameFilter::showPeriod() {
    m_firstDay = GameWording::typedDate(GameWording::pgnDateOf(m_value.from));
    m_lastDay = GameWording::typedDate(GameWording::pgnDateOf(m_value.to));
    m_periodProblem.clear();
}

void GameFilter::clear() {
    assign({}, {});
    offerChoices();
}

void GameFilter::assign(const history::Filter& value, const QString& caption) {
    m_value = value;
    m_caption = caption;
    showPeriod();
    emit changed();
}

void GameFilter::setBasis(GameFilter* basis) {
    m_basis = basis;
    if (basis == nullptr)
        return;
    m_today = basis->m_today;
    assign(basis->value(), basis->caption());
}

void GameFilter::setSearch(const QString& search) {
    if (std::exchange(m_value.search, search) == search)
        return;
    m_value.labels = cardLabels(catalog());
    emit changed();
    emit choicesChanged();
}

bool GameFilter::narrows() const {
    return m_chosen.rowCount() > 0 || !m_caption.isEmpty() || !m_value.search.isEmpty();
}

void GameFilter::offerChoices() {
    m_choices.clear();
    if (m_caption.isEmpty()) {
        offerPlayers();
        offerEvenings();
        offerResults();
        offerRuleSets();
        offerPeriods();
        offerKinds();
    }
    std::array<std::vector<ChoiceRow>, GroupCount> groups;
    std::vector<ChoiceRow> chosen;
    for (const Choice& choice : m_choices) {
        groups[choice.group].push_back(choice.row);
        if (choice.row.chosen)
            chosen.push_back(choice.row);
    }
    std::vector<ChoiceGroupRow> rows;
    for (const QString& title : {tr("Player"), tr("Opponent"), tr("Evening"), tr("Result"),
                                 tr("Rule sets"), tr("Way to play"), tr("Period")}) {
        m_groups[rows.size()].set(std::move(groups[rows.size()]));
        rows.push_back({title, &m_groups[rows.size()]});
    }
    m_groupRows.set(std::move(rows));
    m_chosen.set(std::move(chosen));
    emit choicesChanged();
}

void GameFilter::offerPlayers() {
    for (const history::Player& player : m_players) {
        m_choices.push_back({Players,
                             {"player " + player.name, player.name, m_value.player == player.id},
                             [id = player.id](history::Filter& filter, bool on) {
                                 filter.player = on ? id : 0;
                                 filter.opponent = 0;
                                 if (!on)
                                     filter.playerFate.reset();
                             }});
        if (m_value.player == 0 || m_value.player == player.id)
            continue;
        m_choices.push_back({Opponents,
                             {"opponent " + player.name, tr("Against %1").arg(player.name),
                              m_value.opponent == player.id},
                             [id = player.id](history::Filter& filter, bool on) {
                                 filter.opponent = on ? id : 0;
                             }});
    }
}

void GameFilter::offerEvenings() {
    for (const Evening& evening : m_evenings) {
        const QString id = QString::fromStdString(evening.id);
        m_choices.push_back(
            {Evenings,
             {"evening " + id, QString::fromStdString(evening.name), m_value.evening == id},
             [id](history::Filter& filter, bool on) { filter.evening = on ? id : QString(); }});
    }
}

void GameFilter::offerResults() {
    const auto offer = [this](const char* key, const QString& label, std::optional<Result> result,
                              std::optional<history::Fate> fate) {
        m_choices.push_back({Results,
                             {key, label, m_value.result == result && m_value.playerFate == fate},
                             [result, fate](history::Filter& filter, bool on) {
                                 filter.result = on ? result : std::nullopt;
                                 filter.playerFate = on ? fate : std::nullopt;
                             }});
    };
    const auto player = std::ranges::find(m_players, m_value.player, &history::Player::id);
    if (player != m_players.end()) {
        offer("won", tr("%1 won").arg(Wording::isolated(player->name)), {}, history::Fate::Won);
        offer("lost", tr("%1 lost").arg(Wording::isolated(player->name)), {}, history::Fate::Lost);
    }
    offer("whiteWon", tr("White won"), Result::WhiteWins, {});
    offer("blackWon", tr("Black won"), Result::BlackWins, {});
    offer("draw", tr("Draw"), Result::Draw, {});
    offer("unfinished", tr("Unfinished"), Result::Unfinished, {});
}

void GameFilter::offerRuleSets() {
    m_choices.push_back({RuleSets,
                         {"baseRules", Wording::ruleSets(catalog(), {}), m_value.noOtherRuleSets},
                         [](history::Filter& filter, bool on) {
                             filter.ruleSets.clear();
                             filter.noOtherRuleSets = on;
                         }});
    for (const SharedRuleSet& ruleSet : inShownOrder(catalog().ruleSets())) {
        const QString id = QString::fromStdString(ruleSet->id);
        const QString key =
            ruleSet->houseRule.empty() ? id : history::ruleKeyOf(ruleSet->houseRule);
        m_choices.push_back(
            {RuleSets,
             {"rules " + id, Wording::ruleSets(catalog(), {id}), m_value.ruleSets.contains(key)},
             [key](history::Filter& filter, bool on) {
                 filter.noOtherRuleSets = false;
                 filter.ruleSets.removeAll(key);
                 if (on)
                     filter.ruleSets << key;
             }});
    }
}

void GameFilter::offerPeriods() {
    const auto offer = [this](const char* key, const QString& label, QDate from, QDate to) {
        m_choices.push_back({Periods,
                             {key, label, m_value.from == from && m_value.to == to},
                             [from, to](history::Filter& filter, bool on) {
                                 filter.from = on ? from : QDate();
                                 filter.to = on ? to : QDate();
                             }});
    };

    offer("today", tr("Today"), m_today, m_today);
    offer("week", tr("Last 7 days"), m_today.addDays(-6), m_today);
    offer("month", tr("Last 30 days"), m_today.addDays(-29), m_today);
    const int year = m_today.year();
    offer("thisYear", tr("This year"), {year, 1, 1}, {year, 12, 31});
    offer("lastYear", tr("Last year"), {year - 1, 1, 1}, {year - 1, 12, 31});
    const bool isOffered = std::ranges::any_of(m_choices, [](const Choice& choice) {
        return choice.group == Periods && choice.row.chosen;
    });
    if (!isOffered && (m_value.from.isValid() || m_value.to.isValid())) {
        const auto textOf = [](QDate day) {
            return day.isValid()
                       ? GameWording::date(QString::fromStdString(GameWording::pgnDateOf(day)))
                       : "…";
        };
        offer("typedPeriod", textOf(m_value.from) + " – " + textOf(m_value.to), m_value.from,
              m_value.to);
    }
}

void GameFilter::offerKinds() {
    const auto offer = [this](const char* key, const QString& label, Mode mode) {
        m_choices.push_back(
            {Kinds, {key, label, m_value.mode == mode}, [mode](history::Filter& filter, bool on) {
                 filter.mode = on ? std::optional(mode) : std::nullopt;
             }});
    };
    offer("onScreen", tr("On this screen"), Mode::Screen);
    offer("followed", Wording::mode({.mode = Mode::FollowBoard}), Mode::FollowBoard);
    offer("withDiceOnly", Wording::mode({.mode = Mode::DiceOnly}), Mode::DiceOnly);
}

} // namespace hiki
