#include "app/history/game_saver.h"

#include "app/history/evenings.h"
#include "app/history/games.h"
#include "app/history/tally.h"
#include "engine/support/text.h"

namespace hiki::history {
namespace {

QString textOf(const std::string& utf8) {
    return QString::fromStdString(utf8);
}

/// Writes one game, and of its strikes only those that are not stored as they are.
class GameWriter {
public:
    GameWriter(Database& database, const WholeGame& game)
        : m_database(database), m_game(game), m_text(game.text),
          m_row(database.valueOf("SELECT id FROM games WHERE uid = ?", {textOf(game.header.id)})
                    .toLongLong()),
          m_isNew(m_row == 0) {
        if (m_isNew)
            m_row = database.valueOf("SELECT max(id) FROM games").toLongLong() + 1;
    }

    /// `seen` is the header as it was last read or written, or null.
    void write(const GameHeader* seen, qint64 revision, qint64 touchedAt) {
        const StoredGame stored = m_isNew ? StoredGame() : storedGameAt(m_database, m_row);
        GameHeader header = m_game.header;
        if (seen != nullptr && seen->note == header.note)
            header.note = stored.header.note;
        writeGame(header, revision, touchedAt);
        if (Evening::of(header) != Evening::of(stored.header))
            fileUnderEvening(m_database, m_row, header, touchedAt == 0);
        for (const Color color : Colors)
            writeSeat(color, seen);
        const bool sameHouseRules = stored.text.houseRules == m_text.houseRules;
        if (!sameHouseRules) {
            m_database.run("REPLACE INTO house_rules (game_id, lines) VALUES (?, ?)",
                           {m_row, textOf(join(m_text.houseRules, "\n"))});
        }
        const bool sameStart = sameHouseRules && stored.text.rules == m_text.rules &&
                               stored.text.start == m_text.start;
        if (!sameStart || stored.text.events != m_text.events) {
            const auto firstChange = std::ranges::mismatch(m_text.events, stored.text.events).in1;
            writeEvents(sameStart ? firstChange - m_text.events.begin() : 0);
        }
        if (packedClocks(stored.text.clocks) != packedClocks(m_text.clocks)) {
            m_database.run("REPLACE INTO clocks (game_id, times) VALUES (?, ?)",
                           {m_row, packedClocks(m_text.clocks)});
        }
        if (stored.text.comments != m_text.comments)
            writeComments();
        if (stored.header.isRated() != header.isRated()) {
            m_database.run(header.isRated() ? "DELETE FROM unrated_games WHERE game_id = ?"
                                            : "REPLACE INTO unrated_games VALUES (?)",
                           {m_row});
        }
    }

private:
    void writeGame(const GameHeader& header, qint64 revision, qint64 touchedAt) {
        static const QString columns =
            "(place, touched_at, revision, deleted, mode, rules, result, termination, turns, "
            "king_fell, date, time, rolls_taken_back, hints, board, start, search, note, tags%1)";
        static const QString marks = "(?" + QString(", ?").repeated(columns.count(',')) + "%1)";
        static const QString insert =
            "INSERT INTO games " + columns.arg(", id, uid") + " VALUES " + marks.arg(", ?, ?");
        static const QString update = "UPDATE games SET " + columns.arg("") + " = " +
                                      marks.arg("") + " WHERE id = ? AND uid = ?";
        m_database.run(m_isNew ? insert : update, {placeOf(header, m_row),
                                                   touchedAt,
                                                   revision,
                                                   false,
                                                   indexOf(header.mode),
                                                   textOf(m_text.rules),
                                                   indexOf(header.result),
                                                   indexOf(header.termination),
                                                   m_game.turns,
                                                   m_text.kingFell,
                                                   textOf(header.date),
                                                   textOf(header.time),
                                                   header.rollsTakenBack,
                                                   header.hints,
                                                   m_game.placement,
                                                   textOf(m_text.start),
                                                   searchTextOf(header),
                                                   textOf(header.note),
                                                   packedTags(header.tags),
                                                   m_row,
                                                   textOf(header.id)});
    }

