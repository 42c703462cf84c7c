#pragma once

#include "app/history/players.h"
#include "app/history/search.h"
#include "engine/game/record.h"

#include <QDate>
#include <QMap>

namespace hiki::history {

/// A game's place in the history: it sorts as text, the oldest game first.
using Place = QString;

/// By date, time, round and id, so that every device sorts alike. No time is last in its day.
Place placeOf(const GameHeader& header);

enum class Company : std::uint8_t { Any, People, Computer };
enum class Fate : std::uint8_t { Won, Lost, Drew };

/// Which games to list, count or export. Whatever is set must hold.
struct Filter {
    /// See conditionsFor().
    QString search;
    std::vector<Label> labels;

    PlayerId player = 0;
    /// These three count only together with `player`.
    PlayerId opponent = 0;
    std::optional<Color> playerColor;
    std::optional<Fate> playerFate;

    std::optional<Result> result;
    bool finishedOnly = false;
    std::optional<Mode> mode;
    /// The id of an evening.
    QString evening;
    Company company = Company::Any;

    /// The ids of rule sets that are on, or the keys of house rules. With `noOtherRuleSets` and no
    /// ids: the base rules.
    QStringList ruleSets;
    bool noOtherRuleSets = false;

    /// Both ends count. A game with no date lies in no period.
    QDate from;
    QDate to;
    /// Both ends count: the games of a streak, or the one behind a point of a rating.
    Place firstPlace;
    Place lastPlace;
    /// The fewest and the most turns, of games that have a board and a turn.
    std::optional<std::pair<int, int>> turns;

    /// Games with a strike that is all of this, and made by `player` if that is set.
    std::optional<PieceType> striker;
    /// 3 stands for 3 or more.
    std::optional<int> distance;
    std::optional<bool> realDice;
    std::optional<int> face;

    bool ratedOnly = false;
    bool reviewedOnly = false;

    bool picksByResult() const { return result || playerFate; }
};

/// A filter as SQL, over games `g` with their seats `w` and `b`.
struct Selection {
    /// FROM to the last condition. More conditions can be added with AND.
    QString sql;
    QVariantList values;

    /// `joins` brings in further tables.
    explicit Selection(const Filter& filter, const QString& joins = {});

    void require(const QString& condition, const QVariantList& itsValues = {});
};

/// Hands `read` the columns of each game, `gamesPerStep` at a time. `order` is a
/// unique column, whose value is the key.
Job<> forEachGame(Database& database, Selection selection, QString order, QString columns,
                  int gamesPerStep, std::function<void(const QVariant& key, Cursor& row)> read);

} // namespace hiki::history
