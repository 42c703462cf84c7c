// Measures this build's hiki-cli beside that of a release: a match between them, or their reviews.

#include "engine/analysis/chance.h"
#include "engine/analysis/match.h"
#include "engine/analysis/review.h"
#include "engine/notation/action_text.h"
#include "engine/record/writer.h"
#include "engine/rules/actions.h"
#include "tests/benchmarks/analysis/recorded_games.h"
#include "tests/support/fixtures.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryFile>

#include <future>
#include <iomanip>
#include <iostream>
#include <sys/resource.h>

namespace hiki {
namespace {

QString ownProgram() {
    return test::builtPath("hiki-cli");
}

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

Action bestOf(const QString& program, const Rules& rules, const Position& position) {
    const ActionList actions(rules, position);
    if (actions.size() == 1)
        return actions[0];
    const std::string best =
        outputOf(program, {"best", "--ms", "10", test::textOf(rules, position)})
            .split(' ')
            .first()
            .toStdString();
    for (const Action action : actions) {
        if (formatAction(rules, action) == best)
            return action;
    }
    qFatal("%s played %s, which is not legal.", qPrintable(program), best.c_str());
}

/// This build's score. Its colour changes with each game, and the board with each pair of games.
double playGame(const QString& released, int number) {
    const SharedRules rules = test::catalog().parseRules(number % 4 < 2 ? "" : "tavern");
    const Color own = number % 2 == 0 ? Color::White : Color::Black;
    SeededChance dice(SeededChance(number).next());
    Position position = startPosition(*rules);
    while (!position.isOver() && !mayClaimDraw(position) &&
           2 * position.moveNumber <= DefaultTurnCap) {
        const Action action =
            bestOf(position.side == own ? ownProgram() : released, *rules, position);
        const bool hits =
            action.isStrike() &&
            dice.fraction() < StrikeAssessor(*rules, position).needOf(action).chance();
        position = applied(*rules, position, action, hits ? Outcome::Hit : Outcome::Miss);
    }
    return !position.isOver() ? 0.5 : position.winner() == own ? 1 : 0;
}

void printShare(const char* what, const Mean& mean) {
    std::cout << what << ": " << 100 * mean.value() << " % (" << 100 * mean.shareInterval().low
              << " to " << 100 * mean.shareInterval().high << ")\n";
}

void measureMatch(const QString& released, int games) {
    std::vector<double> scores(games);
    std::atomic<int> next = 0;
    const auto work = [&] {
        for (int number = next++; number < games; number = next++) {
            scores[number] = playGame(released, number);
            std::cerr << std::to_string(number + 1) + " games\r";
        }
    };
    auto helper = std::async(std::launch::async, work);
    work();
    helper.get();
    Mean all;
    Mean draws;
    std::array<Mean, 2> byBoard;
    for (int number = 0; number < games; ++number) {
        all.add(scores[number]);
        byBoard[number / 2 % 2].add(scores[number]);
        draws.add(scores[number] == 0.5 ? 1 : 0);
    }
    printShare("this build's score", all);
    printShare("under the base rules", byBoard[0]);
    printShare("under tavern", byBoard[1]);
    printShare("draws", draws);
}

/// The first 60 turns of the recorded games that are so long.
std::vector<GameRecord> longGames() {
    constexpr int Turns = 60;
    std::vector<GameRecord> records;
    for (Game& game : recordedGames()) {
        std::size_t events = 0;
        int turns = 0;
        while (turns < Turns && events < game.events().size())
            turns += game.positionAfter(++events).inVolley() ? 0 : 1;
        game.truncate(events);
        if (turns == Turns)
            records.push_back({.game = game});
    }
    return records;
}

double secondsToReview(const QString& program, const QString& file) {
    const auto seconds = [] {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    };
    const double before = seconds();
    outputOf(program, {"review", file});
    return seconds() - before;
}

void measureReview(const QString& released) {
    Mean own;
    Mean other;
    Mean asBad;
    Mean asVeryBad;
    for (const GameRecord& record : longGames()) {
        QTemporaryFile file;
        if (!file.open() || file.write(writeRecord(record).c_str()) < 0 || !file.flush())
            qFatal("%s", qPrintable(file.errorString()));
        own.add(secondsToReview(ownProgram(), file.fileName()));
        other.add(secondsToReview(released, file.fileName()));
        const Review usual = reviewOf(record.game).finish();
        const Review longer = reviewOf(record.game, {10 * DefaultReviewPositions}).finish();
        for (std::size_t index = 0; index < usual.events.size(); ++index) {
            if (longer.events[index].grade == Grade::VeryBad) {
                asBad.add(usual.events[index].grade >= Grade::Bad ? 1 : 0);
                asVeryBad.add(usual.events[index].grade == Grade::VeryBad ? 1 : 0);
            }
        }
    }
    std::cout << own.count() << " games of 60 turns: " << 1000 * own.value() << " ms each, and "
              << 1000 * other.value() << " ms in the release\n"
              << "a ten times longer review finds " << asBad.count() << " very bad decisions\n";
    printShare("marked as very bad", asVeryBad);
    printShare("marked as bad or worse", asBad);
}

} // namespace
} // namespace hiki

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    std::cout << std::fixed << std::setprecision(1);
    if (arguments.size() == 4 && arguments[1] == "match" && arguments[3].toInt() > 0) {
        hiki::measureMatch(arguments[2], arguments[3].toInt());
    } else if (arguments.size() == 3 && arguments[1] == "review") {
        hiki::measureReview(arguments[2]);
    } else {
        std::cerr << "Usage: released_benchmark match HIKI_CLI GAMES | review HIKI_CLI\n";
        return 2;
    }
}
