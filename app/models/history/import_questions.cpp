#include "app/models/history/import_questions.h"

#include "app/host/text.h"
#include "app/models/common/wording.h"
#include "app/models/history/game_wording.h"

namespace hiki {
namespace {

constexpr int LongestQuotedNote = 100;
/// They are held in memory. Another import of the file brings the rest.
constexpr std::size_t MostQuestions = 1000;

QString portraitOf(const history::WholeGame& game) {
    const GameHeader& header = game.header;
    QStringList lines{Wording::players(header),
                      GameWording::outcome(header) + " · " +
                          GameWording::length(header.mode, game.turns),
                      GameWording::moment(QString::fromStdString(header.date),
                                          QString::fromStdString(header.time)),
                      header.isRated() ? "" : GameWording::unrated(),
                      Wording::name(header.tag("Event")),
                      QString::fromStdString(header.note).simplified().left(LongestQuotedNote)};
    lines.removeAll("");
    return lines.join('\n');
}

} // namespace

void ImportQuestions::append(history::Database& database, history::Question question) {
    if (m_entries.size() == MostQuestions)
        return;
    const qint64 row = history::rowOf(database, question.game.header.id);
    m_entries.push_back({std::move(question),
                         row != 0 ? portraitOf(history::wholeGameAt(database, row)) : QString()});
    emit changed();
}

std::vector<history::WholeGame> ImportQuestions::take(bool all) {
    const Kind first = kind();
    std::vector<history::WholeGame> games;
    for (Entry& entry : std::exchange(m_entries, {})) {
        if (static_cast<Kind>(entry.question.kind) == first && (all || games.empty()))
            games.push_back(std::move(entry.question.game));
        else
            m_entries.push_back(std::move(entry));
    }
    emit changed();
    return games;
}

void ImportQuestions::clear() {
    m_entries.clear();
    emit changed();
}

int ImportQuestions::count() const {
    return static_cast<int>(std::ranges::count(m_entries, kind(), [](const Entry& entry) {
        return static_cast<Kind>(entry.question.kind);
    }));
}

QString ImportQuestions::cause() const {
    return m_entries.empty() ? QString() : translated(m_entries.front().question.told.cause);
}

QString ImportQuestions::incoming() const {
    return m_entries.empty() ? QString() : portraitOf(m_entries.front().question.game);
}

} // namespace hiki
