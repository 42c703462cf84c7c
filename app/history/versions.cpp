#include "app/history/versions.h"

#include "app/history/games.h"
#include "engine/game/evening.h"
#include "engine/record/dates.h"
#include "engine/record/tags.h"
#include "engine/support/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <ranges>

namespace hiki::history {
namespace {

constexpr const char* EndMark = "=";
constexpr int HighestVersion = 1'000'000'000;
/// They change as a game is played on.
constexpr std::array<std::string_view, 2> ClockTags{"WhiteClock", "BlackClock"};

bool isOtherTag(const Tag& tag) {
    return tag.name != "Rated" && std::ranges::count(ClockTags, tag.name) == 0 &&
           std::ranges::count(Evening::Tags, tag.name) == 0;
}

std::string otherTagsOf(const GameHeader& header) {
    std::vector<std::string> lines;
    for (const Tag& tag : tidyTagsOf(header.tags)) {
        if (isOtherTag(tag))
            lines.push_back(tag.name + ' ' + tag.value);
    }
    std::ranges::sort(lines);
    return join(lines, "\n");
}

std::string playerOf(const StoredGame& game, Color side) {
    const QString name = QString::fromStdString(game.header.names[side]);
    if (const int level = game.header.computerLevels[side]; level > 0)
        return '?' + std::to_string(level);
    return isGuest(name) ? ""
                         : (game.players[side].isEmpty() ? '"' + folded(name) : game.players[side])
                               .toStdString();
}

std::string commentsOf(const GameText& text) {
    std::string words;
    for (const auto& [eventCount, comment] : text.comments)
        words += comment + ' ';
    return words;
}

std::string numbers(std::initializer_list<int> values) {
    std::string text;
    for (const int value : values)
        text += std::to_string(value) + ' ';
    return text;
}

/// Works back from the steps as they are. Nothing if the take-backs do not fit them.
std::optional<std::vector<std::string>> logWith(const StoredGame& game,
                                                const std::vector<TakenBack>& takeBacks) {
    std::vector<std::string> steps = stepsOf(game);
    std::vector<std::string> backwards;
    for (const TakenBack& last : std::views::reverse(takeBacks)) {
        if (last.kept > steps.size())
            return std::nullopt;
        for (; steps.size() > last.kept; steps.pop_back())
            backwards.push_back(std::move(steps.back()));
        backwards.push_back('<' + std::to_string(last.kept));
        steps.insert(steps.end(), last.dropped.begin(), last.dropped.end());
    }
    steps.insert(steps.end(), backwards.rbegin(), backwards.rend());
    return steps;
}

} // namespace

std::string valueOf(const StoredGame& game, Detail detail) {
    const GameHeader& header = game.header;
    switch (detail) {
    case Detail::White: return playerOf(game, Color::White);
    case Detail::Black: return playerOf(game, Color::Black);
    case Detail::Date: return (header.date == UnknownDate ? "" : header.date) + header.time;
    case Detail::Evening:
        return GameHeader{.tags = tidyTagsOf(header.tags)}.tag("Event") + header.tag("EveningId");
    case Detail::Rated: return header.tag("Rated");
    case Detail::Note: return header.note;
    case Detail::Comments: return commentsOf(game.text);
    case Detail::OtherTags: return otherTagsOf(header);
    case Detail::Result: return numbers({indexOf(header.result), indexOf(header.termination)});
    case Detail::Manner:
        return numbers({indexOf(header.mode), header.rollsTakenBack, header.hints});
    case Detail::Clocks: break;
    }
    return packedClocks(game.text.clocks).toStdString() + header.tag(ClockTags[0]) +
           header.tag(ClockTags[1]);
}

void copyDetail(StoredGame& to, const StoredGame& from, Detail detail) {
    GameHeader& header = to.header;
    const auto copyTags = [&](const auto& names) {
        for (const std::string_view name : names)
            header.setTag(std::string(name), from.header.tag(name));
    };
    const Color side = colorOf(detail == Detail::White);
    switch (detail) {
    case Detail::White:
    case Detail::Black:
        header.names[side] = from.header.names[side];
        header.computerLevels[side] = from.header.computerLevels[side];
        to.players[side] = from.players[side];
        break;
    case Detail::Date:
        header.date = from.header.date;
        header.time = from.header.time;
        break;
    case Detail::Evening: copyTags(Evening::Tags); break;
    case Detail::Rated: copyTags(std::array{"Rated"}); break;
    case Detail::Note: header.note = from.header.note; break;
    case Detail::Comments: to.text.comments = from.text.comments; break;
    case Detail::OtherTags:
        std::erase_if(header.tags, isOtherTag);
        std::ranges::copy_if(from.header.tags, std::back_inserter(header.tags), isOtherTag);
        break;
    case Detail::Result:
        header.result = from.header.result;
        header.termination = from.header.termination;
        break;
    case Detail::Manner:
        header.mode = from.header.mode;
        header.rollsTakenBack = from.header.rollsTakenBack;
        header.hints = from.header.hints;
        break;
    case Detail::Clocks: to.text.clocks = from.text.clocks; copyTags(ClockTags);
    }
}

Message nameOf(Detail detail) {
    return std::array{
        Message::tr("White's name"),      Message::tr("Black's name"), Message::tr("date"),
        Message::tr("evening"),           Message::tr("being rated"),  Message::tr("note"),
        Message::tr("comments"),          Message::tr("other tags"),   Message::tr("result"),
        Message::tr("how it was played"), Message::tr("clock times")}[indexOf(detail)];
}

std::vector<std::string> stepsOf(const StoredGame& game) {
    std::vector<std::string> steps{game.text.rules + ' ' + game.text.start +
                                   join(game.text.houseRules, " ")};
    steps.insert(steps.end(), game.text.events.begin(), game.text.events.end());
    if (game.header.result != Result::Unfinished)
        steps.emplace_back(EndMark);
    return steps;
}

std::vector<std::string> logOf(const StoredGame& game) {
    return logWith(game, game.versions.value_or(Versions()).takeBacks).value();
}

void revise(StoredGame& changed, const StoredGame& before, const std::optional<Versions>& other) {
    Versions versions = before.versions.value_or(Versions());
    for (std::size_t index = 0; index < DetailCount; ++index) {
        const auto detail = static_cast<Detail>(index);
        if (valueOf(changed, detail) != valueOf(before, detail))
            versions.ofDetail[detail] =
                1 + std::max(versions.ofDetail[detail], other ? other->ofDetail[detail] : 0);
    }
    const std::vector<std::string> steps = stepsOf(before);
    const std::vector<std::string> now = stepsOf(changed);
    if (const auto first = std::ranges::mismatch(steps, now).in1; first != steps.end())
        versions.takeBacks.push_back(
            {static_cast<std::size_t>(first - steps.begin()), {first, steps.end()}});
    changed.versions = std::move(versions);
}

QString textOf(const Versions& versions) {
    if (versions == Versions())
        return {};
    QJsonArray counts;
    std::ranges::copy(versions.ofDetail.values, std::back_inserter(counts));
    QJsonArray all;
    all.append(counts);
    for (const auto& [kept, dropped] : versions.takeBacks)
        all.append(
            QJsonArray{static_cast<qint64>(kept), QString::fromStdString(join(dropped, "\n"))});
    return QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact));
}

std::optional<Versions> versionsIn(const QString& text, const StoredGame& game) {
    Versions versions;
    if (text.isEmpty())
        return versions;
    const QJsonArray all = QJsonDocument::fromJson(text.toUtf8()).array();
    for (std::size_t index = 0; index < DetailCount; ++index)
        versions.ofDetail.values[index] =
            std::clamp(all.at(0)[static_cast<int>(index)].toInt(), 0, HighestVersion);
    for (qsizetype index = 1; index < all.size(); ++index)
        versions.takeBacks.push_back({static_cast<std::size_t>(all[index][0].toInt()),
                                      linesOf(all[index][1].toString().toStdString())});
    return all.isEmpty() || !logWith(game, versions.takeBacks) ? std::nullopt
                                                               : std::optional(versions);
}

} // namespace hiki::history
