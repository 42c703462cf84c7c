#include "app/history/merge.h"

#include "app/history/game_saver.h"
#include "engine/support/text.h"

#include <QUuid>

namespace hiki::history {
namespace {

/// A copy that is kept beside a game has that game's id, this mark, and a hash of where they parted
/// ways. One that a player chose to keep has a longer, random ending.
constexpr std::string_view CopyMark = "~copy-";
constexpr std::size_t RandomEnding = 32;

std::string originalOf(const std::string& id) {
    return id.substr(0, id.find(CopyMark));
}

std::string copyIdOf(const std::string& id, const QString& ending) {
    return originalOf(id).append(CopyMark) + ending.toStdString();
}

bool isChosenCopy(const std::string& id) {
    return id.size() == originalOf(id).size() + CopyMark.size() + RandomEnding;
}

/// A file with no versions may be from before a take-back, whose turns must not come back.
bool wasTakenBack(const StoredGame& stored, const StoredGame& incoming) {
    const std::size_t count = stepsOf(stored).size();
    const std::vector<std::string> steps = stepsOf(incoming);
    return std::ranges::any_of(stored.versions->takeBacks, [&](const TakenBack& back) {
        return back.kept == count && count < steps.size() && back.dropped.at(0) == steps[count];
    });
}

Turns turnsBetween(const StoredGame& stored, const StoredGame& incoming) {
    const std::vector<std::string> ours = incoming.versions ? logOf(stored) : stepsOf(stored);
    const std::vector<std::string> theirs = logOf(incoming);
    const auto [own, other] = std::ranges::mismatch(ours, theirs);
    // A hit that waited for its choice may have had it with no record of that.
    const auto leadsOn = [&](const StoredGame& from, const StoredGame& to) {
        return from.header.result == Result::Unfinished && leadsTo(from.text, to.text) &&
               (!incoming.versions || from.versions->takeBacks == to.versions->takeBacks);
    };
    if (other == theirs.end())
        return own == ours.end() ? Turns::Same : Turns::Earlier;
    if (own == ours.end() || leadsOn(stored, incoming))
        return !incoming.versions && wasTakenBack(stored, incoming) ? Turns::Apart : Turns::Further;
    return leadsOn(incoming, stored) ? Turns::Earlier : Turns::Apart;
}

void takeTurns(WholeGame& to, const WholeGame& from) {
    WholeGame taken = from;
    taken.header = to.header;
    taken.players = to.players;
    taken.text.comments = to.text.comments;
    taken.versions = to.versions;
    for (const Detail detail : {Detail::Result, Detail::Manner, Detail::Clocks}) {
        copyDetail(taken, from, detail);
        taken.versions->ofDetail[detail] = from.versions ? from.versions->ofDetail[detail] : 0;
    }
    if (from.versions) {
        taken.versions->takeBacks = from.versions->takeBacks;
    } else {
        StoredGame revised = taken;
        revise(revised, to);
        taken.versions->takeBacks = revised.versions->takeBacks;
    }
    to = std::move(taken);
}

/// Where neither side has a version, a value may fill in for none, and any other difference is
/// told.
void combineUnversioned(Combined& both, const WholeGame& incoming, Detail detail) {
    const std::string ours = valueOf(both.game, detail);
    const std::string theirs = valueOf(incoming, detail);
    const bool fillsIn =
        detail == Detail::Note || detail == Detail::Comments || detail == Detail::Clocks;
    const bool stillChanges =
        detail > Detail::Result && incoming.header.result == Result::Unfinished;
    if (ours == theirs || stillChanges ||
        (theirs.empty() && (fillsIn || both.turns == Turns::Earlier)))
        return;
    // Of two who were first called alike, the device that knows them both says who played.
    const auto isNamesake = [detail](const std::string& second, const std::string& first) {
        return (detail == Detail::White || detail == Detail::Black) &&
               second.starts_with(first + '-');
    };
    if (isNamesake(ours, theirs))
        return;
    // What fills in may belong to turns that the stored game does not have.
    if (isNamesake(theirs, ours) ||
        (ours.empty() && both.game.versions->ofDetail[detail] == 0 && both.turns != Turns::Apart &&
         (fillsIn || both.turns == Turns::Further))) {
        copyDetail(both.game, incoming, detail);
        both.changes.push_back(nameOf(detail));
    } else {
        both.differences.push_back(nameOf(detail));
    }
}

void combineDetail(Combined& both, const WholeGame& incoming, Detail detail) {
    int& version = both.game.versions->ofDetail[detail];
    if (!incoming.versions || (version == 0 && incoming.versions->ofDetail[detail] == 0))
        return combineUnversioned(both, incoming, detail);
    const std::string ours = valueOf(both.game, detail);
    const std::string theirs = valueOf(incoming, detail);
    if (std::tie(incoming.versions->ofDetail[detail], theirs) <= std::tie(version, ours))
        return;
    version = incoming.versions->ofDetail[detail];
    copyDetail(both.game, incoming, detail);
    if (ours != theirs)
        both.changes.push_back(nameOf(detail));
}

/// A known game keeps its players, whatever they were called when the file was made.
void recognisePlayers(Database& database, const StoredGame& stored, StoredGame& incoming) {
    for (const Color side : Colors) {
        const QString& own = stored.players[side];
        QString& uid = incoming.players[side];
        const Detail seat = side == Color::White ? Detail::White : Detail::Black;
        if (own.isEmpty() || own == uid || incoming.header.computerLevels[side] != 0)
            continue;
        const QString name = QString::fromStdString(incoming.header.names[side]);
        const bool isUnchanged = stored.versions->ofDetail[seat] == 0 &&
                                 (!incoming.versions || incoming.versions->ofDetail[seat] == 0);
        const bool isSame =
            uid.isEmpty()
                ? own.startsWith(firstUidOf(name)) ||
                      areOnePlayer({{stored.header.names[side], incoming.header.names[side]}})
                : isUnchanged && joinNamesakes(database, own, uid);
        if (isSame)
            uid = own;
    }
}

/// The id of a copy that a player has kept, or of its original, if that holds all of this game.
std::optional<std::string> holderOf(Database& database, WholeGame game, qint64 firstRowOfFile) {
    const QString original = QString::fromStdString(originalOf(game.header.id));
    const QString first = QString::fromStdString(copyIdOf(game.header.id, {}));
    Cursor rows = database.run(
        "SELECT id, uid FROM games WHERE (uid = ? OR uid BETWEEN ? AND ?) AND NOT deleted AND uid <> ? AND id < ?",
        {original, first, first + '~', QString::fromStdString(game.header.id), firstRowOfFile});
    while (rows.next()) {
        const qint64 row = rows.number();
        if (game.versions && !isChosenCopy(rows.utf8()) && !isChosenCopy(game.header.id))
            continue;
        const WholeGame other = wholeGameAt(database, row);
        recognisePlayers(database, other, game);
        const Combined both = combine(other, game);
        if (both.turns != Turns::Apart && both.changes.empty() && both.differences.empty())
            return other.header.id;
    }
    return std::nullopt;
}

/// A review holds for as long as the events are those that it is of.
void adoptReview(Database& database, const WholeGame& kept, const WholeGame& incoming) {
    if (incoming.review && kept.text.events == incoming.text.events &&
        leadsTo(kept.text, incoming.text))
        mergeReview(database, kept.header.id, *incoming.review);
}

void put(Database& database, const WholeGame& game, const WholeGame& incoming) {
    putGame(database, game);
    adoptReview(database, game, incoming);
}

/// The lesser of the two steps at which they part keeps the id, so every device decides alike.
Merged keepBoth(Database& database, const WholeGame& stored, const WholeGame& incoming,
                Combined both) {
    const std::vector<std::string> ours = logOf(stored);
    const std::vector<std::string> theirs = logOf(incoming);
    const auto [own, other] = std::ranges::mismatch(ours, theirs);
    const bool storedStays = *own < *other;
    WholeGame copy = storedStays ? incoming : stored;
    if (!storedStays) {
        copy.review = loadReview(database, stored.header.id);
        takeTurns(both.game, incoming);
    }
    const std::vector<std::string> parting(storedStays ? theirs.begin() : ours.begin(),
                                           (storedStays ? other : own) + 1);
    copy.header.id =
        copyIdOf(stored.header.id, shortHashOf(QByteArray::fromStdString(join(parting, "\n"))));
    put(database, both.game, incoming);
    Merged beside = mergeGame(database, std::move(copy),
                              storedStays ? OnDifference::KeepStored : OnDifference::KeepBoth);
    if (storedStays && beside.outcome != Merged::Outcome::Added)
        return beside;
    return {Merged::Outcome::PartedWays, storedStays ? beside.id : stored.header.id, both.changes};
}

void replace(Database& database, const WholeGame& stored, const WholeGame& incoming, Turns turns) {
    WholeGame game = incoming;
    game.versions = stored.versions;
    if (turns == Turns::Earlier)
        takeTurns(game, stored);
    if (game.header.note.empty())
        game.header.note = stored.header.note;
    if (game.text.comments.empty() && leadsTo(stored.text, game.text))
        game.text.comments = stored.text.comments;
    enrolPlayers(database, game);
    revise(game, stored, incoming.versions);
    if (incoming.versions && turnsBetween(stored, incoming) == Turns::Apart)
        game.versions->takeBacks = incoming.versions->takeBacks;
    put(database, game, incoming);
}

void settle(Database& database, const Combined& both, WholeGame incoming, OnDifference choice) {
    if (choice == OnDifference::Replace) {
        replace(database, both.game, incoming, both.turns);
    } else if (choice == OnDifference::ConfirmStored) {
        WholeGame game = both.game;
        for (std::size_t index = 0; index < DetailCount; ++index) {
            const auto detail = static_cast<Detail>(index);
            game.versions->ofDetail[detail] +=
                valueOf(game, detail) != valueOf(incoming, detail) ? 1 : 0;
        }
        putGame(database, game);
    } else if (choice == OnDifference::KeepBoth) {
        incoming.header.id =
            copyIdOf(incoming.header.id, QUuid::createUuid().toString(QUuid::Id128));
        put(database, incoming, incoming);
    }
}

} // namespace

Combined combine(const WholeGame& stored, const WholeGame& incoming) {
    Combined both{stored, turnsBetween(stored, incoming)};
    if (both.turns == Turns::Further) {
        takeTurns(both.game, incoming);
        both.changes.push_back(stored.text.events == incoming.text.events ? nameOf(Detail::Result)
                                                                          : Message::tr("turns"));
    }
    const bool differs = both.turns == Turns::Apart && !incoming.versions;
    if (differs && !(leadsTo(stored.text, incoming.text) && leadsTo(incoming.text, stored.text)))
        both.differences.push_back(Message::tr("turns"));
    for (std::size_t index = 0; index < DetailCount; ++index) {
        const auto detail = static_cast<Detail>(index);
        if (detail < Detail::Result || both.turns == Turns::Same ||
            (differs && detail == Detail::Result))
            combineDetail(both, incoming, detail);
    }
    return both;
}

Merged mergeGame(Database& database, WholeGame incoming, OnDifference choice,
                 qint64 firstRowOfFile) {
    const std::string id = incoming.header.id;
    const qint64 row = rowOf(database, id);
    if (row == 0) {
        if (const auto holder = holderOf(database, incoming, firstRowOfFile))
            return {.id = *holder};
        const bool isDeleted = wasDeleted(database, id) ||
                               (originalOf(id) != id && wasDeleted(database, originalOf(id)));
        if (isDeleted && choice != OnDifference::Replace && choice != OnDifference::KeepBoth)
            return {Merged::Outcome::Deleted, id};
        put(database, incoming, incoming);
        return {Merged::Outcome::Added, id};
    }
    const WholeGame stored = wholeGameAt(database, row);
    recognisePlayers(database, stored, incoming);
    Combined both = combine(stored, incoming);
    const bool partedWays = both.turns == Turns::Apart && incoming.versions;
    if (partedWays || !both.differences.empty()) {
        if (const auto holder = holderOf(database, incoming, firstRowOfFile))
            return {.id = *holder};
    }
    if (partedWays && choice != OnDifference::Replace)
        return keepBoth(database, stored, incoming, std::move(both));
    if (!both.changes.empty() || both.game.versions != stored.versions)
        putGame(database, both.game);
    adoptReview(database, both.game, incoming);
    if (choice == OnDifference::Replace && incoming.versions) {
        // The file is to be taken even where it is the older.
        WholeGame asTyped = incoming;
        asTyped.versions.reset();
        const Combined plain = combine(both.game, asTyped);
        both.differences = plain.differences;
        both.turns = plain.turns;
    }
    if (!both.differences.empty())
        settle(database, both, incoming, choice);
    return {.id = id, .changes = both.changes, .differences = both.differences};
}

} // namespace hiki::history
