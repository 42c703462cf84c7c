#include "app/history/backup.h"

#include "engine/notation/position_text.h"
#include "engine/record/dates.h"
#include "engine/record/limits.h"
#include "engine/record/tag_text.h"
#include "engine/record/tags.h"
#include "engine/support/text.h"

#include <QFileInfo>
#include <QTemporaryFile>

#include "app/history/game_list.h"
#include "app/history/game_saver.h"
#include <cmath>
#include <filesystem>

namespace hiki::history {
namespace {

[[noreturn]] void refuseTarget(const QString& path, const Message& cause) {
    throw InputError(Message::tr("The file %1 cannot be written: %2")
                         .arg(Message({}, path.toStdString()))
                         .arg(cause));
}

void requireReplaceable(const QFileInfo& target) {
    if (QFileInfo::exists(target.filePath() + "-wal"))
        refuseTarget(target.filePath(),
                     Message::tr("It is in use as a history, or has the log of one beside it."));
    if (!target.exists() || (target.isFile() && target.size() == 0))
        return;
    try {
        Database(target.filePath(), Database::Kind::Backup).verify().finish();
    } catch (const InputError&) {
        refuseTarget(target.filePath(),
                     Message::tr("It is not a backup of Hiki, so it is left as it is."));
    }
}

void require(bool holds) {
    if (!holds)
        throw InputError(Message::tr("It is damaged."));
}

void checkHeader(const GameHeader& header) {
    require(!header.id.empty() && header.date == parseDate(header.date) &&
            (header.time.empty() || header.time == parseTime(header.time)) && header.hints >= 0 &&
            header.rollsTakenBack >= 0 && std::ranges::min(header.computerLevels.values) >= 0 &&
            header.tags.size() <= MostTags + MostOwnTags);
    for (const Tag& tag : tagsOf(header))
        require(parseTag(formatTag(tag)).first == tag);
}

/// With its plugin missing, no more can be asked than that it can be shown and exported.
void checkForm(const WholeGame& game) {
    const auto isPosition = [](std::string_view text) { return split(text, " ").size() >= 6; };
    require(game.text.start.empty() || isPosition(game.text.start));
    for (const std::string& event : game.text.events) {
        const auto position = correctionIn(event);
        require(event == withoutControls(event) && (!position || isPosition(*position)));
    }
    if (!game.placement.isEmpty())
        parsePlacement(game.placement.toStdString());
}

bool isSound(const StoredReview& review) {
    const auto isInRange = [](const Mistake& mistake) {
        return mistake.event >= 0 && mistake.side <= Color::Black && mistake.loss >= 0 &&
               mistake.loss <= 1 && mistake.practice <= Practice::Solved;
    };
    return std::ranges::all_of(review.mistakes, isInRange) &&
           std::ranges::all_of(review.sides.values, [](const ReviewSums& side) {
               const auto most = static_cast<qint64>(MostRecordActions);
               return side.decisions >= 0 && side.decisions <= most && side.rolls >= 0 &&
                      side.rolls <= most && std::abs(side.loss) <= most &&
                      std::abs(side.luck) <= most;
           });
}

} // namespace

Backup backUp(Database& database, const QString& path, const std::vector<WholeGame>& unsaved) {
    refuseHistoryFile(database.path(), path);
    requireReplaceable(QFileInfo(path));
    QTemporaryFile draft(QFileInfo(path).absoluteFilePath() + ".XXXXXX");
    if (!draft.open())
        refuseTarget(path, Message({}, draft.errorString().toStdString()));
    Backup backup;
    try {
        database.run("VACUUM INTO ?", {draft.fileName()});
        Database copy(draft.fileName());
        copy.write([&] {
            for (const WholeGame& game : unsaved)
                putGame(copy, game);
        });
        backup.games = countGames(copy, {});
        copy.run("PRAGMA journal_mode = DELETE");
    } catch (const DatabaseError& error) {
        if (error.fault() == Fault::DiskFull)
            throw DatabaseError(Fault::DiskFull, path);
        throw;
    }
    std::error_code fault;
    std::filesystem::rename(draft.filesystemFileName(), QFileInfo(path).filesystemFilePath(),
                            fault);
    if (fault)
        refuseTarget(path, Message({}, fault.message()));
    return backup;
}

WholeGame checkedGameAt(Database& backup, qint64 row, const Catalog& catalog) {
    WholeGame game = wholeGameAt(backup, row);
    checkHeader(game.header);
    require(game.text.events.size() <= MostRecordActions);
    for (const auto& [eventCount, comment] : game.text.comments)
        require(eventCount <= game.text.events.size() && comment == wordsIn(comment));
    if (game.review && !isSound(*game.review))
        game.review.reset();
    require(game.text.houseRules.size() <= MostHouseRules);
    const std::vector<SharedRuleSet> brought = ruleSetsIn(catalog, game.text.houseRules);
    const auto isThere = [&](std::string_view id) {
        return std::ranges::count(brought, id, &RuleSet::id) > 0 || catalog.find(id);
    };
    if (!std::ranges::all_of(split(game.text.rules, ","), isThere)) {
        checkForm(game);
        return game;
    }
    const GameRecord record{game.header, gameOf(catalog, game.text)};
    require(!record.game.winner() || winnerOf(record.header.result) == record.game.winner());
    WholeGame replayed = wholeGameOf(record);
    replayed.review = std::move(game.review);
    return replayed;
}

} // namespace hiki::history
