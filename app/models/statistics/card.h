#pragma once

// What the statistics show: cards, each a chart of entries that lead to their games.

#include "app/history/filter.h"
#include "app/models/common/row_model.h"

namespace hiki {

namespace chart_kind {
Q_NAMESPACE
QML_NAMED_ELEMENT(ChartKind)
enum Kind { Tiles, Scores, Sides, Ranges, Columns, Lines, Strikes, Sentences };
Q_ENUM_NS(Kind)
} // namespace chart_kind

/// Where an entry leads.
struct ChartLink {
    enum class Target : std::uint8_t { Games, Player, Strike };

    Target target = Target::Games;
    /// The caption of the games, the player's name or the game's id.
    QString name;
    history::Filter games;
    int eventCount = 0;
};

struct ChartRow {
    Q_GADGET

public:
    HIKI_ROLE(QString, label)
    HIKI_ROLE(QString, value)
    HIKI_ROLE(QString, detail)
    /// How sure it is, for the details.
    HIKI_ROLE(QString, margin)
    /// A rank, or for a column of dice the face; 0 for none.
    HIKI_ROLE(int, number)
    /// A player's own number, which picks their colour.
    HIKI_ROLE(int, hue)
    /// A piece, or for a sentence an icon.
    HIKI_ROLE(QString, art)
    /// These four are shares of the chart's axis. `level` is the value itself.
    HIKI_ROLE(double, level)
    /// The draws of a score, or the reference line of a range or a column; -1 for none.
    HIKI_ROLE(double, beside)
    /// The range around the value or the reference; none if they are equal.
    HIKI_ROLE(double, low)
    HIKI_ROLE(double, high)
    /// Too little stands behind it to tell anything.
    HIKI_ROLE(bool, uncertain)
    /// It lies outside what chance alone gives.
    HIKI_ROLE(bool, unusual)
    /// The points of a line chart, as shares of the axes.
    HIKI_ROLE(QList<double>, xs)
    HIKI_ROLE(QList<double>, ys)
    HIKI_ROLE(QString, victimArt)
    HIKI_ROLE(QList<int>, faces)
    /// Whether there is a link to follow.
    HIKI_ROLE(bool, leads)
    std::optional<ChartLink> link{};
    /// The game of each point of a line chart.
    QList<history::Place> places{};
};

struct StatisticsCard {
    QString key;
    chart_kind::Kind kind = chart_kind::Tiles;
    QString title;
    /// What will appear, which is all that a card with no entries says.
    QString promise;
    /// What it comes to, in a sentence.
    QString verdict;
    /// How to read it and how it is worked out, for the details.
    QString note;
    /// The labels of the axis from its start: two ends and a middle.
    QStringList axis;
    std::vector<ChartRow> entries;
    /// Of a line chart: the dates at its two ends and its middle.
    QStringList dates;
};

} // namespace hiki
