#include "app/history/csv.h"

#include "engine/board/names.h"
#include "engine/support/text.h"

namespace hiki::history {
namespace {

constexpr const char* Columns =
    "kind,name,detail,games,wins,losses,draws,unfinished,win_rate,mean_turns,rating,strikes,hits,"
    "expected_hits,chance_low,chance_high,face_1,face_2,face_3,face_4,face_5,face_6,p_value";

using Cells = QMap<QString, QString>;

QString textCell(QString text) {
    text = QString::fromStdString(withoutControls(text.toStdString()));
    if (!text.trimmed().isEmpty() && QStringView(u"=+-@").contains(text.trimmed().front()))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QString decimal(double value) {
    return QString::number(value, 'f', 4);
}

Cells cellsOf(const Score& score) {
    return {{"games", QString::number(score.games())},
            {"wins", QString::number(score.wins)},
            {"losses", QString::number(score.losses)},
            {"draws", QString::number(score.draws)},
            {"unfinished", QString::number(score.unfinished)},
            {"win_rate", score.finished() > 0 ? decimal(score.winRate()) : ""}};
}

Cells cellsOf(const GroupStatistics& group) {
    Cells cells = cellsOf(group.score);
    if (group.lengths.turns.count() > 0)
        cells["mean_turns"] = decimal(group.lengths.turns.value());
    return cells;
}

Cells cellsOf(const Hits& hits) {
    const Interval range = hits.range();
    return {{"strikes", QString::number(hits.strikes)},
            {"hits", QString::number(hits.hits)},
            {"expected_hits", decimal(hits.expected())},
            {"chance_low", QString::number(qRound64(range.low))},
            {"chance_high", QString::number(qRound64(range.high))}};
}

Cells cellsOf(const Faces& faces) {
    Cells cells{{"p_value", faces.total() > 0 ? decimal(faces.pValue()) : ""}};
    for (int face = 1; face <= DieFaces; ++face)
        cells["face_" + QString::number(face)] = QString::number(faces.counts[face - 1]);
    return cells;
}

class Table {
public:
    explicit Table(bool decimalComma) : m_decimalComma(decimalComma) { addLine(m_columns); }

    void add(const char* kind, const QString& name, const QString& detail, const Cells& cells) {
        QStringList row{kind, textCell(name), textCell(detail)};
        for (const QString& column : m_columns.mid(row.size()))
            row += cells.value(column).replace('.', m_decimalComma ? ',' : '.');
        addLine(row);
    }

    QByteArray bytes() const { return m_text.toUtf8(); }

private:
    void addLine(const QStringList& cells) {
        m_text += cells.join(m_decimalComma ? ';' : ',') + "\r\n";
    }

    bool m_decimalComma;
    QStringList m_columns = QString(Columns).split(',');
    QString m_text;
};

void addPlayer(Table& table, const PlayerStatistics& stats, const QMap<PlayerId, QString>& names) {
    const QString& name = stats.player.name;
    Cells cells = cellsOf(stats.score);
    cells.insert(cellsOf(stats.tally.total()));
    cells["rating"] = QString::number(qRound(stats.rating()));
    table.add("player", name, {}, cells);
    for (const auto& [opponent, score] : stats.headToHead)
        table.add("head_to_head", name, names[opponent], cellsOf(score));
    if (stats.againstComputer.games() > 0)
        table.add("against_computer", name, {}, cellsOf(stats.againstComputer));
    for (const PieceType type : PieceTypes) {
        table.add("piece", name, QString::fromStdString(nameOf(type).english()),
                  cellsOf(stats.tally.byPiece[type]));
    }
    for (int distance = 1; distance <= MostDice; ++distance)
        table.add("distance", name, QString::number(distance),
                  cellsOf(stats.tally.byDistance[distance - 1]));
}

} // namespace

QByteArray statisticsCsv(const Statistics& statistics, CsvStyle style) {
    Cells all = cellsOf(statistics.all);
    all.insert(cellsOf(statistics.tally.total()));
    Table table(style.decimalComma);
    table.add("all", {}, {}, all);
    for (const auto& [id, group] : statistics.byRuleSet)
        table.add("rule_set", id.section('#', 0, 0), {}, cellsOf(group));
    const PlayerStatistics* roller = statistics.find(style.dicePlayer);
    const StrikeSums& rolled = roller != nullptr ? roller->tally : statistics.tally;
    table.add("dice", "app", {}, cellsOf(rolled.appDice));
    table.add("dice", "real", {}, cellsOf(rolled.realDice));
    QMap<PlayerId, QString> names;
    for (const PlayerStatistics& stats : statistics.players)
        names[stats.player.id] = stats.player.name;
    for (const PlayerStatistics& stats : statistics.players)
        addPlayer(table, stats, names);
    return table.bytes();
}

} // namespace hiki::history
