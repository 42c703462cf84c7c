#include "app/history/merge.h"

#include "app/history/game_saver.h"
#include "app/history/players.h"
#include "engine/game/evening.h"
#include "engine/record/dates.h"
#include "engine/record/tags.h"
#include "engine/support/text.h"

#include <QUuid>

namespace hiki::history {
namespace {

/// A version that is kept beside a game has that game's id, this mark and more.
constexpr const char* CopyMark = "~copy-";
/// They change as a game is played on.
constexpr std::array<std::string_view, 2> ClockTags{"WhiteClock", "BlackClock"};

/// How the incoming game's play stands to the stored one's.
enum class Course : std::uint8_t { Same, Further, Older, Apart };

Course courseOf(const WholeGame& stored, const WholeGame& incoming) {
    const bool goesOn = leadsTo(stored.text, incoming.text);
    const bool stopsShort = leadsTo(incoming.text, stored.text);
    if (goesOn && stopsShort && stored.header.result == incoming.header.result)
        return Course::Same;
    if (goesOn && stored.header.result == Result::Unfinished)
        return Course::Further;
    return stopsShort && incoming.header.result == Result::Unfinished ? Course::Older
                                                                      : Course::Apart;
}

void takePlay(WholeGame& to, const WholeGame& from) {
    WholeGame taken = from;
    taken.text.comments = to.text.comments;
    taken.header = to.header;
    taken.header.mode = from.header.mode;
    taken.header.result = from.header.result;
    taken.header.termination = from.header.termination;
    taken.header.rollsTakenBack = from.header.rollsTakenBack;
    taken.header.hints = from.header.hints;
    for (const std::string_view name : ClockTags)
        taken.header.setTag(std::string(name), from.header.tag(name));
    to = std::move(taken);
}

template <Color Side>
std::string playerOf(const WholeGame& game) {
    const QString name = QString::fromStdString(game.header.names[Side]);
    const int level = game.header.computerLevels[Side];
    return level > 0       ? '?' + std::to_string(level)
           : isGuest(name) ? ""
                           : folded(name).toStdString();
}

template <Color Side>
void takePlayer(WholeGame& to, const WholeGame& from) {
    to.header.names[Side] = from.header.names[Side];
    to.header.computerLevels[Side] = from.header.computerLevels[Side];
}

std::string commentsOf(const WholeGame& game) {
    std::string words;
    for (const auto& [eventCount, comment] : game.text.comments)
        words += comment + ' ';
    return words;
}

bool isOtherTag(const Tag& tag) {
    return tag.name != "Rated" && std::ranges::count(ClockTags, tag.name) == 0 &&
           std::ranges::count(Evening::Tags, tag.name) == 0;
}

std::string otherTagsOf(const WholeGame& game) {
    std::vector<std::string> lines;
    for (const Tag& tag : tidyTagsOf(game.header.tags)) {
        if (isOtherTag(tag))
            lines.push_back(tag.name + ' ' + tag.value);
    }
    std::ranges::sort(lines);
    return join(lines, "\n");
}

/// Until the game ends, these change with no turn.
std::string endingOf(const WholeGame& game) {
    const GameHeader& header = game.header;
    if (header.result == Result::Unfinished)
        return {};
    return join({std::to_string(indexOf(header.termination)), std::to_string(indexOf(header.mode)),
                 std::to_string(header.rollsTakenBack), std::to_string(header.hints)},
                " ");
}

/// Something that is known of a game besides its play. Its value is empty where it is not.
struct Detail {
    Message name;
    std::string (*valueOf)(const WholeGame& game);
    void (*take)(WholeGame& to, const WholeGame& from);
    /// Whether having none never differs from having one.
    bool fillsIn = false;
};

const std::vector<Detail>& details() {
    using Game = WholeGame;
    static const std::vector<Detail> all{
        {Message::tr("White's name"), playerOf<Color::White>, takePlayer<Color::White>},
        {Message::tr("Black's name"), playerOf<Color::Black>, takePlayer<Color::Black>},
        {Message::tr("date"),
         [](const Game& game) {
             return (game.header.date == UnknownDate ? "" : game.header.date) + game.header.time;
         },
         [](Game& to, const Game& from) {
             to.header.date = from.header.date;
             to.header.time = from.header.time;
         }},
        {Message::tr("evening"),
         [](const Game& game) {
             return GameHeader{.tags = tidyTagsOf(game.header.tags)}.tag("Event") +
                    game.header.tag("EveningId");
         },
         [](Game& to, const Game& from) {
             for (const std::string_view name : Evening::Tags)
                 to.header.setTag(std::string(name), from.header.tag(name));
         }},
        {Message::tr("being rated"), [](const Game& game) { return game.header.tag("Rated"); },
         [](Game& to, const Game& from) { to.header.setTag("Rated", from.header.tag("Rated")); }},
        {Message::tr("note"), [](const Game& game) { return game.header.note; },
         [](Game& to, const Game& from) { to.header.note = from.header.note; }, true},
        {Message::tr("comments"), commentsOf,
         [](Game& to, const Game& from) { to.text.comments = from.text.comments; }, true},
        {Message::tr("clock times"),
         [](const Game& game) {
             return endingOf(game).empty() ? "" : packedClocks(game.text.clocks).toStdString();
         },
         [](Game& to, const Game& from) { to.text.clocks = from.text.clocks; }, true},
        {Message::tr("how it was played"), endingOf, takePlay},
        {Message::tr("other tags"), otherTagsOf, [](Game& to, const Game& from) {
             std::ranges::copy_if(from.header.tags, std::back_inserter(to.header.tags), isOtherTag);
         }}};
    return all;
}

struct Meeting {
    /// The stored game with all that the incoming one adds to it.
    WholeGame game;
    Course course = Course::Same;
    bool updated = false;
    std::vector<Message> differences;
};

Meeting meet(WholeGame stored, const WholeGame& incoming) {
    const Course course = courseOf(stored, incoming);
    Meeting meeting{std::move(stored), course, course == Course::Further};
    WholeGame& game = meeting.game;
    if (course == Course::Further)
        takePlay(game, incoming);
    if (course == Course::Apart &&
        !(leadsTo(game.text, incoming.text) && leadsTo(incoming.text, game.text)))
        meeting.differences.push_back(Message::tr("turns"));
    if (course == Course::Apart && game.header.result != incoming.header.result)
        meeting.differences.push_back(Message::tr("result"));
    for (const Detail& detail : details()) {
        const std::string ours = detail.valueOf(game);
        const std::string theirs = detail.valueOf(incoming);
        if (ours == theirs || (theirs.empty() && (detail.fillsIn || course == Course::Older)))
            continue;
        // What fills in may belong to turns that the stored game does not have.
        if (ours.empty() && course != Course::Apart &&
            (detail.fillsIn || course == Course::Further)) {
            detail.take(game, incoming);
            meeting.updated = true;
        } else if (course != Course::Apart || detail.valueOf != endingOf) {
            meeting.differences.push_back(detail.name);
        }
    }
    return meeting;
}

/// The game of that id first, and then its other versions.
std::vector<qint64> versionsOf(Database& database, const std::string& id) {
    const QString first = QString::fromStdString(id.substr(0, id.find(CopyMark)));
    Cursor rows = database.run(
        "SELECT id FROM games WHERE (uid = ? OR uid BETWEEN ? AND ?) AND NOT deleted ORDER BY uid <> ?, id",
        {first, first + CopyMark, first + CopyMark + '~', QString::fromStdString(id)});
    std::vector<qint64> versions;
    while (rows.next())
        versions.push_back(rows.number());
    return versions;
}

/// A review holds for as long as the events are those that it is of.
void adoptReview(Database& database, const WholeGame& kept, const WholeGame& incoming) {
    if (incoming.review && kept.text.events == incoming.text.events &&
        leadsTo(kept.text, incoming.text) && !loadReview(database, kept.header.id))
        writeReview(database, rowOf(database, kept.header.id), *incoming.review);
}

Merged add(Database& database, const WholeGame& game) {
    putGame(database, game);
    adoptReview(database, game, game);
    return {.id = game.header.id, .added = true};
}

Merged keep(Database& database, const Meeting& meeting, const WholeGame& incoming) {
    if (meeting.updated)
        putGame(database, meeting.game);
    adoptReview(database, meeting.game, incoming);
    Merged merged{.id = meeting.game.header.id, .updated = meeting.updated};
    for (const Message& name : meeting.differences)
        merged.difference =
            merged.difference ? Message::tr("%1, %2").arg(*merged.difference).arg(name) : name;
    return merged;
}

void replace(Database& database, const Meeting& meeting, WholeGame incoming) {
    if (meeting.course == Course::Older)
        takePlay(incoming, meeting.game);
    if (incoming.header.note.empty())
        incoming.header.note = meeting.game.header.note;
    if (incoming.text.comments.empty() && leadsTo(meeting.game.text, incoming.text))
        incoming.text.comments = meeting.game.text.comments;
    add(database, incoming);
}

void useCurrentNames(Database& database, GameHeader& header) {
    ByColor<std::string> names = header.names;
    for (const Color side : Colors) {
        if (header.computerLevels[side] == 0)
            names[side] = currentName(database, QString::fromStdString(names[side])).toStdString();
    }
    if (!areOnePlayer(names))
        header.names = names;
}

} // namespace

Merged mergeGame(Database& database, WholeGame incoming, OnDifference choice) {
    useCurrentNames(database, incoming.header);
    std::optional<Meeting> own;
    for (const qint64 row : versionsOf(database, incoming.header.id)) {
        Meeting meeting = meet(wholeGameAt(database, row), incoming);
        const bool isOwn = meeting.game.header.id == incoming.header.id;
        // Another version is a game of its own, so it is never changed.
        if (meeting.differences.empty() && (isOwn || !meeting.updated))
            return keep(database, meeting, incoming);
        if (isOwn)
            own = std::move(meeting);
    }
    if (!own)
        return add(database, incoming);
    Merged merged = keep(database, *own, incoming);
    if (choice == OnDifference::Replace) {
        replace(database, *own, std::move(incoming));
    } else if (choice == OnDifference::KeepBoth) {
        std::string& id = incoming.header.id;
        id = id.substr(0, id.find(CopyMark)) + CopyMark +
             QUuid::createUuid().toString(QUuid::Id128).toStdString();
        add(database, incoming);
    }
    return merged;
}

} // namespace hiki::history