    void writeSeat(Color color, const GameHeader* seen) {
        Tally tally;
        std::optional<int> rarestHit;
        for (const auto& [event, strike, need] : m_game.strikes) {
            if (strike.facts.side != color)
                continue;
            tally.add(strike, need);
            if (strike.roll.hit())
                rarestHit = std::min(rarestHit.value_or(OddsScale), oddsOf(need));
        }
        const std::string& name = m_game.header.names[color];
        const int level = m_game.header.computerLevels[color];
        QVariantList values{rarestHit ? QVariant(*rarestHit) : QVariant(), tally.packed(), m_row,
                            indexOf(color)};
        if (seen != nullptr && seen->names[color] == name && seen->computerLevels[color] == level) {
            m_database.run(
                "UPDATE seats SET rarest_hit = ?, tally = ? WHERE game_id = ? AND color = ?",
                values);
            return;
        }
        const PlayerId player = level == 0 ? enrolPlayer(m_database, textOf(name)) : 0;
        m_database.run(
            "REPLACE INTO seats (rarest_hit, tally, game_id, color, player_id, level, name) "
            "VALUES (?, ?, ?, ?, nullif(?, 0), ?, ?)",
            values << player << level << textOf(name));
    }

    void writeEvents(qint64 firstChange) {
        const std::vector<std::string>& events = m_text.events;
        if (!m_isNew) {
            m_database.run("DELETE FROM events WHERE game_id = ?", {m_row});
            m_database.run("DELETE FROM strikes WHERE game_id = ? AND event >= ?",
                           {m_row, firstChange});
            m_database.run("DELETE FROM reviews WHERE game_id = ?", {m_row});
        }
        m_database.run("INSERT INTO events (game_id, first, lines) VALUES (?, 0, ?)",
                       {m_row, textOf(join(events, "\n"))});
        for (const auto& [event, strike, need] : m_game.strikes) {
            if (event >= firstChange)
                writeStrike(event, strike, need);
        }
    }

    void writeComments() {
        m_database.run("DELETE FROM comments WHERE game_id = ?", {m_row});
        for (const auto& [eventCount, comment] : m_text.comments) {
            m_database.run("INSERT INTO comments VALUES (?, ?, ?)",
                           {m_row, static_cast<qint64>(eventCount), textOf(comment)});
        }
    }

    void writeStrike(qint64 index, const CalledStrike& strike, Need need) {
        static const QString insert =
            "INSERT INTO strikes (game_id, event, color, striker, victim, distance, dice, need, "
            "odds, faces, real, hit) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        m_database.run(insert,
                       {m_row, index, indexOf(strike.facts.side), indexOf(strike.facts.striker),
                        indexOf(strike.facts.victim), strike.facts.distance, need.dice, need.face,
                        oddsOf(need), packedFaces(strike.roll.faces), strike.roll.real,
                        strike.roll.hit()});
    }

    Database& m_database;
    const WholeGame& m_game;
    const GameText& m_text;
    qint64 m_row;
    bool m_isNew;
};

} // namespace

std::optional<Revision> revisionOf(Database& database, const GameHeader& header) {
    Cursor rows =
        database.run("SELECT revision, touched_at FROM games WHERE uid = ?", {textOf(header.id)});
    if (!rows.next())
        return std::nullopt;
    return Revision{rows.number(), rows.number(), header};
}

std::optional<Revision> saveGame(Database& database, const GameRecord& record,
                                 const std::optional<Revision>& seen, qint64 touchedAt) {
    const WholeGame game = wholeGameOf(record);
    std::optional<Revision> saved;
    database.write([&] {
        const auto stored = revisionOf(database, record.header);
        // A game that was purged and imported again counts its revisions anew.
        if (stored &&
            (!seen || seen->number != stored->number || seen->touchedAt != stored->touchedAt))
            return;
        saved = {stored ? stored->number + 1 : 1, touchedAt, record.header};
        GameWriter(database, game)
            .write(stored ? &seen->header : nullptr, saved->number, touchedAt);
    });
    return saved;
}

void putGame(Database& database, const WholeGame& game) {
    const Revision last = revisionOf(database, game.header).value_or(Revision());
    GameWriter(database, game).write(nullptr, last.number + 1, last.touchedAt);
}

} // namespace hiki::history
