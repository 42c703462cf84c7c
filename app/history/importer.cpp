#include "app/history/importer.h"

#include <QThread>

namespace hiki::history {
namespace {

/// About ten games, or a few milliseconds with the lock held.
constexpr std::size_t BatchWeight = 1500;
constexpr std::size_t WeightOfAGame = 50;
constexpr std::size_t MostOfferedRules = 1000;

Message listOf(const std::vector<Message>& names) {
    Message list = names.front();
    for (std::size_t index = 1; index < names.size(); ++index)
        list = Message::tr("%1, %2").arg(list).arg(names[index]);
    return list;
}

/// The names, such as "Matti (2)", of those with games who share a name with another.
QStringList namesakesIn(Database& database) {
    return database.textsOf(
        "SELECT name FROM identities i JOIN players ON id = player_id WHERE root_id = id AND name <> given_name AND EXISTS (SELECT 1 FROM seats s WHERE s.player_id = id)");
}

} // namespace

Importer::Importer(Database& database, ImportOptions options)
    : m_database(database), m_options(std::move(options)), m_playersBefore(identitiesIn(database)),
      m_namesakesBefore(namesakesIn(database)) {}

void Importer::take(const BadRecord& place, IncomingGame incoming) {
    m_weight += WeightOfAGame + incoming.game.text.events.size();
    m_batch.push_back({place, std::move(incoming)});
    if (m_weight >= BatchWeight)
        writeBatch();
}

void Importer::refuse(const BadRecord& record) {
    ++report.bad;
    tell(record);
}

void Importer::tell(const BadRecord& remark) const {
    if (m_options.remark)
        m_options.remark(remark);
}

void Importer::noteDeletedThere(const QString& id) {
    const qint64 row = rowOf(m_database, id.toStdString());
    if (row == 0)
        return;
    ++report.deletedThere;
    if (m_options.ask) {
        m_options.ask({Question::Kind::DeletedThere,
                       {.cause = Message::tr("The game %1 was deleted there, and is still here.")
                                     .arg(Message({}, id.toStdString()))},
                       wholeGameAt(m_database, row)});
    }
}

ImportReport Importer::finish() {
    writeBatch();
    if (report.added + report.updated + report.different > 0)
        m_database.write([this] { refreshPlayers(m_database); });
    tellOfPlayers();
    return report;
}

void Importer::writeBatch() {
    if (!m_batch.empty()) {
        m_database.write(
            [this] { std::ranges::for_each(m_batch, std::bind_front(&Importer::write, this)); });
        // A writer that waits gets its turn even if it shares this core.
        QThread::usleep(300);
    }
    for (Entry& entry : std::exchange(m_batch, {}))
        count(std::move(entry));
    m_weight = 0;
    if (m_options.progress)
        m_options.progress(report);
}

void Importer::write(Entry& entry) {
    const auto& [game, players, evening] = entry.incoming;
    mergeIdentities(m_database, players, true);
    if (evening)
        mergeEvening(m_database, *evening, true);
    entry.merged = mergeGame(m_database, game, m_options.onDifference, firstRowOfFile);
    // Such records come oldest first, so the last one tells who was there in the end.
    if (const auto tagged = Evening::of(game.header);
        tagged && !game.versions && entry.place.line > 0 &&
        entry.merged.outcome == Merged::Outcome::Added)
        mergeEvening(m_database, sharedFormOf(m_database, *tagged), false);
}

void Importer::count(Entry entry) {
    using enum Merged::Outcome;
    const Merged& merged = entry.merged;
    WholeGame& game = entry.incoming.game;
    const auto here = [&](const Message& cause) {
        return BadRecord{entry.place.line, entry.place.game, cause};
    };
    const auto named = [&](Message sentence) {
        for (const std::string& name : game.header.names.values)
            sentence = std::move(sentence).arg(name.empty() ? "?" : name);
        return sentence;
    };
    if (report.firstId.empty() && merged.outcome != Deleted)
        report.firstId = merged.id;
    for (const std::string& json : game.text.houseRules) {
        if (report.houseRules.size() < MostOfferedRules &&
            std::ranges::count(report.houseRules, json) == 0)
            report.houseRules.push_back(json);
    }
    ++(merged.outcome == Added || merged.outcome == PartedWays ? report.added
                                                               : report.alreadyThere);
    report.updated += merged.outcome == Known && !merged.changes.empty() ? 1 : 0;
    report.different += merged.differences.empty() ? 0 : 1;
    report.deletedHere += merged.outcome == Deleted ? 1 : 0;
    if (merged.outcome == Added && areOnePlayer(game.header.names))
        tell(here(Message::tr(
            "One player has both sides, so it is not rated and counts as no win or loss.")));
    if (merged.outcome == PartedWays)
        tell(here(
            named(Message::tr("The game %1 – %2 was played on in two ways, so both are kept."))));
    if (!merged.changes.empty())
        tell(here(
            named(Message::tr("The game %1 – %2 was updated: %3.")).arg(listOf(merged.changes))));
    if (m_options.ask && merged.outcome == Deleted)
        m_options.ask({Question::Kind::DeletedHere, here(Message::tr("It was deleted here.")),
                       std::move(game)});
    else if (m_options.ask && !merged.differences.empty())
        m_options.ask({Question::Kind::Differs,
                       here(Message::tr("It differs from the stored game in: %1.")
                                .arg(listOf(merged.differences))),
                       std::move(game)});
}

void Importer::tellOfPlayers() const {
    const auto text = [](const QString& name) { return name.toStdString(); };
    for (const Identity& before : m_playersBefore) {
        const std::vector<Identity> now = identitiesFrom(m_database, before.uid);
        if (now.at(0).name != before.name)
            tell({.cause = Message::tr("%1 is now called %2.")
                               .arg(text(before.name))
                               .arg(text(now[0].name))});
        if (now[0].mergedInto != before.mergedInto && now.size() > 1)
            tell({.cause = Message::tr("%1 is now one player with %2.")
                               .arg(text(now[0].name))
                               .arg(text(now.back().name))});
        else if (now[0].mergedInto != before.mergedInto)
            tell({.cause = Message::tr("%1 is a player apart again.").arg(text(now[0].name))});
    }
    for (const QString& name : namesakesIn(m_database)) {
        if (!m_namesakesBefore.contains(name))
            tell(
                {.cause =
                     Message::tr(
                         "Two players have one name, so one is shown as %1. Rename one, or merge them.")
                         .arg(text(name))});
    }
}

} // namespace hiki::history
