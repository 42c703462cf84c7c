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
    const int first = state().kind;
    std::vector<history::WholeGame> games;
    for (Entry& entry : std::exchange(m_entries, {})) {
        if (indexOf(entry.question.kind) == first && (all || games.empty()))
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

QuestionState ImportQuestions::state() const {
    if (m_entries.empty())
        return {};
    const auto& [question, stored] = m_entries.front();
    const auto count = std::ranges::count(m_entries, question.kind,
                                          [](const Entry& entry) { return entry.question.kind; });
    return {static_cast<int>(count), indexOf(question.kind), translated(question.told.cause),
            stored, portraitOf(question.game)};
}

} // namespace hiki
