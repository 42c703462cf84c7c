// The review of recorded games.

#include "app/cli/game_file.h"
#include "engine/analysis/review.h"
#include "engine/notation/action_text.h"
#include "engine/record/reader.h"

#include <iomanip>
#include <iostream>

namespace hiki::cli {
namespace {

constexpr ByColor<const char*> ColorNames{{"White", "Black"}};
constexpr EnumArray<Grade, const char*, 4> GradeNames{{"fine", "doubtful", "bad", "very-bad"}};

std::string nameOf(const GameHeader& header, Color side) {
    const QString name = oneLine(QString::fromStdString(header.names[side])).simplified();
    return name.isEmpty() ? ColorNames[side] : name.toStdString();
}

std::string verdictOf(const GameHeader& header, Verdict verdict) {
    const auto name = [&](Edge edge) {
        return nameOf(header, edge == Edge::White ? Color::White : Color::Black);
    };
    const auto [played, rolled] = verdict;
    if (played == Edge::Neither && rolled == Edge::Neither)
        return "Neither played or rolled clearly better.";
    if (played == rolled)
        return name(played) + " played better and rolled better.";
    return (played == Edge::Neither ? "The play was even" : name(played) + " played better") +
           ", " +
           (rolled == Edge::Neither ? "the dice were even." : name(rolled) + " rolled better.");
}

void printEvent(const Game& game, const Review& review, std::size_t index) {
    const EventReview& event = review.events[index];
    const auto* played = std::get_if<PlayedAction>(&game.events()[index]);
    std::cout << game.positionAfter(index).moveNumber
              << (event.side == Color::White ? " w " : " b ")
              << (played != nullptr ? formatPlayed(game.rules(), *played) : "correction")
              << " chance=" << event.whiteChance;
    if (event.isDecision)
        std::cout << " loss=" << event.loss;
    if (event.better) {
        std::cout << " grade=" << GradeNames[event.grade]
                  << " better=" << formatAction(game.rules(), *event.better);
    }
    if (event.isRoll)
        std::cout << " luck=" << event.luck;
    std::cout << (std::ranges::count(review.turningPoints, index) > 0 ? " turning-point\n" : "\n");
}

void printReview(int number, const GameRecord& record, const Review& review) {
    std::cout << std::fixed << std::setprecision(4) << "game " << number << ": "
              << nameOf(record.header, Color::White) << " against "
              << nameOf(record.header, Color::Black) << "\nstart chance=" << review.startChance
              << '\n';
    for (std::size_t index = 0; index < review.events.size(); ++index)
        printEvent(record.game, review, index);
    for (const Color side : Colors) {
        const SideTotals& totals = review.totals[side];
        std::cout << ColorNames[side] << " decisions=" << totals.decisions
                  << " loss=" << totals.loss << " rolls=" << totals.rolls << " luck=" << totals.luck
                  << '\n';
    }
    std::cout << verdictOf(record.header, review.verdict) << '\n' << std::flush;
}

int reviewFile(const Invocation& call) {
    return forEachGame(call, [](const GameRecord& record, int number) {
        printReview(number, record, reviewOf(record.game).finish());
    });
}

} // namespace

Command reviewCommand() {
    return {"review", "FILE",    "Weigh every decision and roll of the games in a file.", 1, 1,
            {},       reviewFile};
}

} // namespace hiki::cli
