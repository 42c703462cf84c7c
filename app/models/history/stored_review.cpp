#include "app/models/history/stored_review.h"

#include "engine/notation/action_text.h"
#include "engine/rules/actions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hiki {
namespace {

std::optional<Action> legalActionNamed(const Rules& rules, const Position& position,
                                       const std::string& text) {
    for (const Action action : ActionList(rules, position)) {
        if (formatAction(rules, action) == text)
            return action;
    }
    return std::nullopt;
}

} // namespace

history::StoredReview storedFormOf(const Game& game, const Review& review) {
    QJsonArray events;
    for (const EventReview& event : review.events) {
        const std::string better = event.better ? formatAction(game.rules(), *event.better) : "";
        events.append(QJsonArray{event.whiteChance, event.isDecision, event.loss, event.isRoll,
                                 event.luck, QString::fromStdString(better)});
    }
    const QJsonObject whole{
        {"version", ReviewVersion}, {"start", review.startChance}, {"events", events}};
    history::StoredReview stored{
        QString::fromUtf8(QJsonDocument(whole).toJson(QJsonDocument::Compact))};
    for (const Color side : Colors) {
        const SideTotals& totals = review.totals[side];
        stored.sides[side] = {totals.decisions, totals.loss, totals.rolls, totals.luck};
    }
    for (int index = 0; index < std::ssize(review.events); ++index) {
        if (const EventReview& event = review.events[index]; event.better)
            stored.mistakes.push_back({index, event.side, std::min(event.loss, 1.0)});
    }
    return stored;
}

std::optional<Review> reviewIn(const history::StoredReview& stored, const Game& game) {
    const QJsonObject whole = QJsonDocument::fromJson(stored.text.toUtf8()).object();
    const QJsonArray entries = whole["events"].toArray();
    if (whole["version"].toInt() != ReviewVersion || entries.size() != std::ssize(game.events()))
        return std::nullopt;
    std::vector<EventReview> events;
    for (const auto& entry : entries) {
        const Position& before = game.positionAfter(events.size());
        const QJsonValue fields = entry;
        const std::string better = fields[5].toString().toStdString();
        events.push_back({.side = before.side,
                          .whiteChance = fields[0].toDouble(),
                          .isDecision = fields[1].toBool(),
                          .loss = fields[2].toDouble(),
                          .grade = gradeOf(fields[2].toDouble()),
                          .better = better.empty() ? std::nullopt
                                                   : legalActionNamed(game.rules(), before, better),
                          .isRoll = fields[3].toBool(),
                          .luck = fields[4].toDouble()});
    }
    return summarised(whole["start"].toDouble(), std::move(events));
}

std::optional<Review> loadReviewOf(history::Database& database, const GameRecord& record) {
    const auto stored = history::loadReview(database, record.header.id);
    return stored ? reviewIn(*stored, record.game) : std::nullopt;
}

} // namespace hiki
