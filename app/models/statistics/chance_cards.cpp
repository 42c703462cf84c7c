// The cards about dice, luck and skill.

#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"
#include "app/models/statistics/card_maker.h"

#include <cmath>

namespace hiki {
namespace {

/// Hits are drawn from none to twice the expected number.
double shareOfHitAxis(double hits, double expected) {
    return std::min(1.0, hits / expected / 2);
}

} // namespace

QString CardMaker::diceVerdict(const history::Faces& faces, bool real) {
    const QString dice = real ? tr("Your own dice") : tr("The app's dice");
    switch (faces.verdict()) {
    case history::DiceVerdict::TooFew: return tr("%1 have too few rolls to judge.").arg(dice);
    case history::DiceVerdict::Fair: return tr("%1 look fair.").arg(dice);
    case history::DiceVerdict::Unusual:
        return tr("%1 have fallen unevenly, as fair dice sometimes do.").arg(dice);
    case history::DiceVerdict::Suspect: break;
    }
    return tr("%1 look suspect.").arg(dice);
}

StatisticsCard CardMaker::dice(const PlayerStatistics* player, bool real) const {
    const history::Faces& faces = real ? tallyOf(player).realDice : tallyOf(player).appDice;
    StatisticsCard card{.key = real ? "realDice" : "appDice",
                        .kind = chart_kind::Columns,
                        .title = real ? tr("Real dice") : tr("The app's dice")};
    card.promise = real ? tr("Roll your own dice at the table and tap in their faces, and they "
                             "are tested here.")
                        : tr("Every die that the app rolls is counted here.");
    if (faces.total() == 0)
        return card;
    const Interval range = faces.range();
    const double tallest =
        std::max(range.high, static_cast<double>(std::ranges::max(faces.counts)));
    const bool tooFew = faces.verdict() == history::DiceVerdict::TooFew;
    for (int face = 1; face <= DieFaces; ++face) {
        const auto count = static_cast<double>(faces.counts[face - 1]);
        ChartRow column{.label = tr("Face %1").arg(face),
                        .value = number(faces.counts[face - 1]),
                        .number = face,
                        .level = count / tallest,
                        .beside = static_cast<double>(faces.total()) / DieFaces / tallest,
                        .low = range.low / tallest,
                        .high = range.high / tallest,
                        .uncertain = tooFew};
        history::Filter games = gamesOf(player);
        games.realDice = real;
        games.face = face;
        if (count > 0)
            column.link = linkTo(games, card.title + " · " + column.label, player);
        card.entries.push_back(std::move(column));
    }
    card.verdict = diceVerdict(faces, real);
    card.note =
        tr("Dice rolled: %1. Chance alone gives each face %2 of them, the band, 19 "
           "times in 20. Fair dice fall at least this unevenly %4 of the time, by a chi-square test (χ² = %3).")
            .arg(number(faces.total()), spanOf(range),
                 QLocale().toString(faces.chiSquare(), 'f', 1), Wording::percent(faces.pValue()));
    return card;
}

ChartRow CardMaker::hitsRow(const QString& label, const history::Hits& hits, ChartLink link) {
    const Interval range = hits.range();
    const history::LuckVerdict verdict = hits.verdict();
    const QStringList verdicts{tr("too few to tell"), tr("unlucky"), tr("no special luck"),
                               tr("lucky")};
    const double expected = hits.expected();
    return {.label = label,
            .value = tr("%1 of %2").arg(number(hits.hits), number(hits.strikes)),
            .detail = tr("%1 hits expected · %2")
                          .arg(QLocale().toString(expected, 'f', 1), verdicts[indexOf(verdict)]),
            .margin = tr("Chance alone gives %1").arg(spanOf(range)),
            .level = shareOfHitAxis(static_cast<double>(hits.hits), expected),
            .beside = 0.5,
            .low = shareOfHitAxis(range.low, expected),
            .high = shareOfHitAxis(range.high, expected),
            .uncertain = verdict == history::LuckVerdict::TooFew,
            .unusual =
                verdict == history::LuckVerdict::Lucky || verdict == history::LuckVerdict::Unlucky,
            .link = std::move(link)};
}

StatisticsCard CardMaker::hitsCard(const char* key, const QString& title,
                                   std::vector<ChartRow> entries) {
    return {.key = key,
            .kind = chart_kind::Ranges,
            .title = title,
            .promise = tr("This fills in as strikes are rolled."),
            .note =
                tr("The dot is the hits. Chance alone keeps it inside the band 19 times in 20."),
            .axis = {tr("none"), tr("expected"), tr("double")},
            .entries = std::move(entries)};
}

StatisticsCard CardMaker::hitsByPlayer() const {
    std::vector<ChartRow> rows;
    if (const history::Hits all = m_statistics.tally.total(); all.strikes > 0)
        rows.push_back(hitsRow(tr("Everyone"), all, linkTo(m_filter, tr("All games"))));
    for (const PlayerStatistics& player : m_statistics.players) {
        const history::Hits hits = player.tally.total();
        if (hits.strikes > 0 && rows.size() <= MostEntries)
            rows.push_back(
                hitsRow(player.player.name, hits, linkTo(gamesOf(&player), player.player.name)));
    }
    return hitsCard("hits", tr("Hits against expected"), std::move(rows));
}

StatisticsCard CardMaker::hitsByPiece(const PlayerStatistics* player) const {
    const ByPieceType<QString> names{
        {tr("Pawn"), tr("Knight"), tr("Bishop"), tr("Rook"), tr("Queen"), tr("King")}};
    std::vector<ChartRow> rows;
    for (const PieceType type : PieceTypes) {
        const history::Hits& hits = tallyOf(player).byPiece[type];
        if (hits.strikes == 0)
            continue;
        history::Filter games = gamesOf(player);
        games.striker = type;
        rows.push_back(
            hitsRow(names[type], hits, linkTo(games, tr("Striker: %1").arg(names[type]), player)));
        rows.back().art = Wording::art({Color::White, type});
    }
    return hitsCard("pieces", tr("Hits by piece"), std::move(rows));
}

StatisticsCard CardMaker::hitsByDistance(const PlayerStatistics* player) const {
    std::vector<ChartRow> rows;
    for (int distance = 1; distance <= MostDice; ++distance) {
        const history::Hits& hits = tallyOf(player).byDistance[distance - 1];
        const QString name = Wording::distance(Rules(), distance);
        history::Filter games = gamesOf(player);
        games.distance = distance;
        if (hits.strikes > 0)
            rows.push_back(hitsRow(name, hits, linkTo(games, name, player)));
    }
    return hitsCard("distances", tr("Hits by distance"), std::move(rows));
}

StatisticsCard CardMaker::rareHits(const std::vector<history::RareHit>& hits) {
    StatisticsCard card{
        .key = "rareHits", .kind = chart_kind::Strikes, .title = tr("Unlikeliest hits")};
    for (const history::RareHit& hit : hits) {
        card.entries.push_back({.label = Wording::player(headerOf(hit.game), hit.side),
                                .value = Wording::oneIn(hit.need.chance()),
                                .detail = GameWording::date(hit.game.date),
                                .art = Wording::art({hit.side, hit.striker}),
                                .victimArt = Wording::art({opponentOf(hit.side), hit.victim}),
                                .faces = {hit.faces.begin(), hit.faces.end()},
                                .link = ChartLink{.target = ChartLink::Target::Strike,
                                                  .name = QString::fromStdString(hit.game.id),
                                                  .eventCount = hit.event + 1}});
    }
    card.promise = tr("The long shots that hit will be listed here.");
    return card;
}

/// The mean of a sample for each player who has one, on an axis from 0 or around it.
StatisticsCard CardMaker::reviewCard(StatisticsCard card, const PlayerStatistics* only,
                                     Mean PlayerStatistics::*sample, bool centred) const {
    const double step = centred ? 0.1 : 0.01;
    const int decimals = centred ? 0 : 1;
    const auto swing = [&](double share) { return GameWording::swing(share, centred, decimals); };
    const double endless = std::numeric_limits<double>::infinity();
    double reach = step;
    for (const PlayerStatistics* player : playersOr(only)) {
        const Mean& values = player->*sample;
        if (values.count() == 0)
            continue;
        const double mean = values.value();
        const auto range = values.studentInterval();
        const double low = range ? std::max(centred ? -endless : 0, range->low) : -endless;
        const double high = range ? range->high : endless;
        const int count = values.count();
        history::Filter games = gamesOf(player);
        games.reviewedOnly = true;
        card.entries.push_back(
            {.label = player->player.name,
             .value = swing(mean),
             .detail = range ? tr("%n reviewed game(s)", nullptr, count)
                             : tr("%n reviewed game(s) · too few to tell", nullptr, count),
             .margin =
                 range ? tr("In the long run from %1 to %2").arg(swing(low), swing(high)) : "",
             .level = mean,
             .beside = centred ? 0.5 : -1,
             .low = low,
             .high = high,
             .uncertain = !range,
             .link = linkTo(games, tr("Reviewed games"), player)});
        const double farthest = range ? std::max(std::abs(low), std::abs(high)) : std::abs(mean);
        reach = std::max(reach, step * std::ceil(farthest / step));
    }
    const double start = centred ? -reach : 0;
    for (ChartRow& row : card.entries) {
        for (double* value : {&row.level, &row.low, &row.high})
            *value = std::clamp((*value - start) / (reach - start), 0.0, 1.0);
    }
    card.axis = {swing(start), swing((start + reach) / 2), swing(reach)};
    return card;
}

StatisticsCard CardMaker::luck(const PlayerStatistics* only) const {
    return reviewCard(
        {.key = "luck",
         .kind = chart_kind::Ranges,
         .title = tr("Luck"),
         .verdict = tr("The winning chances that the dice give a player in a game, on average."),
         .note = tr("Both sides' rolls count, so one player's luck is the other's bad luck. The "
                    "band shows where the average may settle.")},
        only, &PlayerStatistics::luckPerGame, true);
}

StatisticsCard CardMaker::skill(const PlayerStatistics* only) const {
    return reviewCard(
        {.key = "skill",
         .kind = chart_kind::Ranges,
         .title = tr("Mistakes"),
         .verdict =
             tr("The winning chances that a player gives away in a decision. Less is better."),
         .note = tr("The band shows where the average may settle.")},
        only, &PlayerStatistics::lossPerDecision, false);
}

} // namespace hiki
