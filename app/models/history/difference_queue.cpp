#include "app/models/history/difference_queue.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"

namespace hiki {
namespace {

constexpr int LongestQuotedNote = 100;

QString portraitOf(const history::WholeGame& game) {
    const GameHeader& header = game.header;
    QStringList lines{Wording::players(header),
                      GameWording::outcome(header) + " · " +
                          GameWording::length(header.mode, game.turns),
                      GameWording::moment(QString::fromStdString(header.date),
                                          QString::fromStdString(header.time)),
                      header.isRated() ? "" : DifferenceQueue::tr("Unrated"),
                      Wording::name(header.tag("Event")),
                      QString::fromStdString(header.note).simplified().left(LongestQuotedNote)};
    lines.removeAll("");
    return lines.join('\n');
}

} // namespace

DifferenceQueue::Entry DifferenceQueue::entryOf(history::Database& database,
                                                history::Difference difference) {
    QString stored;
    database.read([&] {
        stored = portraitOf(history::wholeGameAt(
            database, history::rowOf(database, difference.incoming.header.id)));
    });
    return {std::move(difference), stored};
}

void DifferenceQueue::append(Entry entry) {
    m_entries.push_back(std::move(entry));
    emit changed();
}

std::vector<history::WholeGame> DifferenceQueue::take(int number) {
    std::vector<history::WholeGame> games;
    for (; std::ssize(games) < number && !m_entries.empty(); m_entries.pop_front())
        games.push_back(std::move(m_entries.front().difference.incoming));
    emit changed();
    return games;
}

QString DifferenceQueue::cause() const {
    return m_entries.empty() ? QString() : translated(m_entries.front().difference.told.cause);
}

QString DifferenceQueue::incoming() const {
    return m_entries.empty() ? QString() : portraitOf(m_entries.front().difference.incoming);
}

} // namespace hiki
