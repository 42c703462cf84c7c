#include "app/cli/statistics_text.h"

#include "app/cli/command.h"
#include "engine/support/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace hiki::cli {
namespace {

using namespace history;

double rounded(double value) {
    return std::round(value * 10'000) / 10'000;
}

QJsonArray jsonOf(const Faces& faces) {
    QJsonArray counts;
    for (const qint64 count : faces.counts)
        counts.append(count);
    return counts;
}

QJsonObject jsonOf(const GroupStatistics& group) {
    return {{"games", group.score.games()},
            {"white_wins", group.score.wins},
            {"black_wins", group.score.losses},
            {"draws", group.score.draws},
            {"unfinished", group.score.unfinished},
            {"mean_turns", rounded(group.lengths.turns.value())}};
}

QJsonObject jsonOf(const PlayerStatistics& stats) {
    const Hits hits = stats.tally.total();
    const Interval range = hits.range();
    return {{"name", stats.player.name},
            {"wins", stats.score.wins},
            {"losses", stats.score.losses},
            {"draws", stats.score.draws},
            {"rating", qRound(stats.rating())},
            {"longest_win_streak", stats.longestWinStreak.length},
            {"computer_games", stats.againstComputer.games()},
            {"strikes", hits.strikes},
            {"hits", hits.hits},
            {"expected_hits", rounded(hits.expected())},
            {"chance_range", QJsonArray{range.low, range.high}}};
}

QString lineOf(const PlayerStatistics& stats) {
    const Hits hits = stats.tally.total();
    const Interval range = hits.range();
    const QString name = oneLine(stats.player.name);
    return QString::asprintf("%5d%c %5lld %5lld %5lld %8lld %7lld %9.1f %13s  ",
                             qRound(stats.rating()), stats.isProvisional() ? '?' : ' ',
                             stats.score.wins, stats.score.losses, stats.score.draws, hits.strikes,
                             hits.hits, hits.expected(),
                             qPrintable(QString::asprintf("%.0f-%.0f", range.low, range.high))) +
           name + '\n';
}

QString lineOf(const QString& whose, const Faces& faces) {
    static constexpr std::array Verdicts{"too few to judge", "as even as fair dice",
                                         "uneven, as fair dice are one time in 20",
                                         "more uneven than fair dice are one time in 1000"};
    if (faces.total() == 0)
        return {};
    QString line = whose + ", faces 1 to 6:";
    for (const qint64 count : faces.counts)
        line += ' ' + QString::number(count);
    return line + " (" + Verdicts[indexOf(faces.verdict())] + ")\n";
}

} // namespace

QByteArray statisticsJson(const Statistics& statistics) {
    QJsonArray players;
    for (const PlayerStatistics& stats : statistics.players)
        players.append(jsonOf(stats));
    QJsonArray ruleSets;
    for (const auto& [id, group] : statistics.byRuleSet) {
        QJsonObject entry = jsonOf(group);
        entry["id"] = id.section('#', 0, 0);
        ruleSets.append(entry);
    }
    QJsonObject all = jsonOf(statistics.all);
    all["computer_games"] = statistics.computerGames;
    all["dice"] = jsonOf(statistics.tally.allDice());
    all["app_dice"] = jsonOf(statistics.tally.appDice);
    all["real_dice"] = jsonOf(statistics.tally.realDice);
    all["players"] = players;
    all["rule_sets"] = ruleSets;
    return QByteArray::fromStdString(
        withControlsEscaped(QJsonDocument(all).toJson().toStdString()));
}

QByteArray statisticsTable(const Statistics& statistics) {
    const Score& score = statistics.all.score;
    QString text = QString::asprintf(
        "Games: %lld (White won %lld, Black won %lld, drawn %lld, unfinished %lld)\n",
        score.games(), score.wins, score.losses, score.draws, score.unfinished);
    text += lineOf("The app's dice", statistics.tally.appDice) +
            lineOf("Real dice", statistics.tally.realDice);
    if (!statistics.players.empty())
        text += "\nrating   won  lost drawn  strikes    hits  expected     by chance  player\n";
    for (const PlayerStatistics& stats : statistics.players)
        text += lineOf(stats);
    return text.toUtf8();
}

} // namespace hiki::cli
