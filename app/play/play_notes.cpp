#include "app/play/play_notes.h"

#include "app/play/game_setup.h"
#include "engine/notation/action_text.h"
#include "engine/notation/called_text.h"
#include "engine/notation/position_text.h"
#include "engine/rules/actions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hiki {
namespace {

QString stampOf(const GameRecord& record) {
    return QString("%1 %2 %3")
        .arg(record.game.events().size())
        .arg(indexOf(record.header.result))
        .arg(formatPlacement(record.game.position().board).c_str());
}

template <typename... Values>
QJsonArray numbers(Values... values) {
    return {static_cast<int>(values)...};
}

std::size_t countIn(const QJsonValue& value) {
    return std::max(0, value.toInt());
}

Color colorIn(const QJsonValue& value) {
    return colorOf(value.toInt() == 0);
}

QJsonObject objectOf(const Rules& rules, const Phase& phase) {
    if (const auto* choosing = std::get_if<phase::Choosing>(&phase))
        return {{"move", formatAction(rules, choosing->action).c_str()}};
    const auto& asking = std::get<phase::Asking>(phase);
    const TakeBack& back = asking.takeBack;
    return {{"asking", numbers(asking.question, asking.from, asking.to)},
            {"takeBack", numbers(back.eventsLeft, back.rolls, back.side, back.reopensChoice)},
            {"move", formatAction(rules, asking.move).c_str()},
            {"risk", asking.risk},
            {"strike", asking.strike ? formatFacts(rules, *asking.strike).c_str() : ""}};
}

Phase questionIn(const Game& game, const QJsonValue& value) {
    Action move = Action::end();
    for (const Action action : ActionList(game.rules(), game.position()))
        move =
            formatAction(game.rules(), action).c_str() == value["move"].toString() ? action : move;
    const QJsonValue asking = value["asking"];
    if (asking.isUndefined())
        return phase::Choosing{move};
    const QJsonValue back = value["takeBack"];
    const std::string strike = value["strike"].toString().toStdString();
    return phase::Asking{static_cast<phase::Asking::Question>(asking[0].toInt()),
                         colorIn(asking[1]),
                         colorIn(asking[2]),
                         {countIn(back[0]), back[1].toInt(), colorIn(back[2]), back[3] == 1},
                         move,
                         value["risk"].toDouble(),
                         strike.empty()
                             ? std::nullopt
                             : std::optional(parseFacts(game.rules(), colorIn(asking[1]), strike))};
}

} // namespace

PlayNotes PlayNotes::of(const GameRecord& record) {
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(record.playNotes));
    if (!json.isObject())
        return {};
    PlayNotes notes{.series = {{{json["score"][0].toInt(), json["score"][1].toInt()}}},
                    .isTurned = json["turned"].toBool()};
    for (const QJsonValue id : json["earlier"].toArray())
        notes.series.gameIds.push_back(id.toString().toStdString());
    if (json["stamp"] != stampOf(record))
        return notes;
    notes.followed = countIn(json["followed"]);
    for (const QJsonValue repeat : json["repeats"].toArray())
        notes.lists.repeats[countIn(repeat[0])] = {countIn(repeat[1]),
                                                   static_cast<ListNotes::By>(repeat[2].toInt())};
    for (const QJsonValue removal : json["removals"].toArray())
        notes.lists.removals.push_back({countIn(removal[0]), countIn(removal[1])});
    try {
        if (json["realBoard"].isString())
            notes.realBoard = parsePlacement(json["realBoard"].toString().toStdString());
        if (json["question"].isObject())
            notes.question = questionIn(record.game, json["question"]);
    } catch (const InputError& error) {
        qInfo("A game goes on without its open question: %s", error.what());
    }
    return notes;
}

std::string PlayNotes::textFor(const GameRecord& record) const {
    QJsonArray earlier;
    for (const std::string& id : series.gameIds)
        earlier << id.c_str();
    QJsonArray repeats;
    for (const auto& [event, repeat] : lists.repeats)
        repeats << numbers(event, repeat.listed, repeat.by);
    QJsonArray removals;
    for (const ListNotes::Removal removal : lists.removals)
        removals << numbers(removal.listed, removal.eventCount);
    QJsonObject json{
        {"score", numbers(series.halfPoints[Color::White], series.halfPoints[Color::Black])},
        {"earlier", earlier},
        {"turned", isTurned},
        {"stamp", stampOf(record)},
        {"followed", static_cast<int>(followed)},
        {"repeats", repeats},
        {"removals", removals}};
    if (realBoard)
        json["realBoard"] = formatPlacement(*realBoard).c_str();
    if (question)
        json["question"] = objectOf(record.game.rules(), *question);
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
}

ByColor<int> halfPointsAfter(const Series& series, Result result) {
    ByColor<int> points = series.halfPoints;
    for (const Color side : Colors)
        points[side] += result == winFor(side) ? 2 : result == Result::Draw ? 1 : 0;
    return points;
}

GameRecord rematchOf(const GameRecord& finished) {
    const PlayNotes before = PlayNotes::of(finished);
    PlayNotes notes{.series = before.series, .isTurned = before.isTurned};
    notes.series.halfPoints = halfPointsAfter(before.series, finished.header.result);
    std::ranges::reverse(notes.series.halfPoints.values);
    notes.series.gameIds.push_back(finished.header.id);
    GameRecord next = GameSetup::of(finished).withSidesSwapped().newRecord();
    next.playNotes = notes.textFor(next);
    return next;
}

} // namespace hiki
