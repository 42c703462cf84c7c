// The balance lab.

#include "app/cli/command.h"
#include "engine/analysis/match.h"
#include "engine/notation/position_text.h"
#include "engine/rules/explain.h"
#include "engine/support/text.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>

#include <ctime>
#include <iostream>

namespace hiki::cli {
namespace {

constexpr int MostGames = 1'000'000;
constexpr int MostTurns = 10'000;
constexpr int MostThreads = 256;
constexpr int MostMillisecondsInMatch = 60'000;
constexpr int MostPositions = 1'000'000'000;
constexpr int DefaultPositions = 2000;
constexpr qint64 MillisecondsBetweenReports = 2000;

/// A busy machine must not make a timed player weaker.
std::chrono::nanoseconds threadTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

int numberIn(const Invocation& call, const QString& option, int least, int most) {
    return Invocation::number(call.value(option), "--" + option, least, most);
}

Budget budgetOf(const Invocation& call) {
    Budget budget{.stopwatch = threadTime};
    if (call.isSet("ms"))
        budget.time = std::chrono::milliseconds(numberIn(call, "ms", 1, MostMillisecondsInMatch));
    if (call.isSet("nodes") || !call.isSet("ms"))
        budget.positions = numberIn(call, "nodes", 1, MostPositions);
    return budget;
}

Contestant contestantIn(const Invocation& call, const QString& option) {
    const Budget budget = budgetOf(call);
    const QString name = call.value(option);
    if (name == "brawler")
        return {Contestant::Kind::Brawler};
    if (name == "look-ahead")
        return {Contestant::Kind::LookAhead};
    const int level = name.toInt();
    if (level < WeakestLevel || level > StrongestLevel) {
        refuse(QString("--%1 is a level from 1 to 5, brawler or look-ahead, not \"%2\".")
                   .arg(option, name.left(40)));
    }
    return {.thinking = {.level = level, .budget = budget}};
}

Setup startOf(const Invocation& call) {
    const SharedRules rules = call.catalog().parseRules(call.value("rules").toStdString());
    Setup start =
        parsePosition(call.catalog(), call.arguments().value(0, "start").toStdString(), rules);
    if (call.isSet("rules") && start.rules->ids() != rules->ids())
        refuse("--rules and the position name different rule sets.");
    if (start.position.isOver())
        throw InputError(whyOver());
    return start;
}

struct Measure {
    QString key;
    QString label;
    Mean mean;
    bool isShare = true;

    Interval interval() const { return isShare ? mean.shareInterval() : mean.interval(); }
};

std::vector<Measure> measuresOf(const MatchResult& result) {
    return {{"first_score", "first player's score", result.firstScore},
            {"white_score", "White's score", result.whiteScore},
            {"draws", "draws claimed", result.claimedDraws},
            {"capped", "stopped at the turn cap", result.capped},
            {"turns", "turns a game", result.turns, false}};
}

void printText(const Invocation& call, const Match& match, const MatchResult& result) {
    std::cout << match.games << " games, " << call.value("first").toStdString() << " against "
              << call.value("second").toStdString() << ", with 95 % intervals\n";
    for (const Measure& measure : measuresOf(result)) {
        const auto shown = [&](double value) {
            return QString::number(measure.isShare ? 100 * value : value, 'f', 1);
        };
        const QString line =
            QString("%1: %2%3 (%4 to %5)")
                .arg(measure.label, shown(measure.mean.value()), measure.isShare ? " %" : "",
                     shown(measure.interval().low), shown(measure.interval().high));
        std::cout << line.toStdString() << '\n';
    }
    const std::vector<std::string>& ids = match.start.rules->ids();
    std::cout << "rule sets: " << (ids.empty() ? "none" : join(ids, ",")) << '\n';
}

void printJson(const Invocation& call, const Match& match, const MatchResult& result) {
    QJsonObject report{{"position", QString::fromStdString(
                                        formatPosition(*match.start.rules, match.start.position))},
                       {"rules", QString::fromStdString(join(match.start.rules->ids(), ","))},
                       {"first", call.value("first")},
                       {"second", call.value("second")},
                       {"games", match.games},
                       {"seed", static_cast<qint64>(match.seed)},
                       {"turn_cap", match.turnCap}};
    const Budget budget = budgetOf(call);
    if (budget.positions)
        report["nodes"] = static_cast<qint64>(*budget.positions);
    if (budget.time)
        report["ms"] = static_cast<qint64>(budget.time->count());
    for (const Measure& measure : measuresOf(result)) {
        report[measure.key] = QJsonObject{{"mean", measure.mean.value()},
                                          {"low", measure.interval().low},
                                          {"high", measure.interval().high}};
    }
    std::cout << QJsonDocument(report).toJson().toStdString();
}

int simulate(const Invocation& call) {
    const Match match{.start = startOf(call),
                      .first = contestantIn(call, "first"),
                      .second = contestantIn(call, "second"),
                      .games = numberIn(call, "games", 2, MostGames),
                      .seed =
                          static_cast<std::uint64_t>(numberIn(call, "seed", 0, Command::Unlimited)),
                      .turnCap = numberIn(call, "turns", 1, MostTurns)};
    const int threads = call.isSet("threads") ? numberIn(call, "threads", 1, MostThreads)
                                              : QThread::idealThreadCount();
    QElapsedTimer sinceReport;
    sinceReport.start();
    const MatchResult result = playMatch(match, threads, [&](int done) {
        if (sinceReport.hasExpired(MillisecondsBetweenReports)) {
            std::cerr << done << " of " << match.games << " games\n";
            sinceReport.restart();
        }
    });
    (call.isSet("json") ? printJson : printText)(call, match, result);
    return ExitSuccess;
}

} // namespace

Command simulateCommand() {
    const QString players = "a level from 1 to 5, brawler or look-ahead; 5 by default.";
    return {"simulate",
            "[POSITION]",
            "Play a seeded match, with colours alternating, and report on it.",
            0,
            1,
            {{"rules", "The rule sets that are on, between commas.", "IDS"},
             {"first", "The player that begins with White: " + players, "PLAYER", "5"},
             {"second", "The other player: " + players, "PLAYER", "5"},
             {"games", "The number of games; 200 by default.", "N", "200"},
             {"nodes", "The positions searched for an action; 2000 by default. Such runs repeat.",
              "N", QString::number(DefaultPositions)},
             {"ms", "Milliseconds of processor time for an action, in place of --nodes.", "N"},
             {"turns", "A game is stopped after so many turns; 300 by default.", "N",
              QString::number(DefaultTurnCap)},
             {"seed", "Decides the dice and the players' whims; 1 by default.", "N", "1"},
             {"threads", "The games played at once; one for each core by default.", "N"},
             {"json", "Report as JSON."}},
            simulate};
}

} // namespace hiki::cli
